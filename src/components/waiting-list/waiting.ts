import { computed } from 'nanostores';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { USUAL_HOUSE_RULES } from '../../league/roster/house-rules.ts';
import { MINUTE } from '../../league/visits/centre-time.ts';
import { estimateWaits } from '../../league/waiting-list/estimate.ts';
import { mergeLists, type WaitingParty } from '../../league/waiting-list/waiting-list.ts';
import { liveQuery, read, type Live } from '../../storage/db/index.ts';
import { centreNow } from '../../storage/device/index.ts';
import { houseRules, houseRulesIn } from '../../storage/roster/index.ts';
import { $lanes, $now } from '../../storage/visits/index.ts';
import { $waitingList } from '../../storage/waiting-list/index.ts';
import { lengthOfTime } from '../ui/wording.ts';

/** A party as the screens show it. Times are in minutes. */
export interface Waiting extends WaitingParty {
  waited: number;
  estimate?: number;
}

const $houseRules = liveQuery([houseRules], () => read(houseRulesIn));

/** Estimates the waits of parties of some sizes, in their order, as the house stands now. */
export const $estimator = computed([$lanes, $houseRules], (lanes, rules) => {
  const { laneBowlers } = rules.value ?? USUAL_HOUSE_RULES;
  return (sizes: readonly number[]) => estimateWaits(sizes, lanes.value ?? [], laneBowlers);
});

/** The parties that wait, in order. It follows the clock and every ball. */
export const $waiting = computed(
  [$waitingList, $estimator, $now],
  ({ value: list, loading, error }, estimate): Live<Waiting[]> => {
    if (!list) return { loading, error };
    const now = centreNow();
    // Merged again, since a party may have been on the list for too long by now.
    const { parties } = mergeLists([list], now);
    const estimates = estimate(parties.map(({ size }) => size));
    const value = parties.map((party, at) => ({
      ...party,
      waited: Math.max(0, Math.floor((now - party.since) / MINUTE)),
      estimate: estimates[at],
    }));
    return { loading: false, value };
  },
);

/** “about 25 min”. `ready` is for a party whose lanes are free. */
export function estimateInWords(minutes: number | undefined, ready: string): string {
  if (minutes === undefined) return '';
  return minutes === 0 ? ready : msg(str`about ${lengthOfTime(minutes)}`);
}
