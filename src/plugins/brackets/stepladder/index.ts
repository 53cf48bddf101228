import { translatable } from '../../../language/phrase.ts';
import type { BracketStrategy } from '../../contracts.ts';

/** The lowest two seeds meet, and each winner meets the next seed up. */
export const stepladder: BracketStrategy = {
  id: 'stepladder',
  title: translatable('Stepladder'),
  description: translatable('Each winner meets the next seed up'),
  teams: { least: 2, most: 12 },
  layout: 'ladder',
  next({ seeds, past }) {
    const climber = past.at(-1)?.[0]?.winner ?? seeds.length - 1;
    const waiting = seeds.length - 2 - past.length;
    if (waiting < 0) return { champion: climber };
    // Not translated: the draw is stored, and `drawnName` words a numbered round when it is shown.
    const numbered = `Match ${past.length + 1}`;
    const title = waiting === 0 ? translatable('Final') : numbered;
    return { title, pairings: [{ teams: [waiting, climber] }] };
  },
};
