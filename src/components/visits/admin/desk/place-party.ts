import { quote } from '../../../../league/visits/quote.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { sendGame } from '../../../../storage/centre/index.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import { markPaid, openLanes, sendNext, $visitRules } from '../../../../storage/visits/index.ts';
import { askAboutBusy, clearLanes, isInPlay } from './lane-acts.ts';
import { isFree } from './lane-words.ts';
import type { SendPlan, Share } from './send-plan.ts';

/** What the sale comes to if it is made now, where its games or minutes have a price. */
export function priceOf({ shares, problems }: SendPlan): number | undefined {
  const prices = $visitRules.get().value?.prices;
  const sales = shares.flatMap(({ sold }) => sold ?? []);
  const unit = sales[0]?.unit === 'games' ? 'game' : 'hour';
  const isSound = !(problems.games ?? problems.minutes ?? problems.size);
  return isSound && prices?.[unit] !== undefined
    ? quote(sales, prices, centreNow()).cents
    : undefined;
}

/** Gives the party its lanes, having asked about any that are not free. False if the answer was no. */
export async function placeParty(
  { name, shares }: SendPlan,
  plugins: Registry,
  paid?: number,
): Promise<boolean> {
  // Opening a lane for those who are already entering their names there takes nothing from them.
  const isInTheWay = ({ state, booking }: Share): boolean =>
    booking ? !isFree(state) : Boolean(state.visit) || state.games.some(isInPlay);
  const busy = shares.filter(isInTheWay).map(({ state }) => state);
  const [only] = shares;
  const game = shares.length === 1 && !only?.sold ? only?.booking : undefined;
  const placing = busy.length > 0 ? await askAboutBusy(busy, Boolean(game)) : 'replace';
  if (!placing) return false;
  if (only && game && placing !== 'replace') {
    const [visit, group] = [only.state.visit?.id, game.group || only.state.party];
    await (placing === 'next'
      ? sendNext(only.lane, game)
      : sendGame(only.lane, { ...game, visit, group }));
    return true;
  }
  await clearLanes(busy, plugins);
  const id = await openLanes(shares, name);
  if (paid) await markPaid({ id, from: centreNow() }, paid);
  return true;
}
