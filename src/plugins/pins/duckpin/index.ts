import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';
import { tenPin } from '../ten-pin/index.ts';

/** Duckpin: ten squat pins and three balls. Clearing them with the third is a plain 10. */
export const duckpin: PinGame = {
  ...tenPin,
  id: 'duckpin',
  title: translatable('Duckpin'),
  description: translatable('Three balls at squat pins'),
  ballsPerFrame: 3,
  pinShape: 'squat',
};
