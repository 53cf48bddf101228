// What a kiosk shows of its visit in a centre, and how it tells the desk that it is on.
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { $usualGame } from '../../components/setup/house-game.ts';
import { $laneVisit } from '../../components/visits/kiosk/lane-visit.ts';
import '../../components/visits/kiosk/uwo-lane-visit.ts';
import { UwoSaleOver } from '../../components/visits/kiosk/uwo-sale-over.ts';
import { UwoVisitNotice } from '../../components/visits/kiosk/uwo-visit-notice.ts';
import { barOf } from '../../components/visits/kiosk/visit-words.ts';
import { say } from '../../language/say.ts';
import { keepBeating } from '../../storage/centre/index.ts';
import type { LaneCounter } from '../kiosk/visit.ts';

/** Has a kiosk follow its visit, and beat while it counts for a lane. */
export function showVisits(kiosk: UwoKiosk, counter: LaneCounter): void {
  const saleOver = Object.assign(new UwoSaleOver(), { kiosk: kiosk.actor });
  saleOver.addEventListener('leave', () => counter.leave());
  kiosk.after(saleOver);
  kiosk.append(Object.assign(new UwoVisitNotice(), { slot: 'notice' }));

  let stopBeating: (() => void) | undefined;
  $laneVisit.subscribe((visit) => {
    const bar = visit && barOf(visit.snapshot);
    if (say(bar?.title) !== say(kiosk.bar?.title)) kiosk.bar = bar;
    if (visit) $usualGame.set(visit.snapshot.context.orders.kind);
    if (!visit) stopBeating?.();
    stopBeating = visit && (stopBeating ?? keepBeating());
  });
}
