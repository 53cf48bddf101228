import { translatable } from '../../../language/phrase.ts';
import type { BracketStrategy } from '../../contracts.ts';
import { bestWithWorst, knockOut, stillIn } from '../knock-out.ts';

/** A knock-out in which every round is paired again by rank. */
export const ranked: BracketStrategy = {
  id: 'ranked',
  title: translatable('By rank'),
  description: translatable('Each round, best meets worst'),
  teams: { least: 2, most: 8 },
  next: (field) => knockOut(stillIn(field), bestWithWorst),
};
