import { onMount, type ReadableAtom } from 'nanostores';
import { tonight } from '../../league/seasons/calendar.ts';
import { leagueNews, liveQuery, type Live } from '../../storage/db/index.ts';

const LOOK_AT_THE_CLOCK_MS = 60_000;

/** No collection has this name. It is announced when the date changes. */
const CLOCK = { name: 'the-date' };

/** A live query that also runs again when the date changes, on a kiosk that is left on for days. */
export function datedQuery<Value>(
  collections: readonly { name: string }[],
  query: (now: Date) => Promise<Value>,
): ReadableAtom<Live<Value>> {
  const $live = liveQuery([...collections, CLOCK], () => query(new Date()));
  onMount($live, () => {
    let dates = String(tonight(new Date()));
    const timer = setInterval(() => {
      const before = dates;
      dates = String(tonight(new Date()));
      if (dates !== before) leagueNews.announce({ collections: [CLOCK.name] });
    }, LOOK_AT_THE_CLOCK_MS);
    return () => clearInterval(timer);
  });
  return $live;
}
