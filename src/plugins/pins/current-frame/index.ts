import type { PinGame } from '../../../bowling/pin-game.ts';
import { translatable } from '../../../language/phrase.ts';
import { tenPin } from '../ten-pin/index.ts';

/** Current-frame scoring: a strike is 30, and a spare 10 plus its first ball. No extra balls. */
export const currentFrame: PinGame = {
  ...tenPin,
  id: 'current-frame',
  title: translatable('Current frame'),
  description: translatable('A strike is always 30'),
  bonusBalls: { strike: 0, spare: 0 },
  scoreFrame({ clearance, points: [first = 0, second = 0] }) {
    if (clearance === 'strike') return 30;
    return clearance === 'spare' ? 10 + first : first + second;
  },
};
