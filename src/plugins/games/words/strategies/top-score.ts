import { translatable } from '../../../../language/phrase.ts';
import { playOrGiveUp, type Strategy } from './strategy.ts';

export const topScore: Strategy = {
  id: 'top-score',
  title: translatable('Top score'),
  description: translatable('Plays the most points, every turn.'),
  choose: (view) => playOrGiveUp(view.topPlay(), view),
};
