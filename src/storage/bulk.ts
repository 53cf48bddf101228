import type { Copy } from './centre/copy.ts';
import type { CentreForage } from './centre/driver.ts';
import { inSlices, type WithProgress } from './progress.ts';
import { STORE_NAME, type Shelf } from './shelf.ts';

// localforage takes a transaction for each key, and so minutes for a large league. These use its
// connection for many keys at a time, or in a centre the PouchDB behind it.

const PAGE = 1000;

/** A key and its value. In a write, `undefined` removes the key. */
export type Entry = [key: string, value: unknown];

/** The values of some keys, in their order. */
export async function getMany(shelf: Shelf, keys: readonly string[]): Promise<unknown[]> {
  const values: unknown[] = [];
  await inSlices(keys, async (slice) => {
    values.push(
      ...(shelf.joined
        ? await withCopy(shelf, (copy) => copy.getMany(slice))
        : await transact(shelf, 'readonly', (store) => slice.map((key) => store.get(key)))),
    );
  });
  return values;
}

/** Everything whose key has a prefix, in key order, a page at a time. */
export async function* pagesOf(shelf: Shelf, prefix: string): AsyncGenerator<Entry[]> {
  if (shelf.joined) {
    yield* await withCopy(shelf, (copy) => copy.pagesOf(prefix));
    return;
  }
  for (let last: string | undefined; ;) {
    const range = IDBKeyRange.bound(last ?? prefix, `${prefix}\uffff`, last !== undefined);
    const [keys, values] = (await transact(shelf, 'readonly', (store) => [
      store.getAllKeys(range, PAGE),
      store.getAll(range, PAGE),
    ])) as [string[], unknown[]];
    yield keys.map((key, index) => [key, values[index]]);
    if (keys.length < PAGE) return;
    last = keys.at(-1);
  }
}

/** Writes entries in their order. A cut may leave only the earlier ones, or in a centre none. */
export function setMany(
  shelf: Shelf,
  entries: readonly Entry[],
  options?: WithProgress,
): Promise<void> {
  if (shelf.joined) return withCopy(shelf, (copy) => copy.setMany(entries));
  const write = async (slice: Entry[]): Promise<void> => {
    await transact(shelf, 'readwrite', (store) =>
      slice.map(([key, value]) =>
        value === undefined ? store.delete(key) : store.put(value, key),
      ),
    );
  };
  return inSlices(entries, write, options);
}

/** Empties a database and deletes it. Never for the league in use. */
export async function drop(shelf: Shelf): Promise<void> {
  if (shelf.joined) return (await import('./centre/driver.ts')).destroyCopy(shelf.name);
  await shelf.use((forage) => forage.clear());
  // Not awaited: a frozen tab that has it open would hold up the deletion of what is now empty.
  indexedDB.deleteDatabase(shelf.name);
}

/** Runs work on the PouchDB behind a joined shelf. */
export function withCopy<Result>(
  shelf: Shelf,
  work: (copy: Copy) => Result | Promise<Result>,
): Promise<Result> {
  return shelf.use(async (forage) => {
    await forage.ready();
    return work((forage as CentreForage).copy);
  });
}

/** On a centre's lane, the way to the games that it does not hold. */
export async function farHistory(shelf: Shelf): Promise<Copy['far']> {
  return shelf.joined ? withCopy(shelf, (copy) => copy.far) : undefined;
}

interface Connected {
  _dbInfo: { db: IDBDatabase };
}

function transact(
  shelf: Shelf,
  mode: IDBTransactionMode,
  ask: (store: IDBObjectStore) => IDBRequest[],
): Promise<unknown[]> {
  return shelf.use(async (forage) => {
    const begin = (): IDBTransaction =>
      (forage as unknown as Connected)._dbInfo.db.transaction(STORE_NAME, mode);
    let transaction: IDBTransaction;
    try {
      transaction = begin();
    } catch {
      // Any read makes localforage open its connection, or open it again if it was closed.
      await forage.getItem('');
      transaction = begin();
    }
    const requests = ask(transaction.objectStore(STORE_NAME));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error('Aborted'));
    });
    return requests.map((request): unknown => request.result);
  });
}
