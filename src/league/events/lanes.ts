import { append, upTo } from '../lists.ts';
import {
  indexesOf,
  scoreKey,
  type BowlingEvent,
  type EventEntry,
  type EventRecords,
  type StoredEntry,
} from './event.ts';

type Lanes = Pick<BowlingEvent, 'lanes' | 'move' | 'entriesPerLane' | 'squads'>;

/** Where an entry starts. */
export type Start = Pick<EventEntry, 'squad' | 'lane'>;

/** One game of one squad on one lane. */
export interface LaneGame {
  squad: number;
  /** From 1. */
  game: number;
  lane: number;
  /** In bowling order. */
  entries: StoredEntry[];
}

/** An entry's lane in a game, counted from 1. After the last lane it comes round to the first. */
export function laneIn({ lanes, move }: Lanes, { lane }: Start, game: number): number | undefined {
  const first = lanes.indexOf(lane ?? 0);
  return first < 0 ? undefined : lanes[(first + (game - 1) * move) % lanes.length];
}

/** Who bowls where, by squad, then game, then lane. It has only the entries that are in. */
export function laneDraw({ event, entries }: Pick<EventRecords, 'event' | 'entries'>): LaneGame[] {
  return indexesOf(event.squads).flatMap((squad) => {
    const present = entries.filter((entry) => entry.squad === squad && entry.status === 'in');
    return upTo(event.games).flatMap((game) => {
      const byLane = new Map<number | undefined, StoredEntry[]>();
      for (const entry of present) append(byLane, laneIn(event, entry, game), entry);
      return event.lanes.flatMap((lane) => {
        const onLane = byLane.get(lane);
        return onLane ? { squad, game, lane, entries: onLane } : [];
      });
    });
  });
}

/** The games that are still to be bowled, in the draw's order, each with the entries that lack it. */
export function gamesToBowl(records: EventRecords): LaneGame[] {
  if (records.event.status === 'closed') return [];
  return laneDraw(records).flatMap((one) => {
    const entries = one.entries.filter((entry) => !hasScore(records, entry.key, one.game));
    return entries.length > 0 ? { ...one, entries } : [];
  });
}

/** Whether an entry's game has a score, from a lane or typed. */
export function hasScore({ bowled, typed }: EventRecords, entryKey: string, game: number): boolean {
  const key = scoreKey(entryKey, game);
  return bowled.has(key) || typed.has(key);
}

/** Whether a start is on one of the event's lanes, and that has room beside the others. */
export function hasRoom(event: Lanes, others: readonly EventEntry[], start: Start): boolean {
  return event.lanes.includes(start.lane ?? 0) && countOn(others, start) < event.entriesPerLane;
}

/**
 * A start that moves nobody else: the emptiest lane of the wanted squad, or of the first squad with
 * room. A wanted lane is kept if it has room. The place of a no-show or a withdrawn entry is free.
 */
export function freeStart(
  event: Lanes,
  others: readonly EventEntry[],
  wanted: Partial<Start> = {},
): Start {
  const squads = wanted.squad === undefined ? indexesOf(event.squads) : [wanted.squad];
  const asWanted = squads.find((squad) => hasRoom(event, others, { squad, lane: wanted.lane }));
  if (asWanted !== undefined) return { squad: asWanted, lane: wanted.lane };
  for (const squad of squads) {
    const inSquad = others.filter((other) => other.squad === squad);
    const taken = event.lanes.map((lane) => countOn(inSquad, { squad, lane }));
    const fewest = Math.min(...taken);
    if (fewest < event.entriesPerLane) return { squad, lane: event.lanes[taken.indexOf(fewest)] };
  }
  return { squad: wanted.squad ?? 0, lane: undefined };
}

/**
 * The entries, each on a lane if there is room. Those whose lane still stands keep it. The others
 * stay in their squad, unless it is full and `anySquad` lets them go to one with room.
 */
export function withLanes<Entry extends EventEntry>(
  event: Lanes,
  entries: readonly Entry[],
  anySquad: (entry: Entry) => boolean = () => false,
): Entry[] {
  const settled: Entry[] = [];
  const unsettled = new Set<Entry>();
  for (const entry of entries) {
    if (entry.status !== 'in' || hasRoom(event, settled, entry)) settled.push(entry);
    else unsettled.add(entry);
  }
  return entries.map((entry) => {
    if (!unsettled.has(entry)) return entry;
    let start = freeStart(event, settled, { squad: entry.squad });
    const elsewhere = !start.lane && anySquad(entry) ? freeStart(event, settled) : start;
    if (elsewhere.lane) start = elsewhere;
    const placed = { ...entry, ...start };
    settled.push(placed);
    return placed;
  });
}

function countOn(entries: readonly EventEntry[], { squad, lane }: Start): number {
  return entries.filter((one) => one.status === 'in' && one.squad === squad && one.lane === lane)
    .length;
}
