import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { UwoTournamentMode } from './uwo-tournament-mode.ts';

export { finishErrand } from './errand.ts';

/** The kiosk's tournament mode. */
export function tournamentMode(plugins: Registry): HTMLElement {
  return Object.assign(new UwoTournamentMode(), { plugins: withBrackets(plugins) });
}
