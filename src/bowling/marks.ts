import { phrase, PhraseError, str, type Wording } from '../language/phrase.ts';
import { deckOf } from './deck.ts';
import { ImpossibleBall, replayFrame, type CountedBall, type Frame } from './frame.ts';
import type { Ball, PinGame } from './pin-game.ts';

/** One ball as it is written. */
interface Written {
  text: string;
  mark: string;
  split: boolean;
  foul: boolean;
  /** Whether a space or a bar comes before it. */
  startsGroup: boolean;
}

/** Every way in which the pins can fall is tried, which a larger deck makes too slow. */
const MOST_PINS_TRIED = 10;

/**
 * The balls of a line written in the usual marks, such as `X 7/ 9-`. Marks seldom say which pins
 * fell, so these are balls that score and are marked the same. Throws an Error that names the mark.
 */
export function readMarks(game: PinGame, text: string, frames: number): Ball[] {
  const written = split(game, text);
  const balls: Ball[] = [];
  for (let frame = 1; balls.length < written.length; frame++) {
    const rest = written.slice(balls.length);
    const first = rest[0]?.text ?? '';
    if (frame > frames) throw new PhraseError(phrase(str`“${first}” comes after the last frame.`));
    const read = readFrame(game, frame === frames, rest, []);
    const next = rest[read.balls.length];
    if (!read.whole) throw new PhraseError(whyNot(game, frame, rest, read.balls.length));
    // In “7 1-”, a ball is missing, and moving the miss to the next frame would hide that.
    const spills =
      next &&
      !next.startsGroup &&
      rest.slice(1, read.balls.length).some((ball) => ball.startsGroup);
    if (spills)
      throw new PhraseError(phrase(str`Frame ${frame}: a ball is missing after “${first}”.`));
    balls.push(...read.balls);
  }
  return balls;
}

function split(game: PinGame, text: string): Written[] {
  // Where pins differ in value a ball may need two digits. Five-pin has no ball worth 1.
  const count = deckOf(game).pinValue === 1 ? '10|\\d' : '1\\d|\\d';
  const foul = game.foul.kind === 'penalty' ? 'F?' : '';
  const ball = new RegExp(`\\((${count})\\)|(${count}|.)(${foul})`, 'gu');
  const usual = text.toUpperCase().replace(/[–—−]/g, '-').replaceAll('×', 'X');
  return usual.split(/[\s|,]+/).flatMap((group) =>
    [...group.matchAll(ball)].map(({ 0: whole, 1: circled, 2: mark = '', 3: fouled, index }) => ({
      text: whole,
      mark: circled ?? (['0', 'G'].includes(mark) ? '-' : mark),
      split: circled !== undefined,
      foul: Boolean(fouled) || mark === 'F',
      startsGroup: index === 0,
    })),
  );
}

/** Searches for balls that fit the marks until the frame closes, or gives the longest attempt. */
function readFrame(
  game: PinGame,
  isLast: boolean,
  written: Written[],
  balls: Ball[],
): { balls: Ball[]; whole: boolean } {
  const next = written[balls.length];
  if (!next || replayFrame(game, isLast, balls).closed) return { balls, whole: true };
  let longest = { balls, whole: false };
  for (const ball of ballsFor(game, () => replayFrame(game, isLast, balls), next)) {
    const read = readFrame(game, isLast, written, [...balls, ball]);
    if (read.whole) return read;
    if (read.balls.length > longest.balls.length) longest = read;
  }
  return longest;
}

/** The balls that the rules would mark as written, or else those that are worth the number written. */
function ballsFor(game: PinGame, frameSoFar: () => Frame, { mark, split, foul }: Written): Ball[] {
  const { standing } = frameSoFar();
  const isCounted =
    deckOf(game).pinValue !== undefined && !split && (!game.markLeave || /[\dX/F-]/.test(mark));
  const tries: Ball[] = isCounted
    ? Array.from({ length: standing.length + 1 }, (_, count) => ({ count, foul }))
    : subsetsOf(standing.length > MOST_PINS_TRIED ? [] : standing).map((down) => ({ down, foul }));
  const possible = tries.flatMap((ball) => {
    const counted = tryBall(frameSoFar(), ball);
    return counted && (counted.split || !split) ? [{ ball, counted }] : [];
  });

  const marked = possible.filter(({ counted }) => counted.mark === mark);
  // In ten-pin, 10 could be a strike or a one and a miss.
  const worth = possible.filter(
    ({ counted }) => String(counted.points) === mark && !(isCounted && mark === '10'),
  );
  const isClear = new Set(worth.map(({ counted }) => counted.mark)).size === 1;
  const fitting = new Set([...marked, ...(marked.length > 0 || isClear ? worth : [])]);
  return [...fitting].map(({ ball }) => ball).slice(0, isCounted || split ? 1 : undefined);
}

function tryBall(frame: Frame, ball: Ball): CountedBall | undefined {
  try {
    return frame.bowl(ball);
  } catch (error) {
    if (error instanceof ImpossibleBall) return undefined;
    throw error;
  }
}

function subsetsOf(pins: string[]): string[][] {
  return pins.reduce<string[][]>(
    (sets, pin) => [...sets, ...sets.map((set) => [...set, pin])],
    [[]],
  );
}

/** How the scoreboard's own games are named within a sentence. */
const GAME_NAMES = new Map([
  ['five-pin', phrase('five-pin')],
  ['ten-pin', phrase('ten-pin')],
]);

function whyNot(game: PinGame, frame: number, written: Written[], at: number): Wording {
  const { text = '', mark = '' } = written[at] ?? {};
  if (mark === '10' && deckOf(game).pinValue === 1)
    return phrase(str`Frame ${frame}: write X or / for ten pins, or 1- for one and a miss.`);
  const before = written
    .slice(0, at)
    .map((ball) => ball.text)
    .join('');
  if (at > 0) return phrase(str`Frame ${frame}: “${text}” cannot follow “${before}”.`);
  const title = game.title.toLowerCase();
  const name = GAME_NAMES.get(title) ?? title;
  return phrase(str`Frame ${frame}: “${text}” is not the mark of a first ball in ${name}.`);
}
