import archive from '@phosphor-icons/core/bold/archive-bold.svg?raw';
import ball from '@phosphor-icons/core/bold/bowling-ball-bold.svg?raw';
import buildings from '@phosphor-icons/core/bold/buildings-bold.svg?raw';
import calendar from '@phosphor-icons/core/bold/calendar-star-bold.svg?raw';
import chart from '@phosphor-icons/core/bold/chart-bar-bold.svg?raw';
import party from '@phosphor-icons/core/bold/confetti-bold.svg?raw';
import sheet from '@phosphor-icons/core/bold/file-xls-bold.svg?raw';
import key from '@phosphor-icons/core/bold/key-bold.svg?raw';
import plug from '@phosphor-icons/core/bold/plug-bold.svg?raw';
import ruler from '@phosphor-icons/core/bold/ruler-bold.svg?raw';
import sliders from '@phosphor-icons/core/bold/sliders-horizontal-bold.svg?raw';
import storefront from '@phosphor-icons/core/bold/storefront-bold.svg?raw';
import trophy from '@phosphor-icons/core/bold/trophy-bold.svg?raw';
import person from '@phosphor-icons/core/bold/user-bold.svg?raw';
import people from '@phosphor-icons/core/bold/users-three-bold.svg?raw';
import house from '@phosphor-icons/core/bold/house-bold.svg?raw';
import bell from '@phosphor-icons/core/bold/call-bell-bold.svg?raw';
import { computed } from 'nanostores';
import type { AdminSection } from '../../components/admin/section.ts';
import { phrase, type Wording } from '../../language/phrase.ts';
import type { LoungeGame } from '../../plugins/contracts.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $membership } from '../../storage/centre/index.ts';

const $isCentreDesk = computed($membership, ({ value }) => value?.role === 'desk');

/** Each section's code, by its id. It loads only when the section is opened. */
const LOADERS = {
  overview: () => import('../../components/overview/admin/section.ts'),
  desk: () => import('../../components/visits/admin/desk/section.ts'),
  players: () => import('../../components/roster/admin/players-section.ts'),
  teams: () => import('../../components/roster/admin/teams-section.ts'),
  tournaments: () => import('../../components/tournaments/admin/section.ts'),
  seasons: () => import('../../components/seasons/admin/section.ts'),
  groups: () => import('../../components/roster/admin/groups-section.ts'),
  games: () => import('../../components/history/admin/section.ts'),
  report: () => import('../../components/visits/admin/report/section.ts'),
  files: () => import('../../components/files/admin/section.ts'),
  centre: () => import('../../components/centre/admin/section.ts'),
  backup: () => import('../../components/backup/admin/section.ts'),
  house: () => import('../../components/house/admin/section.ts'),
  'house-rules': () => import('../../components/roster/admin/house-rules-section.ts'),
  lane: () => import('../../components/device/admin/lane-section.ts'),
  plugins: () => import('../../components/device/admin/plugins-section.ts'),
  pin: () => import('../../components/device/admin/pin-section.ts'),
};

/** The admin page's navigation, in order. */
export function adminSections(plugins: Registry): AdminSection[] {
  return [
    section('overview', phrase('Overview'), house),
    { ...section('desk', phrase('Front desk'), bell), shown: $isCentreDesk },
    { ...section('report', phrase('Day’s report'), chart), shown: $isCentreDesk },
    section('players', phrase('Players'), person),
    section('teams', phrase('Teams'), people),
    section('tournaments', phrase('Tournaments'), trophy),
    section('seasons', phrase('Seasons'), calendar),
    section('groups', phrase('Walk-in groups'), party),
    section('games', phrase('Games'), ball),
    ...plugins.all('games').flatMap(sectionOfGame),

    section('files', phrase('Import, export'), sheet),
    section('centre', phrase('Centre'), buildings),
    section('backup', phrase('Backup'), archive),
    section('house', phrase('Name, language'), storefront),
    section('house-rules', phrase('House rules'), ruler),
    section('lane', phrase('Lane'), sliders),
    section('plugins', phrase('Plugins'), plug),
    section('pin', phrase('PIN'), key),
  ];
}

function section(id: keyof typeof LOADERS, title: Wording, icon: string): AdminSection {
  return { id, title, icon, load: LOADERS[id] };
}

/** The prefix keeps a plugin's id from taking the address of another section. */
function sectionOfGame(game: LoungeGame): AdminSection[] {
  if (!game.loadAdmin) return [];
  const load: AdminSection['load'] = async () => {
    const element: unknown = await game.loadAdmin?.();
    if (!(element instanceof HTMLElement)) throw new Error('its section is not an element.');
    return { page: () => element };
  };
  // The game's title follows the page's language, so it is read each time it is drawn.
  return [
    {
      id: `game-${game.id}`,
      get title(): string {
        return game.title;
      },
      icon: game.icon,
      load,
    },
  ];
}
