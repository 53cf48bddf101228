import type { Skin } from '../plugins/contracts.ts';
import blacklightArt from './blacklight/art.css?inline';
import blacklightRoles from './blacklight/roles.css?inline';
import dinerArt from './diner/art.css?inline';
import dinerRoles from './diner/roles.css?inline';
import scoreSheetArt from './score-sheet/art.css?inline';
import scoreSheetRoles from './score-sheet/roles.css?inline';

/** The skins that ship with the app. The first is the default. */
export const bundledSkins: Skin[] = [
  {
    id: 'blacklight',
    title: 'Blacklight',
    description: 'Saturday, midnight',
    roles: blacklightRoles,
    art: blacklightArt,
  },
  {
    id: 'diner',
    title: 'Diner',
    description: 'The lanes in 1958',
    roles: dinerRoles,
    art: dinerArt,
  },
  {
    id: 'score-sheet',
    title: 'Score Sheet',
    description: 'Paper and pencil',
    roles: scoreSheetRoles,
    art: scoreSheetArt,
  },
];
