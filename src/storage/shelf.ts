import localforage from 'localforage';
import { asStorageError } from './errors.ts';

const PREFIX = 'uwobowl-';

/** The one object store in each database. */
export const STORE_NAME = 'records';

// Chromium acknowledges a write before it is on disk unless the transaction asks for strict
// durability, and neither localforage nor PouchDB asks. Other databases are left as they are.
if (globalThis.IDBDatabase) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (this: IDBDatabase, stores, mode, options) {
    const strict = this.name.includes(PREFIX) && ({ durability: 'strict' } as const);
    return transaction.call(this, stores, mode, { ...strict, ...options });
  };
}

/** One localforage database. It fails only with a `StorageError`, and tries afresh next time. */
export class Shelf {
  readonly name: string;
  private forage: LocalForage | undefined;

  /** A `joined` shelf is a centre's league. Its driver is PouchDB, which loads only then. */
  constructor(
    name: string,
    readonly joined = false,
  ) {
    this.name = PREFIX + name;
  }

  get(key: string): Promise<unknown> {
    return this.use(async (forage) => (await forage.getItem(key)) ?? undefined);
  }

  /** Resolves once the value is on disk. `undefined` removes the key. */
  async set(key: string, value: unknown): Promise<void> {
    await this.use((forage) =>
      value === undefined ? forage.removeItem(key) : forage.setItem<unknown>(key, value),
    );
  }

  async use<Result>(work: (forage: LocalForage) => Promise<Result>): Promise<Result> {
    try {
      // Never localStorage: it is small, and a league put there would be hidden once IndexedDB works.
      const driver = this.joined
        ? (await import('./centre/driver.ts')).DRIVER
        : localforage.INDEXEDDB;
      this.forage ??= localforage.createInstance({
        name: this.name,
        storeName: STORE_NAME,
        driver,
      });
      return await work(this.forage);
    } catch (error) {
      this.forage = undefined;
      throw asStorageError(error);
    }
  }
}

/** What belongs to this device alone. It is in no backup, and never replicates. */
export const device = new Shelf('device');

/** What this device keeps only for speed. It is emptied whenever the history index is rebuilt. */
export const indexShelf = new Shelf('index');
