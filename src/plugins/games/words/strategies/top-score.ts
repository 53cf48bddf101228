import { playOrGiveUp, type Strategy } from './strategy.ts';

export const topScore: Strategy = {
  id: 'top-score',
  title: 'Top score',
  description: 'Plays the most points, every turn.',
  choose: (view) => playOrGiveUp(view.topPlay(), view),
};
