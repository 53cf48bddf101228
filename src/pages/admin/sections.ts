import house from '@phosphor-icons/core/bold/house-bold.svg?raw';
import type { AdminSection } from '../../components/admin/section.ts';
import type { LoungeGame } from '../../plugins/contracts.ts';
import type { Registry } from '../../plugins/registry.ts';

/** The admin page's navigation, in order. Each section loads only when it is opened. */
export function adminSections(plugins: Registry): AdminSection[] {
  return [
    section(
      'overview',
      'Overview',
      house,
      () => import('../../components/admin/overview/section.ts'),
    ),
    ...plugins.all('games').flatMap(sectionOfGame),
  ];
}

function section(
  id: string,
  title: string,
  icon: string,
  load: AdminSection['load'],
): AdminSection {
  return { id, title, icon, load };
}

/** The prefix keeps a plugin's id from taking the address of another section. */
function sectionOfGame(game: LoungeGame): AdminSection[] {
  if (!game.loadAdmin) return [];
  const load: AdminSection['load'] = async () => {
    const element: unknown = await game.loadAdmin?.();
    if (!(element instanceof HTMLElement)) throw new Error('its section is not an element.');
    return { page: () => element };
  };
  return [{ id: `game-${game.id}`, title: game.title, icon: game.icon, load }];
}
