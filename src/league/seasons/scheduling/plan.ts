import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Round, SeasonRecords } from '../season.ts';
import { faultsIn, roundFrom } from './faults.ts';
import type { ScheduleRow } from './read.ts';
import { fixedWeeks, scheduledWeeks } from './rounds.ts';

/** Where a written schedule goes in a season. */
export interface Placing {
  /** The week of its first row. */
  from: number;
  /** Whether the weeks after its last row go round it again, rather than stay as they are. */
  repeat: boolean;
}

/** What a written schedule would make of a season's. */
export interface SchedulePlan {
  rounds: Round[];
  /** What is wrong with it, by week. While there is anything, `rounds` is not to be saved. */
  faults: Wording[];
  /** The weeks that would change if they had no scores or ruling. */
  kept: number[];
  /** The first week after its last row, if the season has one. */
  restFrom?: number;
  /** How many rows the season has no week for. */
  surplus: number;
  /** The first row that goes to another week than the one that it is numbered with. */
  renumbered?: { written: number; week: number };
}

/** The week that a schedule's first row is likely to be for. */
export function likelyStart({ season }: SeasonRecords, rows: readonly ScheduleRow[]): number {
  const weeks = scheduledWeeks(season);
  return weeks.find((week) => week === rows[0]?.week) ?? weeks[0] ?? 1;
}

/** Gives each week in turn a row. Position rounds and a roll-off take none. */
export function planSchedule(
  records: SeasonRecords,
  rows: readonly ScheduleRow[],
  { from, repeat }: Placing,
): SchedulePlan {
  const { season } = records;
  const weeks = scheduledWeeks(season);
  const first = weeks.filter((week) => week < from).length;
  const placed = weeks
    .slice(first)
    .flatMap((week, at) => (rows[at] ? { week, row: rows[at] } : []));
  const fixed = fixedWeeks(records);
  const kept: number[] = [];

  // The rounds beyond the last week follow too, for when a position round is taken away.
  const rounds = season.rounds.map((round, at) => {
    const row = placed[repeat && at >= first ? (at - first) % placed.length : at - first]?.row;
    const wanted = row ? roundFrom(row.numbers, season) : round;
    const week = weeks[at] ?? 0;
    if (!fixed.has(week)) return wanted;
    if (String(wanted) !== String(round)) kept.push(week);
    return round;
  });
  const moved = placed.find(({ week, row }) => (row.week ?? week) !== week);
  return {
    rounds,
    faults: placed.flatMap(({ week, row }) => {
      const faults = faultsIn(row.numbers, season);
      return faults.length > 0
        ? phrase(str`Week ${week} (line ${row.line}): ${joined(faults)}`)
        : [];
    }),
    kept,
    restFrom: weeks[first + placed.length],
    surplus: rows.length - placed.length,
    renumbered: moved && { written: moved.row.week ?? 0, week: moved.week },
  };
}
