import { joined, phrase, type Wording } from '../../../language/phrase.ts';
import type { BowlingEvent, EventRecords, StoredEntry } from '../event.ts';
import { hasScores, type EventProgress } from '../progress.ts';

/** What an event prints and exports. */
export const PAPER_TITLES = {
  'lane-draw': phrase('Lane draw'),
  leaderboard: phrase('Leaderboard'),
  'final-places': phrase('Final places'),
};

export type Paper = keyof typeof PAPER_TITLES;

/** The heading of the figure that an event is ranked by. */
export const TOTAL_TITLES: Record<BowlingEvent['rankedBy'], Wording> = {
  scratch: phrase('Total'),
  handicap: phrase('With handicap'),
  'over-average': phrase('Over average'),
};

/** Whether a paper has anything on it yet. */
export function hasPaper(progress: EventProgress, paper: Paper): boolean {
  if (paper === 'lane-draw') return inLaneOrder(progress).length > 0;
  return hasScores(progress) && (paper === 'leaderboard' || progress.stage === 'finished');
}

/** The name of a printed page or a file. */
export function paperName({ name }: BowlingEvent, paper: Paper): Wording {
  return joined([name, PAPER_TITLES[paper]], ' - ');
}

/** The entries that are in, by squad and starting lane. Those without a lane end their squad. */
export function inLaneOrder({ entries }: Pick<EventRecords, 'entries'>): StoredEntry[] {
  const laneOf = ({ lane }: StoredEntry): number => lane ?? Number.MAX_SAFE_INTEGER;
  return entries
    .filter(({ status }) => status === 'in')
    .sort((a, b) => a.squad - b.squad || laneOf(a) - laneOf(b));
}
