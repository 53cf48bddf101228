import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';
import { isSplit, triangle } from '../triangle.ts';

/** Ten-pin bowling: two balls a frame and a point a pin. */
export const tenPin: PinGame = {
  id: 'ten-pin',
  title: translatable('Ten-pin'),
  description: translatable('Two balls a frame'),
  pins: triangle,
  ballsPerFrame: 2,
  foul: { kind: 'void' },
  isSplit,
};
