import type { PinGame } from '../../../bowling/pin-game.ts';
import { isSplit, triangle } from '../triangle.ts';

/** Duckpin: ten squat pins and three balls. Clearing them with the third is a plain 10. */
export const duckpin: PinGame = {
  id: 'duckpin',
  title: 'Duckpin',
  description: 'Three balls at squat pins',
  pins: triangle,
  ballsPerFrame: 3,
  foul: { kind: 'void' },
  isSplit,
  pinShape: 'squat',
};
