import { phrase } from '../../language/phrase.ts';
import { sameData } from '../../league/centre/permission.ts';
import { ownZone } from '../../league/visits/centre-time.ts';
import { pricesProblems } from '../../league/visits/prices.ts';
import type { Prices, VisitRules } from '../../league/visits/schemas.ts';
import { change, liveQuery, read, refuseIf, StorageError, type View } from '../db/index.ts';
import { visitRules } from './collections.ts';

const KEY = 'house';

/** The rules in force, with the centre's time zone: that of its prices, or else this machine's. */
export async function visitRulesIn(view: View): Promise<VisitRules & { zone: string }> {
  const { deskOnly = false, prices } = (await view.get(visitRules, KEY)) ?? {};
  return { deskOnly, prices, zone: prices?.zone ?? ownZone() };
}

/** `visitRulesIn`, live. */
export const $visitRules = liveQuery([visitRules], () => read(visitRulesIn));

/**
 * Sets the prices, or with none takes them away. A visit that is over or paid keeps its own. It
 * fails if the prices are no longer those of the rules that were `seen`.
 */
export async function savePrices(prices: Prices | undefined, seen?: VisitRules): Promise<void> {
  if (prices) refuseIf(pricesProblems(prices));
  await change(async (draft) => {
    const present = await visitRulesIn(draft);
    if (seen && !sameData({ data: seen.prices }, { data: present.prices })) {
      throw new StorageError('stale', phrase('The prices were changed elsewhere in the meantime.'));
    }
    await draft.set(visitRules, KEY, { ...present, prices });
  });
}

/** Sets whether open play begins only on a lane that the desk has opened. */
export function setDeskOnly(deskOnly: boolean): Promise<void> {
  return change(async (draft) =>
    draft.set(visitRules, KEY, { ...(await visitRulesIn(draft)), deskOnly }),
  );
}
