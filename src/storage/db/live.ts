import { atom, onMount, type ReadableAtom } from 'nanostores';
import { leagueNews } from './news.ts';

/** A query's latest result. While it is run again, `loading` is true and `value` stays. */
export interface Live<Value> {
  loading: boolean;
  value?: Value;
  /** Set instead of `value` if the query failed. Show it with `sayError`. */
  error?: Error;
}

let changesHeard = 0;
leagueNews.listen(() => changesHeard++);

/** A store that, while it has listeners, reruns a query when any tab changes these collections. */
export function liveQuery<Value>(
  collections: readonly { name: string }[],
  query: () => Promise<Value>,
): ReadableAtom<Live<Value>> {
  const $live = atom<Live<Value>>({ loading: true });
  let [asked, running] = [0, false];
  let heardWhenLeft = changesHeard;

  const refresh = async (): Promise<void> => {
    asked++;
    if (running) return;
    running = true;
    $live.set({ ...$live.value, loading: true });
    let answer: Live<Value>;
    let answered: number;
    do {
      answered = asked;
      answer = await query().then(
        (value) => ({ loading: false, value }),
        (error: unknown) => ({ loading: false, error: error as Error }),
      );
    } while (answered < asked);
    running = false;
    $live.set(answer);
  };

  onMount($live, () => {
    // An answer from before a change that it missed could offer a player who has since been deleted.
    if (heardWhenLeft < changesHeard) $live.set({ loading: true });
    void refresh();
    const stop = leagueNews.listen((news) => {
      if (collections.some(({ name }) => news.collections?.includes(name) ?? true)) void refresh();
    });
    return () => {
      heardWhenLeft = changesHeard;
      stop();
    };
  });
  return $live;
}
