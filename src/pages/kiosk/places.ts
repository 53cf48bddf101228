import type { LoungeGame } from '../../plugins/contracts.ts';
import type { Registry } from '../../plugins/registry.ts';

/** Where the first screen leads besides a game. Each loads only when it is opened. */
export function kioskPlaces(plugins: Registry): LoungeGame[] {
  return [...plugins.all('games')];
}
