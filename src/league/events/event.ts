import type { InferOutput } from 'valibot';
import { fullName } from '../../bowling/game.ts';
import type { Stored } from '../records.ts';
import { bowlerHandicap } from '../seasons/handicap.ts';
import { MOST_MATCH_GAMES } from '../tournaments/schemas.ts';
import type { eventEntrySchema, eventSchema, eventScoreSchema, rollOffSchema } from './schemas.ts';

/** The limits of an event. */
export const EVENT_LIMITS = {
  entries: 256,
  entrySize: 6,
  games: 12,
  matchGames: MOST_MATCH_GAMES,
  divisions: 12,
  squads: 12,
  nameLength: 40,
};

/** What is settled at set-up. Entries and scores are records of their own. */
export type BowlingEvent = InferOutput<typeof eventSchema>;

/** One bowler, a pair or a team. Its key is `EVENT/ID`, and sorts in the order of signing up. */
export type EventEntry = InferOutput<typeof eventEntrySchema>;
export type StoredEntry = Stored<EventEntry>;
export type EventBowler = EventEntry['bowlers'][number];
export type EventScore = InferOutput<typeof eventScoreSchema>;
export type RollOffScore = InferOutput<typeof rollOffSchema>;

/** Everything that is stored of an event's qualifying. The maps go by `scoreKey`. */
export interface EventRecords {
  event: Stored<BowlingEvent>;
  entries: readonly StoredEntry[];
  bowled: ReadonlyMap<string, EventScore>;
  typed: ReadonlyMap<string, EventScore>;
  rollOffs: ReadonlyMap<string, RollOffScore>;
}

/** The key of an entry's game or roll-off, counted from 1. It is the same on every machine. */
export function scoreKey(entryKey: string, game: number): string {
  return `${entryKey}/${game}`;
}

/** The key of the event that an entry or a score belongs to. */
export function eventKeyOf(key: string): string {
  return key.split('/')[0] ?? '';
}

/** “Ann Lee”, “Ann Lee & Bo Chen”, or the entry's own name. */
export function entryName({ name, bowlers }: Pick<EventEntry, 'name' | 'bowlers'>): string {
  return name || bowlers.map(fullName).join(' & ');
}

/** The indexes of an event's divisions or squads, of which there is always one at least. */
export function indexesOf(names: readonly string[]): number[] {
  return names.length > 0 ? [...names.keys()] : [0];
}

/** The pins that a bowler gets in each game. Only an event that is ranked by handicap gives any. */
export function handicapIn(
  { rankedBy, handicap }: Pick<BowlingEvent, 'rankedBy' | 'handicap'>,
  { average }: EventBowler,
): number {
  return rankedBy === 'handicap' && average !== undefined ? bowlerHandicap(average, handicap) : 0;
}
