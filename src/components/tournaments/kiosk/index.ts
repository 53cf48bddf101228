import { readEventTask } from '../../../league/events/destination.ts';
import { readSlotTask } from '../../../league/tournaments/destination.ts';
import { withBrackets } from '../../../plugins/bundled-brackets.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { flushWrites } from '../../../storage/games/index.ts';
import { eventAddress } from '../../events/kiosk/address.ts';
import { readEventsToday } from '../../events/kiosk/today.ts';
import { UwoTournamentMode } from './uwo-tournament-mode.ts';

/**
 * The kiosk's tournament mode. Given the task of a game that has just ended, it opens its tournament
 * or its event.
 */
export async function tournamentMode(plugins: Registry, task?: string): Promise<HTMLElement> {
  if (task && readEventTask(task)) {
    // Until the game is entered, the event would offer it again.
    await flushWrites();
    return modeWith(plugins, { event: task });
  }
  return modeWith(plugins, { returningTo: task && readSlotTask(task).tournament });
}

/** Tournament mode, open on today's event. If there are several, it lists them. */
export async function todaysEvent(plugins: Registry): Promise<HTMLElement> {
  const [only, second] = await readEventsToday(new Date());
  return modeWith(plugins, only && !second ? { event: eventAddress(only), isShortCut: true } : {});
}

function modeWith(plugins: Registry, opening: Partial<UwoTournamentMode>): HTMLElement {
  return Object.assign(new UwoTournamentMode(), { plugins: withBrackets(plugins) }, opening);
}
