import { dropDigest } from './digest-keys.ts';
import { Draft } from './draft.ts';
import { readPointer, storeOf } from './generation.ts';
import { rollBackJournal, writeTogether } from './journal.ts';
import { withLock } from './locks.ts';
import { leagueNews } from './news.ts';
import { stage, type WithProgress } from './progress.ts';
import { View } from './view.ts';

/** The news of a larger change, such as an import, names only its collections. */
const MOST_NAMED = 1000;

/**
 * Thrown by a query that needs long work to be done first. `read` lets go of the lock, waits for
 * `prepare`, and runs the query again.
 */
export class NotReady extends Error {
  constructor(readonly prepare: () => Promise<void>) {
    super();
  }
}

/**
 * Reads while no tab changes the league. The lock is not re-entrant: inside, use the view, and
 * never another function that reads or changes the league without taking a view or a draft.
 */
export function read<Result>(query: (view: View) => Promise<Result>): Promise<Result> {
  return withLock('league', async () => {
    const { current } = await readPointer();
    await rollBackJournal(current);
    const store = await storeOf(current);
    return query(new View(current, (await store.withServer?.()) ?? store));
  }).catch(async (error: unknown) => {
    if (!(error instanceof NotReady)) throw error;
    await error.prepare();
    return read(query);
  });
}

/** Runs a change without storing it, to show what it would do. */
export function dryRun<Result>(work: (draft: Draft) => Promise<Result>): Promise<Result> {
  return read((view) => work(new Draft(view.generation, view.store)));
}

/** As `read`, then stores all that the draft was given, or nothing. Resolves once it is on disk. */
export function change<Result>(
  work: (draft: Draft) => Result | Promise<Result>,
  options: WithProgress = {},
): Promise<Result> {
  return read(async (view) => {
    const draft = new Draft(view.generation, view.store);
    const result = await work(draft);
    const writes = await draft.checkedWrites();
    const changed = new Set(writes.map(({ collection }) => collection));
    let write = (): Promise<void> => writeTogether(view.generation, writes, stage(options, 0, 0.9));
    for (const { name, aroundWrites } of changed) {
      if (!aroundWrites) continue;
      const own = writes.filter(({ collection }) => collection.name === name);
      const inner = write;
      write = () => aroundWrites(view.generation, own, inner);
    }
    for (const collection of changed) await dropDigest(collection);
    await write();

    const collections = [...changed].map(({ name }) => name);
    const addresses = writes.length > MOST_NAMED ? undefined : writes.map(({ address }) => address);
    if (collections.length > 0) leagueNews.announce({ collections, addresses });
    options.onProgress?.(1);
    return result;
  });
}
