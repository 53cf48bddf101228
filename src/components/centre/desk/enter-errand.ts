import type { Registry } from '../../../plugins/registry.ts';
import type { LaneGame } from '../../../storage/centre/house.ts';

/**
 * Enters a finished game in the match or tournament that it was bowled for, as its lane does when
 * the result is left. Gives the reason if that did not take it.
 */
export async function enterErrand(
  { key, record }: LaneGame,
  plugins: Registry,
): Promise<string | undefined> {
  if (!record.errand) return undefined;
  const { place, task } = record.errand;
  const tournament = await import('../../tournament/errand.ts');
  if (place === tournament.PLACE) {
    await tournament.finishErrand(plugins, task, { ...record, key });
    return tournament.$homecoming.get()?.problem;
  }
  const match = await import('../../season/night/errand.ts');
  await match.collect(task, { ...record, key });
  return match.takeOutcome();
}
