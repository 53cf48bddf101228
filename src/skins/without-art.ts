import { translatable } from '../language/phrase.ts';
import type { Skin } from '../plugins/contracts.ts';
import blacklight from './blacklight/roles.css?inline';
import diner from './diner/roles.css?inline';
import scoreSheet from './score-sheet/roles.css?inline';

/** The bundled skins without their art, for a phone, which draws none. The first is the default. */
export const skinsWithoutArt: Skin[] = [
  {
    id: 'blacklight',
    title: translatable('Blacklight'),
    description: translatable('Saturday, midnight'),
    roles: blacklight,
  },
  {
    id: 'diner',
    title: translatable('Diner'),
    description: translatable('The lanes in 1958'),
    roles: diner,
  },
  {
    id: 'score-sheet',
    title: translatable('Score Sheet'),
    description: translatable('Paper and pencil'),
    roles: scoreSheet,
  },
];
