import * as v from 'valibot';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';

/** The sections that the weekly sheet can have, in the order in which it prints them. */
export const SECTIONS = [
  'standings',
  'results',
  'lanes',
  'holidays',
  'awards',
  'games',
  'averages',
] as const;

export type Section = (typeof SECTIONS)[number];

/** The most characters in the secretary's note. */
const LONGEST_NOTE = 1000;

/** The fields of a season that only its awards and its weekly sheet read. */
export const sheetFields = {
  awardRules: v.optional(
    v.object({
      /** Unset, it is two thirds of the schedule. */
      leastGames: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
      /** Whether a bowler can win only one award. */
      oneEach: v.boolean(),
      /** What improvement is measured from, for a bowler who has both. */
      // Not translated: stored.
      improvedFrom: v.picklist(['entering', 'first games']),
    }),
  ),
  /** By player. A running season follows the roster, and a finished one keeps these. */
  awardGroups: v.optional(v.record(v.string(), v.string())),
  sheetLeavesOut: v.optional(v.array(v.picklist(SECTIONS))),
  /** The secretary's notes, by week. The opening night's sheet is week 0. */
  notes: v.optional(v.record(v.string(), v.string())),
};

/** A note as it is kept: its lines as typed, with at most one empty line in a row. */
export function tidyNote(typed: string): string {
  const lines = typed.split(/\r\n?|\n/).map((line) => line.trim());
  return lines
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** What is wrong with a tidy note. */
export function noteProblem(note: string): Wording | undefined {
  const { length } = [...note];
  if (length <= LONGEST_NOTE) return undefined;
  return phrase(str`Use ${asFigure(LONGEST_NOTE)} characters or fewer, not ${asFigure(length)}.`);
}
