import { phrase } from '../../language/phrase.ts';
import { asStorageError, newerData, StorageError } from './errors.ts';
import { device, IndexedDbStore } from './indexeddb-store.ts';
import type { RecordStore } from './record-store.ts';

/** The version of the layout as a whole. Each collection has a format of its own as well. */
export const LAYOUT = 1;

/** The device's key for the `Pointer`. */
export const POINTER = 'league';

/**
 * Says which generation holds the league. A generation is one whole database: a restore writes a
 * new one, and then changes only this pointer.
 */
export interface Pointer {
  layout: number;
  current: string;
  /** The league that the latest restore or wipe replaced, and when. */
  previous?: { generation: string; replaced: number };
  /** Generations that are half written or no longer wanted. */
  discard?: string[];
}

/** Makes the store of a generation, under the name given. */
export type OpenStore = (name: string, generation: string) => RecordStore | Promise<RecordStore>;

const stores = new Map<string, RecordStore>();
let openStore: OpenStore = (name) => new IndexedDbStore(name);

/** Chooses the engine that keeps the records. A page calls it before it reads any. */
export function useRecordStores(open: OpenStore): void {
  openStore = open;
}

/** Reads the pointer. A new installation has none stored, and gets the default. */
export async function readPointer(): Promise<Pointer> {
  const pointer = ((await device.get(POINTER)) ?? { layout: LAYOUT, current: 'first' }) as Pointer;
  if (pointer.layout > LAYOUT) throw newerData();
  if (typeof pointer.current === 'string') return pointer;
  throw new StorageError('damaged', phrase('The note of where the league is stored is damaged.'));
}

/** The database of one generation. */
export async function storeOf(generation: string): Promise<RecordStore> {
  try {
    const store = stores.get(generation) ?? (await openStore(`league-${generation}`, generation));
    stores.set(generation, store);
    return store;
  } catch (error) {
    throw asStorageError(error);
  }
}

/** The league's database. Do not keep the result: a restore in another tab replaces it. */
export async function leagueStore(): Promise<RecordStore> {
  return storeOf((await readPointer()).current);
}
