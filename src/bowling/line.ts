import { Frame, ImpossibleBall, type CountedBall } from './frame.ts';
import type { Ball, PinGame } from './pin-game.ts';

/** The frames of a whole game. */
export const FULL_GAME = 10;

const MOST_FRAMES = 100;

/** One bowler's game, with all that the rules say about each ball. */
export interface CountedLine {
  /** The frames begun. A running total is null while its frame is open or waits for its bonus. */
  frames: { balls: CountedBall[]; closed: boolean; total: number | null }[];
  /** Everything counted so far, less fouls. */
  total: number;
  /** What fouls have cost, in a game that charges for them. */
  penalty: number;
  /** The most that can still be reached. */
  best: number;
  complete: boolean;
}

/** One bowler's game as the sheet shows it. */
export interface ScoredLine extends Pick<CountedLine, 'total' | 'best' | 'complete'> {
  frames: { balls: { mark: string; split: boolean }[]; total: number | null }[];
}

/** Scores one bowler's balls. Throws an Error that names any ball that cannot have been bowled. */
export function scoreLine(
  game: PinGame,
  balls: readonly Ball[],
  options: { frames?: number } = {},
): ScoredLine {
  const { frames, total, best, complete } = countLine(game, balls, options.frames ?? FULL_GAME);
  return {
    frames: frames.map((frame) => ({
      balls: frame.balls.map(({ mark, split }) => ({ mark, split })),
      total: frame.total,
    })),
    total,
    best,
    complete,
  };
}

/** As `scoreLine`, keeping the detail that call-outs and statistics need. */
export function countLine(game: PinGame, balls: readonly Ball[], length: number): CountedLine {
  const frames = bowlFrames(game, balls, length);
  const complete = frames.length === length && frames.every((frame) => frame.closed);
  const penalty = penaltyOf(game, frames);
  const { totals, sum } = addUp(game, frames);
  const total = Math.max(0, sum - penalty);
  return {
    frames: frames.map(({ balls, closed }, at) => ({ balls, closed, total: totals[at] ?? null })),
    total,
    penalty,
    best: complete ? total : Math.max(0, bestSum(game, balls, length) - penalty),
    complete,
  };
}

/** The score of a perfect game. */
export function perfectScore(game: PinGame, length: number = FULL_GAME): number {
  return countLine(game, [], length).best;
}

function bowlFrames(game: PinGame, balls: readonly Ball[], length: number): Frame[] {
  if (!Number.isInteger(length) || length < 1 || length > MOST_FRAMES) {
    throw new Error(`A game has a whole number of frames from 1 to ${MOST_FRAMES}, not ${length}.`);
  }
  const frames: Frame[] = [];
  let frame: Frame | undefined;
  let number = 0;
  try {
    for (const ball of balls) {
      number++;
      if (!frame || frame.closed) {
        if (frames.length === length) throw new ImpossibleBall('the game is already over');
        frame = new Frame(game, frames.length === length - 1);
        frames.push(frame);
      }
      frame.bowl(ball);
    }
  } catch (error) {
    if (!(error instanceof ImpossibleBall)) throw error;
    throw new Error(`Ball ${number} (frame ${frames.length}): ${error.message}.`, { cause: error });
  }
  return frames;
}

/** The running totals that are settled, and the sum of everything so far. */
function addUp(game: PinGame, frames: readonly Frame[]): { totals: number[]; sum: number } {
  const points: number[] = [];
  for (const frame of frames) for (const ball of frame.balls) points.push(ball.points);

  const totals: number[] = [];
  let sum = 0;
  let start = 0;
  let settled = true;
  for (const frame of frames) {
    const bonusStart = start + frame.ownBalls;
    const end = bonusStart + frame.bonusBalls;
    sum += game.scoreFrame
      ? game.scoreFrame({
          clearance: frame.clearance,
          points: points.slice(start, bonusStart),
          bonus: points.slice(bonusStart, end),
        })
      : sumBetween(points, start, end);
    settled &&= end <= points.length;
    if (settled) totals.push(sum);
    start += frame.balls.length;
  }
  return { totals, sum };
}

function sumBetween(points: readonly number[], start: number, end: number): number {
  let sum = 0;
  for (let index = start; index < end; index++) sum += points[index] ?? 0;
  return sum;
}

function penaltyOf(game: PinGame, frames: readonly Frame[]): number {
  if (game.foul.kind !== 'penalty') return 0;
  const fouls = frames.flatMap((frame) => frame.balls).filter((ball) => ball.foul);
  return fouls.length * game.foul.points;
}

/** What the frames would add up to if every ball from here on cleared the deck. */
function bestSum(game: PinGame, balls: readonly Ball[], length: number): number {
  const frames = bowlFrames(game, balls, length);
  while (frames.length < length) frames.push(new Frame(game, frames.length === length - 1));
  for (const frame of frames) while (!frame.closed) frame.bowlPerfectly();
  return addUp(game, frames).sum;
}
