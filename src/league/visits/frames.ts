import { framesClosed, type Game } from '../../bowling/game.ts';
import { FULL_GAME } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import type { Wording } from '../../language/phrase.ts';
import { asFigure } from '../../language/values.ts';
import type { OpenGame } from '../games/game-record.ts';
import { append, sumOf } from '../lists.ts';
import type { Count, Use } from './schemas.ts';

/** Frames, by what they were bowled for. */
export type Frames = Record<Use, number>;

/** The frames that one lane adds to one game. `at` is the game's first ball, on whichever lane. */
export interface Bowled {
  /** The key of the stay. */
  stay: string;
  game: string;
  use: Use;
  at: number;
  frames: number;
}

/** What a game is bowled for. */
export function useOf({ random, errand }: Pick<OpenGame, 'random' | 'errand'>): Use {
  if (random) return 'random';
  if (!errand) return 'open';
  return errand.place === 'tournaments' ? 'event' : 'league';
}

/** The finished frames of all who have bowled in a game, those who left too. */
export function framesIn(rules: PinGame, game: Game): number {
  return sumOf(game.bowlers, (bowler) => framesClosed(rules, game, bowler));
}

/** Frames as games, to one decimal: 60 are `6.0`. */
export function asGames(frames: number): Wording {
  return asFigure(frames / FULL_GAME, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

/** The sum of some frames, by use. */
export function framesByUse(bowled: readonly Pick<Bowled, 'use' | 'frames'>[]): Frames {
  const sums = { open: 0, league: 0, event: 0, random: 0 };
  for (const { use, frames } of bowled) sums[use] += frames;
  return sums;
}

/**
 * Each frame of a visit, once. A game has as many as the last lane that bowled in it says, since a
 * moved game goes on from the balls that had reached the desk. Each lane gets those that it added.
 */
export function bowledIn(stays: readonly { key: string; games: readonly Count[] }[]): Bowled[] {
  const byGame = new Map<string, { stay: string; count: Count }[]>();
  for (const { key, games } of stays) {
    for (const count of games) append(byGame, count.game, { stay: key, count });
  }
  const bowled: Bowled[] = [];
  for (const [game, counts] of byGame) {
    counts.sort((a, b) => a.count.moves - b.count.moves || a.count.at - b.count.at);
    let [left, at] = [0, Infinity];
    for (const { count } of counts) {
      left = count.frames === count.carried ? Math.max(left, count.frames) : count.frames;
      at = Math.min(at, count.at);
    }
    for (const [index, { stay, count }] of [...counts.entries()].reverse()) {
      const added = index === 0 ? left : Math.max(0, Math.min(left, count.frames) - count.carried);
      bowled.push({ stay, game, use: count.use, at, frames: added });
      left -= added;
    }
  }
  return bowled;
}

/** When the frames of a stay last changed, or else when it began. */
export function lastActive({ from, games }: { from: number; games: readonly Count[] }): number {
  return Math.max(from, ...games.map(({ last }) => last));
}
