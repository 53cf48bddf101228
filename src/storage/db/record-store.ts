import type { Wording } from '../../language/phrase.ts';
import type { WithProgress } from './progress.ts';

/** A key and its value. In a write, `undefined` removes the key. */
export type Entry = [key: string, value: unknown];

/**
 * One database of keys and values, whichever engine keeps it. A write resolves once it is on disk.
 * Every call fails only with a `StorageError`, and tries afresh the next time.
 */
export interface RecordStore {
  readonly name: string;
  /**
   * Whether `setMany` writes all or nothing. If not, a crash may leave only the earlier entries.
   */
  readonly writesAtomically: boolean;
  /** Whether records also arrive from other machines. */
  readonly replicates?: true;
  /** Why a restore or a wipe must leave this database in place, if it must. */
  readonly whyNotReplaceable?: Wording;

  /** Whether this machine may store a new record at an address. Without this, it may. */
  mayAdd?(key: string): Promise<boolean>;
  /** For a store that may hold only part of the league: the whole, which asks a server for the rest. */
  withServer?(): Promise<RecordStore>;
  /** For such a whole: brings records on to this machine, so that they can be written over. */
  hold?(keys: readonly string[]): Promise<void>;
  get(key: string): Promise<unknown>;
  /** `undefined` removes the key. */
  set(key: string, value: unknown): Promise<void>;
  /** The values of some keys, in their order. */
  getMany(keys: readonly string[]): Promise<unknown[]>;
  setMany(entries: readonly Entry[], options?: WithProgress): Promise<void>;
  /** Everything whose key has a prefix, in key order, a page at a time. It can go on `after` a key. */
  pagesOf(prefix: string, after?: string): AsyncGenerator<Entry[]>;
  /**
   * The keys from one up to another, in order, each with a stamp that differs after every write. In a
   * centre this does not read the values, and so is quick however large they are.
   */
  stampsBetween(from: string, to: string): Promise<[key: string, stamp: string][]>;
  /** About how many keys it has, or how many with a prefix, for showing progress. */
  count?(prefix?: string): Promise<number>;
  /** Deletes the database from this machine. Never for the league in use. */
  destroy(): Promise<void>;
}
