import { watchOffer } from '../../components/kiosk/offer.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { afterPaint } from '../../components/ui/after-paint.ts';
import { TODAYS_EVENT, TONIGHT } from './places.ts';

/**
 * Puts the buttons of tonight's match and today's event on the first screen while there is one. It
 * looks only while that screen shows, so that scores from other lanes cost a game in play nothing.
 */
export function offerOccasions(kiosk: UwoKiosk): void {
  const offer = (id: string) => (offered: boolean) => {
    kiosk.offered = { ...kiosk.offered, [id]: offered };
  };
  const watch = (): (() => void)[] => [
    watchOffer(
      'seasons',
      async () => (await import('../../components/seasons/kiosk/tonight.ts')).$tonight,
      offer(TONIGHT.id),
    ),
    watchOffer(
      'events',
      async () => (await import('../../components/events/kiosk/today.ts')).$eventsToday,
      offer(TODAYS_EVENT),
    ),
  ];
  let watching: Promise<(() => void)[]> | undefined;
  kiosk.actor.subscribe((snapshot) => {
    if (snapshot.matches({ screen: 'first' })) {
      watching ??= afterPaint().then(watch);
    } else {
      void watching?.then((stops) => stops.forEach((stop) => stop()));
      watching = undefined;
    }
  });
}
