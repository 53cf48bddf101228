import { isFinished } from '../tournaments/progress.ts';
import type { StoredProgress } from '../tournaments/records.ts';
import { indexesOf, type BowlingEvent, type EventRecords } from './event.ts';
import { rankingOf, type Ranking, type Standing } from './ranking.ts';

/** How far an event has come. */
export type Stage = 'qualifying' | 'finals' | 'finished';

/** A division's leaderboard, with its finals once they are drawn. */
export interface Division extends Ranking {
  finals?: StoredProgress;
  /** The keys of the entries in those finals, by seed. */
  finalists: string[];
}

/** An event as it stands. It is derived from the stored records, and needs no plugin. */
export interface EventProgress extends EventRecords {
  stage: Stage;
  /** One at least. */
  divisions: Division[];
}

/** Ranks every division, and joins it to its finals among these tournaments. */
export function eventProgressOf(
  records: EventRecords,
  tournaments: readonly StoredProgress[] = [],
): EventProgress {
  const { event } = records;
  const divisions = indexesOf(event.divisions).map((division): Division => {
    const drawn = event.drawn?.find((one) => one.division === division);
    const finals = tournaments.find(({ tournament }) => tournament.key === drawn?.tournament);
    const ranking = rankingOf(records, division);
    // It is too late for a roll-off once the finals have begun.
    const tie = haveBegun(finals) ? undefined : ranking.tie;
    return { ...ranking, tie, finals, finalists: (finals && drawn?.entries) ?? [] };
  });
  return { ...records, divisions, stage: stageOf(event, tournaments) };
}

/** An event's stage, given its finals. */
export function stageOf(
  { status, drawn = [] }: Pick<BowlingEvent, 'status' | 'drawn'>,
  finals: readonly StoredProgress[],
): Stage {
  if (status === 'qualifying') return 'qualifying';
  const awaitsRollOff = drawn.some(({ entries }) => entries.length === 0);
  return awaitsRollOff || !finals.every(isFinished) ? 'finals' : 'finished';
}

/** Whether anything has been entered in some finals. */
export function haveBegun(finals: StoredProgress | undefined): boolean {
  return Boolean(finals?.versions.size);
}

/** The rows of every division. */
export function allStandings({ divisions }: EventProgress): Standing[] {
  return divisions.flatMap(({ standings }) => standings);
}

/** The entries that are still in and lack a game. */
export function unfinished(progress: EventProgress): Standing[] {
  return allStandings(progress).filter(
    ({ entry, played }) => entry.status === 'in' && played < progress.event.games,
  );
}

/** Whether any game has a score. */
export function hasScores({ bowled, typed }: EventRecords): boolean {
  return bowled.size + typed.size > 0;
}
