import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';
import { tenPin } from '../ten-pin/index.ts';

/** Nine-pin no-tap: ten-pin in which nine on a fresh deck counts as all ten. */
export const noTap: PinGame = {
  ...tenPin,
  id: 'no-tap',
  title: translatable('No-tap'),
  description: translatable('Nine counts as a strike'),
  clears: ({ pinsLeft, freshDeck }) => freshDeck && pinsLeft === 1,
};
