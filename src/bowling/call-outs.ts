import { phrase, str, type Wording } from '../language/phrase.ts';
import { deckOf } from './deck.ts';
import type { CountedLine } from './line.ts';
import type { PinGame } from './pin-game.ts';

const TURKEY = 3;

/** What the screen shouts after a ball. */
export interface CallOut {
  kind: 'strike' | 'spare' | 'split' | 'turkey';
  text: Wording;
  /** A smaller line to go with it. */
  detail?: Wording;
}

/** The call-out that the latest ball of a line earns, if any. */
export function callOutFor(game: PinGame, line: CountedLine): CallOut | undefined {
  const balls = line.frames.flatMap((frame) => frame.balls);
  const latest = balls.at(-1);
  if (!latest) return undefined;

  const strikesInARow =
    balls.length - 1 - balls.findLastIndex((ball) => ball.clearance !== 'strike');
  if (strikesInARow >= TURKEY) {
    return {
      kind: 'turkey',
      text: phrase('TURKEY'),
      detail: phrase(str`STRIKE × ${strikesInARow}`),
    };
  }
  if (latest.clearance === 'strike') return { kind: 'strike', text: phrase('STRIKE') };
  if (latest.clearance === 'spare') return { kind: 'spare', text: phrase('SPARE') };
  // A ball that misses both corners is not told a second time.
  if (latest.leave === deckOf(game).corners && latest.points > 0) {
    return { kind: 'split', text: phrase('SPLIT --> HARD') };
  }
  return undefined;
}
