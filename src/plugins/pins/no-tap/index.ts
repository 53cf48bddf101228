import type { PinGame } from '../../../bowling/pin-game.ts';
import { isSplit, triangle } from '../triangle.ts';

/** Nine-pin no-tap: ten-pin in which nine on a fresh deck counts as all ten. */
export const noTap: PinGame = {
  id: 'no-tap',
  title: 'No-tap',
  description: 'Nine counts as a strike',
  pins: triangle,
  ballsPerFrame: 2,
  foul: { kind: 'void' },
  isSplit,
  clears: ({ pinsLeft, freshDeck }) => freshDeck && pinsLeft === 1,
};
