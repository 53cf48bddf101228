import { translatable } from '../../../../language/phrase.ts';
import type { Strategy } from './strategy.ts';

/** A computer opponent at the kiosk: one of the strategies, by id, and the words that it knows. */
export interface Level extends Omit<Strategy, 'choose'> {
  strategy: string;
}

/** From the easiest to the hardest. Saved games hold these ids. */
export const levels: readonly Level[] = [
  {
    id: 'level-1',
    title: translatable('Bumpers'),
    description: translatable('Short, common words. A child can win.'),
    strategy: 'balance-on-rack',
    vocabulary: 'common',
    mostPoints: 9,
  },
  {
    id: 'level-2',
    title: translatable('Rookie'),
    description: translatable('Everyday words, put anywhere.'),
    strategy: 'high-score-word',
    vocabulary: 'common',
  },
  {
    id: 'level-3',
    title: translatable('Regular'),
    description: translatable('Well read, and after the premium squares.'),
    strategy: 'bonus-square',
    vocabulary: 'familiar',
  },
  {
    id: 'level-4',
    title: translatable('Captain'),
    description: translatable('Well read, and takes the top score.'),
    strategy: 'top-score',
    vocabulary: 'familiar',
  },
  {
    id: 'level-5',
    title: translatable('Expert'),
    description: translatable('Knows every word, and plans ahead.'),
    strategy: 'expert',
  },
];
