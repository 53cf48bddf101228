import { translatable } from '../../../language/phrase.ts';
import type { BracketStrategy } from '../../contracts.ts';
import { knockOut, neighbours, pairingOf, seededPlaces, stillIn, twos } from '../knock-out.ts';

/** The standard knock-out: one bracket from the start, with every bye in the first round. */
export const seeded: BracketStrategy = {
  id: 'seeded',
  title: translatable('Seeded bracket'),
  description: translatable('All byes in round one'),
  teams: { least: 2, most: 32 },
  layout: 'fixed',
  next: (field) =>
    knockOut(stillIn(field), (teams) =>
      field.past.length > 0
        ? neighbours(teams)
        : twos(seededPlaces(teams.length)).map((places) => pairingOf(...places)),
    ),
};
