import { phrase, PhraseError, str } from '../language/phrase.ts';
import { deckOf } from './deck.ts';
import { Frame, ImpossibleBall, type CountedBall, type MarkedBall } from './frame.ts';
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
  frames: { balls: MarkedBall[]; total: number | null }[];
}

/** Scores one bowler's balls. Throws an Error that names any ball that cannot have been bowled. */
export function scoreLine(
  game: PinGame,
  balls: readonly Ball[],
  options: { frames?: number } = {},
): ScoredLine {
  const { frames, totals, total, best, complete } = tally(game, balls, options.frames ?? FULL_GAME);
  return {
    frames: frames.map((frame, at) => ({ balls: frame.balls, total: totals[at] ?? null })),
    total,
    best,
    complete,
  };
}

/** As `scoreLine`, keeping the detail that call-outs and statistics need. */
export function countLine(game: PinGame, balls: readonly Ball[], length: number): CountedLine {
  const { frames, counted, totals, ...figures } = tally(game, balls, length);
  return {
    frames: frames.map((frame, at) => ({
      balls: counted.splice(0, frame.balls.length),
      closed: frame.closed,
      total: totals[at] ?? null,
    })),
    ...figures,
  };
}

/** The score of a perfect game. */
export function perfectScore(game: PinGame, length: number = FULL_GAME): number {
  return countLine(game, [], length).best;
}

/** The frames begun, and all their balls in one row, since a bonus reaches across frames. */
interface Bowled {
  frames: Frame[];
  counted: CountedBall[];
}

type Tally = Bowled & Omit<CountedLine, 'frames'> & { totals: number[] };

function tally(game: PinGame, balls: readonly Ball[], length: number): Tally {
  const bowled = bowlFrames(game, balls, length);
  const { frames, counted } = bowled;
  const complete = frames[length - 1]?.closed ?? false;
  const penalty = penaltyOf(game, counted);
  const { totals, sum } = addUp(game, bowled);
  const total = Math.max(0, sum - penalty);
  const best = complete ? total : Math.max(0, bestSum(game, balls, length) - penalty);
  return { frames, counted, totals, total, penalty, best, complete };
}

function bowlFrames(game: PinGame, balls: readonly Ball[], length: number): Bowled {
  if (!Number.isInteger(length) || length < 1 || length > MOST_FRAMES) {
    throw new Error(`A game has a whole number of frames from 1 to ${MOST_FRAMES}, not ${length}.`);
  }
  const deck = deckOf(game);
  const frames: Frame[] = [];
  const counted: CountedBall[] = [];
  let frame: Frame | undefined;
  try {
    for (const ball of balls) {
      if (!frame || frame.closed) {
        if (frames.length === length) throw new ImpossibleBall(phrase('the game is already over'));
        frame = new Frame(game, frames.length === length - 1, deck);
        frames.push(frame);
      }
      counted.push(frame.bowl(ball));
    }
  } catch (error) {
    if (!(error instanceof ImpossibleBall)) throw error;
    const [ball, inFrame] = [counted.length + 1, frames.length];
    throw new PhraseError(phrase(str`Ball ${ball} (frame ${inFrame}): ${error.wording}.`), {
      cause: error,
    });
  }
  return { frames, counted };
}

/** The running totals that are settled, and the sum of everything so far. */
function addUp(game: PinGame, { frames, counted }: Bowled): { totals: number[]; sum: number } {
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
          points: counted.slice(start, bonusStart).map((ball) => ball.points),
          bonus: counted.slice(bonusStart, end).map((ball) => ball.points),
        })
      : pointsBetween(counted, start, end);
    settled &&= end <= counted.length;
    if (settled) totals.push(sum);
    start += frame.balls.length;
  }
  return { totals, sum };
}

function pointsBetween(counted: readonly CountedBall[], start: number, end: number): number {
  let sum = 0;
  for (let index = start; index < end; index++) sum += counted[index]?.points ?? 0;
  return sum;
}

function penaltyOf({ foul }: PinGame, counted: readonly CountedBall[]): number {
  return foul.kind === 'penalty' ? foul.points * counted.filter((ball) => ball.foul).length : 0;
}

/** What the frames would add up to if every ball from here on cleared the deck. */
function bestSum(game: PinGame, balls: readonly Ball[], length: number): number {
  const { frames, counted } = bowlFrames(game, balls, length);
  while (frames.length < length) frames.push(new Frame(game, frames.length === length - 1));
  for (const frame of frames) while (!frame.closed) counted.push(frame.bowlPerfectly());
  return addUp(game, { frames, counted }).sum;
}
