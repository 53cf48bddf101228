// What a lane's screen offers next, and where its bowlers go afterwards.
import type { EventTask } from './destination.ts';
import { scoreKey, type EventRecords } from './event.ts';
import { gamesToBowl, laneDraw, laneIn, type LaneGame } from './lanes.ts';

/** Where some of the entries of a sheet bowl next. Its `entries` are only those. */
export interface Move extends LaneGame {
  /** Whether it is the lane that they are on. */
  stays: boolean;
}

/** Whether two are the same game of the same squad on the same lane. */
export function isSameGame(one: Omit<LaneGame, 'entries'>, other: typeof one): boolean {
  return one.squad === other.squad && one.game === other.game && one.lane === other.lane;
}

/**
 * The game that a lane offers first. One that has been bowled, but for a bowler who left or came
 * late, waits until the others are done, so that it holds nobody up.
 */
export function nextOnLane(records: EventRecords, lane: number): LaneGame | undefined {
  const left = gamesToBowl(records).filter((one) => one.lane === lane);
  const bowled = laneDraw(records).filter(({ entries, game }) =>
    entries.some(({ key }) => records.bowled.has(scoreKey(key, game))),
  );
  return left.find((one) => !bowled.some((other) => isSameGame(one, other))) ?? left[0];
}

/** Where the entries of a sheet go after it: to their next game, or else to one that they missed. */
export function movesAfter(records: EventRecords, task: EventTask): Move[] {
  const left = gamesToBowl(records);
  const moves: Move[] = [];
  for (const entry of records.entries.filter(({ key }) => task.entries.includes(key))) {
    const own = left.filter(({ entries, game }) => game !== task.game && entries.includes(entry));
    const next = own.find(({ game }) => game > task.game) ?? own[0];
    if (!next) continue;
    const together = moves.find((move) => isSameGame(move, next));
    const stays = next.lane === laneIn(records.event, entry, task.game);
    if (together) together.entries.push(entry);
    else moves.push({ ...next, entries: [entry], stays });
  }
  return moves;
}
