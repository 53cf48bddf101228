import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';
import { tenPin } from '../ten-pin/index.ts';

/** Candlepin: ten thin pins and three balls. Clearing them with the third is a plain 10. */
export const candlepin: PinGame = {
  ...tenPin,
  id: 'candlepin',
  title: translatable('Candlepin'),
  description: translatable('Three balls at thin pins'),
  ballsPerFrame: 3,
  pinShape: 'candle',
  offersTwoBoxes: true,
};
