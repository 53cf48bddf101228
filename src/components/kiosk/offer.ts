import type { ReadableAtom } from 'nanostores';
import { anyRecordIn, type Live } from '../../storage/db/index.ts';

/**
 * Tells whether a place has something to offer today, until the returned function is called. `load`
 * gives the list of what it has, and is called only once the collection has a record.
 */
export function watchOffer(
  collection: string,
  load: () => Promise<ReadableAtom<Live<readonly unknown[]>>>,
  tell: (offered: boolean) => void,
): () => void {
  let [stopped, loaded] = [false, false];
  let stopReading: (() => void) | undefined;

  const read = async (): Promise<void> => {
    loaded = true;
    const $today = await load();
    if (stopped) return;
    // What cannot be read is offered all the same, so that its screen can say why.
    stopReading = $today.subscribe(({ loading, value, error }) => {
      if (!loading) tell(Boolean(error ?? value?.length));
    });
  };
  const stopLooking = anyRecordIn(collection).subscribe(({ loading, value }) => {
    if (loading || loaded) return;
    if (value) read().catch(() => (loaded = false));
    else tell(false);
  });
  return () => {
    stopped = true;
    stopLooking();
    stopReading?.();
  };
}
