import { winners } from '../rules/ending.ts';
import { tilesSpent, type Game } from '../rules/game.ts';
import { RACK_SIZE } from '../rules/tiles.ts';

/** The width of a bar in the chart of scores. */
export const SCORE_BAND = 25;
/** A win divides into whole shares among two, three or four who tie. */
const SHARES = 12;
const Z_95 = 1.959964;

/** One contender's totals. They are whole numbers, so the order of adding cannot change them. */
export interface Tally {
  games: number;
  winShares: number;
  points: number;
  squaredPoints: number;
  spread: number;
  sevenTilePlays: number;
  /** How many games ended in each band of scores, from 0 up. */
  bands: number[];
}

/** What a tally comes to. */
export interface Summary {
  /** From 0 to 1, with a tie shared. */
  winRate: number;
  /** Wilson's 95% confidence interval for the win rate. */
  interval: [low: number, high: number];
  meanScore: number;
  /** The standard deviation of the scores. */
  deviation: number;
  /** The mean lead over the best of the other players. */
  spread: number;
  sevenTilePlays: number;
  bands: number[];
}

/** A finished game's tally for one seat. */
export function tallyOf({ scores, turns }: Game, seat: number): Tally {
  const points = scores[seat] ?? 0;
  const won = winners(scores);
  const band = Math.max(0, Math.floor(points / SCORE_BAND));
  const plays = turns.filter((turn) => turn.seat === seat && turn.play);
  return {
    games: 1,
    winShares: won.includes(seat) ? SHARES / won.length : 0,
    points,
    squaredPoints: points ** 2,
    spread: points - Math.max(...scores.toSpliced(seat, 1)),
    sevenTilePlays: plays.filter(({ move }) => tilesSpent(move).length === RACK_SIZE).length,
    bands: Array.from({ length: band + 1 }, (_, index) => Number(index === band)),
  };
}

/** The sum of two tallies. */
export function added(one: Tally | undefined, other: Tally): Tally {
  if (!one) return other;
  const length = Math.max(one.bands.length, other.bands.length);
  return {
    games: one.games + other.games,
    winShares: one.winShares + other.winShares,
    points: one.points + other.points,
    squaredPoints: one.squaredPoints + other.squaredPoints,
    spread: one.spread + other.spread,
    sevenTilePlays: one.sevenTilePlays + other.sevenTilePlays,
    bands: Array.from({ length }, (_, band) => (one.bands[band] ?? 0) + (other.bands[band] ?? 0)),
  };
}

/** Wilson's 95% interval, which stays within 0 and 1 however few or one-sided the games. */
export function confidenceInterval(rate: number, games: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / games;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

/** The figures of a tally of one game or more. */
export function summarise(tally: Tally): Summary {
  const { games, bands } = tally;
  const winRate = tally.winShares / SHARES / games;
  const meanScore = tally.points / games;
  return {
    winRate,
    interval: confidenceInterval(winRate, games),
    meanScore,
    deviation: Math.sqrt(Math.max(0, tally.squaredPoints / games - meanScore ** 2)),
    spread: tally.spread / games,
    sevenTilePlays: tally.sevenTilePlays / games,
    bands,
  };
}
