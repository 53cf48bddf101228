// How long each party will wait, from the games in play.
import { bowlersIn, type Game } from '../../bowling/game.ts';
import { FULL_GAME } from '../../bowling/line.ts';
import type { OpenGame } from '../games/game-record.ts';
import { sumOf } from '../lists.ts';
import { MINUTE } from '../visits/centre-time.ts';
import type { LaneState } from '../visits/lane-state.ts';

/** Minutes for one bowler's frame: as a rule, and the range in which a party's own pace is believed. */
const PACE = { usual: 1, fastest: 0.5, slowest: 2 };
/** A party's own pace counts once it has bowled this many frames of its game. */
const FRAMES_TO_JUDGE = 8;
/** How many games a party bowls if nothing was sold to it. */
const USUAL_GAMES = { open: 2, match: 3 };
/** Minutes from one party's last ball to the next one's first. Estimates come in these steps too. */
const TURNOVER = 5;

/** A lane with the game on it, and then any that are next in line. */
export interface LaneInUse extends LaneState {
  games: readonly { key: string; record: OpenGame }[];
}

/** The spells, in minutes from now, in which a lane is taken or promised. */
type Spells = [from: number, until: number][];

/**
 * The minutes until each party has its lanes, in the order of the list. Each takes the first lanes to
 * come free, at `perLane` bowlers a lane. A lane that waits for a large party goes meanwhile to a later
 * one that will be done in time. A party that needs more lanes than are in service gets no estimate.
 */
export function estimateWaits(
  sizes: readonly number[],
  lanes: readonly LaneInUse[],
  perLane: number,
): (number | undefined)[] {
  const house = lanes
    .filter(isInService)
    .map((lane): Spells => [[0, minutesUntilFree(lane, perLane)]]);
  return sizes.map((size) => {
    const needed = Math.ceil(size / perLane);
    const wait = promiseLanes(house, needed, usualMinutes(Math.ceil(size / needed)) + TURNOVER);
    return wait && Math.ceil(wait / TURNOVER) * TURNOVER;
  });
}

/** Takes so many lanes at the first time that they are all free for long enough, and gives that time. */
function promiseLanes(house: Spells[], needed: number, minutes: number): number | undefined {
  const ends = new Set(house.flat().map(([, until]) => until));
  for (const start of [...ends].sort((a, b) => a - b)) {
    const end = start + minutes;
    const free = house.filter((lane) =>
      lane.every(([from, until]) => until <= start || from >= end),
    );
    if (free.length < needed) continue;
    // The lanes that have stood free for longest are of most use to the parties behind.
    const freeSince = (lane: Spells): number =>
      Math.max(...lane.map(([, until]) => (until <= start ? until : 0)));
    free.sort((a, b) => freeSince(b) - freeSince(a));
    for (const lane of free.slice(0, needed)) lane.push([start, end]);
    return start;
  }
  return undefined;
}

/** A lane that has gone silent under a party is most likely still being bowled on. */
function isInService({ closed, stale, activity }: LaneInUse): boolean {
  return !closed && (!stale || activity === 'bowling');
}

function usualMinutes(bowlers: number): number {
  return bowlers * USUAL_GAMES.open * FULL_GAME * PACE.usual;
}

function minutesUntilFree(lane: LaneInUse, perLane: number): number {
  if (lane.activity === 'free') return 0;
  const nextInLine = lane.games.slice(1).map(({ record }) => bowlersIn(record.game).length);
  return minutesLeft(lane, perLane) + TURNOVER + sumOf(nextInLine, usualMinutes);
}

/** The party bowls what it was sold, or else the rest of its game and of the usual number. */
function minutesLeft(lane: LaneInUse, perLane: number): number {
  const { sale, stay, games } = lane;
  if (sale) return sale.sold.unit === 'minutes' ? sale.left : sale.left * paceOf(lane);

  const [current] = games;
  const earlier = (stay?.games ?? []).filter(({ game }) => game !== current?.key);
  if (!current) {
    const frames = earlier.at(-1)?.frames ?? perLane * FULL_GAME;
    return Math.max(0, USUAL_GAMES.open - earlier.length) * frames * PACE.usual;
  }
  const { game } = current.record;
  const toCome = Math.max(0, USUAL_GAMES[game.sides ? 'match' : 'open'] - earlier.length - 1);
  const frames = framesLeft(game) + toCome * bowlersIn(game).length * game.frames;
  return frames * paceOf(lane);
}

function framesLeft(game: Game): number {
  return sumOf(bowlersIn(game), ({ bowler }) => game.frames - bowler.frames.length);
}

function paceOf({ stay, games: [current] }: LaneInUse): number {
  const count = stay?.games.findLast(({ game }) => game === current?.key);
  const frames = count ? count.frames - count.carried : 0;
  // Two teams bowl side by side, on a pair of lanes.
  const abreast = current?.record.game.sides?.length ?? 1;
  if (!count || frames < FRAMES_TO_JUDGE) return PACE.usual / abreast;
  const own = (count.last - count.at) / MINUTE / frames;
  return Math.min(PACE.slowest, Math.max(PACE.fastest / abreast, own));
}
