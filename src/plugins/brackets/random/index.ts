import { shuffled } from '../../../bowling/random.ts';
import { translatable } from '../../../language/phrase.ts';
import type { BracketStrategy } from '../../contracts.ts';
import { knockOut, neighbours, stillIn } from '../knock-out.ts';

/**
 * A knock-out in which every round is drawn at random. What is shuffled is the order of the last
 * round's matches, so after a correction the new winner lands in the old one's place.
 */
export const random: BracketStrategy = {
  id: 'random',
  title: translatable('At random'),
  description: translatable('Each round, out of the hat'),
  teams: { least: 2, most: 8 },
  next: (field) => knockOut(stillIn(field), (teams) => neighbours(shuffled(teams, field.random))),
};
