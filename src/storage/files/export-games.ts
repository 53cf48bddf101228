import { phrase } from '../../language/phrase.ts';
import { gameRows } from '../../league/files/export-rows.ts';
import type { GameRow } from '../../league/files/rows.ts';
import { read, StorageError, type Cancellable } from '../db/index.ts';
import { historyIn } from '../history/index.ts';
import { rosterIn } from '../roster/index.ts';

/** Few enough that the page keeps drawing, and that a lane hardly waits for the league's lock. */
const PAGE = 250;

/** Every score in the records, oldest first, as rows for a file. They come a page of games at a time. */
export async function* gameRowPages({ onProgress, signal }: Cancellable = {}): AsyncGenerator<
  GameRow[]
> {
  const { roster, generation } = await read(async (view) => ({
    roster: await rosterIn(view),
    generation: view.generation,
  }));
  let after: string | undefined;
  let [done, all] = [0, 0];
  do {
    const { games, next, total } = await read(async (view) => {
      if (view.generation !== generation) {
        throw new StorageError(
          'stale',
          phrase('The league was replaced meanwhile. Export it again.'),
        );
      }
      const page = await (
        await historyIn(view)
      ).list({}, { limit: PAGE, after, oldestFirst: true });
      // A list that comes from a centre's server has no total.
      return after ? page : { ...page, total: page.total ?? (await view.store.count?.('games/')) };
    });
    signal?.throwIfAborted();
    yield gameRows(games, roster);
    [done, all, after] = [done + games.length, total ?? all, next];
    if (all > 0) onProgress?.(Math.min(1, done / all));
  } while (after);
}
