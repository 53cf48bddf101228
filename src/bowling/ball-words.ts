import { phrase, type Wording } from '../language/phrase.ts';
import type { PinGame } from './pin-game.ts';

/** What a ball is called within a sentence. */
export const BALL_WORDS = {
  strike: phrase('strike'),
  spare: phrase('spare'),
  miss: phrase('miss'),
  foul: phrase('foul'),
  split: phrase('split'),
};

const MARKS: Record<string, Wording> = {
  X: BALL_WORDS.strike,
  '/': BALL_WORDS.spare,
  '-': BALL_WORDS.miss,
  F: BALL_WORDS.foul,
};

/** These letters are English initials, so another language gives the names that they stand for. */
const FIVE_PIN_MARKS: Record<string, Wording> = {
  H: phrase('H', { id: 'head-pin-mark' }),
  S: phrase('S', { id: 'split-mark' }),
  C: phrase('C', { id: 'chop-off-mark' }),
  A: phrase('A', { id: 'aces-mark' }),
  L: phrase('L', { id: 'left-corner-mark' }),
  R: phrase('R', { id: 'right-corner-mark' }),
};

/** A mark of the sheet as it is read out. */
export function markName({ id }: PinGame, mark: string): Wording {
  return MARKS[mark] ?? (id === 'five-pin' ? FIVE_PIN_MARKS[mark] : undefined) ?? mark;
}
