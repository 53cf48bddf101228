import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';

/** The first-ball marks, by the pins that still stand. */
const MARKS: Record<string, string> = {
  ABDE: 'H', // head pin
  ADE: 'S', // split
  ABE: 'S',
  DE: 'C', // chop-off
  AB: 'C',
  AE: 'A', // aces
  A: 'L', // left corner
  E: 'R', // right corner
};

/** Canadian five-pin bowling: three balls a frame, at pins worth 2, 3, 5, 3 and 2. */
export const fivePin: PinGame = {
  id: 'five-pin',
  title: translatable('Five-pin'),
  description: translatable('Three balls a frame'),
  pins: [
    { id: 'A', value: 2, x: -18, y: 31.2 },
    { id: 'B', value: 3, x: -9, y: 15.6 },
    { id: 'C', value: 5, x: 0, y: 0 },
    { id: 'D', value: 3, x: 9, y: 15.6 },
    { id: 'E', value: 2, x: 18, y: 31.2 },
  ],
  ballsPerFrame: 3,
  foul: { kind: 'penalty', points: 15 },
  pinShape: 'banded',
  markLeave: (standing) => MARKS[standing.join('')],
};
