import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { kindOf } from '../kinds.ts';
import { intactTeam } from '../names.ts';
import type { ScoreRow } from '../rows.ts';
import { cellOf, keyOfCells, type Entry } from '../table.ts';
import { readTime, splitTime } from '../times.ts';
import { isBlank, quote, RowFault, wholeNumber, yesOrNo } from '../values.ts';
import { remembering } from './remembering.ts';

const FIELDS = ['time', 'kind', 'frames', 'team', 'teamNumber', 'random'] as const;

/** What a row says of its game besides the bowler, the date and the score. */
export type Details = Pick<ScoreRow, (typeof FIELDS)[number]>;

/** The number in `7`, `#7` or `Team 7`. */
export function teamNumberIn(cell: string): number | undefined {
  return wholeNumber(cell.replace(/^(team|[eé]quipe|[eé]q\.?)? ?(#|no\.?|n[°º])? ?/i, ''));
}

/** The number in a name that is made of one, as `Team 7` and `Équipe 7` are. */
export function numberInName(name: string): number | undefined {
  return /^\p{L}/u.test(name) ? teamNumberIn(name) : undefined;
}

/** Makes the reader of a row's details. */
export function detailsReader(): (entry: Entry) => Details {
  return remembering(detailsOf, (entry) => keyOfCells(entry, FIELDS));
}

function detailsOf(entry: Entry): Details {
  function optional<Value>(
    field: keyof Details,
    read: (cell: string) => Value | undefined,
    fault: (quoted: Wording) => Wording,
  ): Value | undefined {
    const cell = cellOf(entry, field);
    if (isBlank(cell)) return undefined;
    const value = read(cell);
    if (value === undefined) throw new RowFault(fault(quote(cell)));
    return value;
  }
  const team = cellOf(entry, 'team');
  return {
    time: optional(
      'time',
      (cell) => readTime(cell) ?? readTime(splitTime(cell).time ?? ''),
      (cell) => phrase(str`${cell} is not a time. Write times like 19:30 or 7:30 pm.`),
    ),
    kind: optional('kind', kindOf, (cell) =>
      phrase(str`${cell} is not a kind of game, such as five-pin or ten-pin.`),
    ),
    frames: optional(
      'frames',
      (cell) => wholeNumber(cell.replace(/[ -]?(frames?|carreaux)$/i, '')) || undefined,
      (cell) => phrase(str`${cell} is not a number of frames.`),
    ),
    team: isBlank(team) ? undefined : intactTeam(team),
    teamNumber: teamNumberIn(cellOf(entry, 'teamNumber')),
    random: optional('random', yesOrNo, (cell) =>
      phrase(str`${cell} is not yes or no, which is what Random takes.`),
    ),
  };
}
