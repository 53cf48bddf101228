import * as v from 'valibot';
import { translatable } from '../../language/phrase.ts';
import { NEWER_BACKUP } from '../../league/backup/backup-file.ts';
import { collectionOf } from '../../league/centre/centre.ts';
import type { Decoded } from '../../league/records.ts';
import {
  decode,
  envelopeSchema,
  knownCollections,
  SET_ASIDE,
  StorageError,
  type Entry,
} from '../db/index.ts';
import { games } from '../games/index.ts';
import { withoutOpenGame } from './replace.ts';

// Which records a backup holds, and how they are checked and counted.

/** These name the parties that are in the house now. */
export const OF_GUESTS = ['lane-sheets', 'lane-orders', 'waiting-list'];

/** How many records each collection has, by its name. Deleted ones do not count. */
export type Counts = Record<string, number> &
  Record<'players' | 'teams' | 'groups' | 'games', number>;

/** Some stored records as a backup has them. Games in play and guests are left out. */
export function forBackup(page: readonly Entry[]): Entry[] {
  return page.flatMap(([address, stored]): Entry[] => {
    const collection = collectionOf(address);
    const value = collection === games.name ? withoutOpenGame(stored) : stored;
    return value === undefined || OF_GUESTS.includes(collection) ? [] : [[address, value]];
  });
}

/** Checks a stored value. For a collection not yet loaded, checks only the envelope. */
export function checkRecord(address: string, value: unknown): Decoded<object> {
  const name = collectionOf(address);
  const collection = knownCollections.get(name);
  try {
    if (collection) return decode(collection, address.slice(name.length + 1), value);
  } catch {
    throw new StorageError('newer', NEWER_BACKUP);
  }
  return v.is(envelopeSchema, value) ? {} : { damage: translatable('It is not a record.') };
}

/** Why a record is damaged, if it is. */
export function damageOf(address: string, value: unknown): string | undefined {
  return checkRecord(address, value).damage;
}

/** Counts a record, unless it is deleted. */
export function tally(counts: Counts, [address, value]: Entry): void {
  const name = collectionOf(address);
  if (!v.is(envelopeSchema, value) || value.deleted) return;
  counts[name] = (Object.hasOwn(counts, name) ? Number(counts[name]) : 0) + 1;
}

/** The counts of an empty league. */
export function noRecords(): Counts {
  return { players: 0, teams: 0, groups: 0, games: 0, [SET_ASIDE]: 0 };
}

/** Counts what a backup of some records would hold. */
export async function countsOf(pages: AsyncIterable<Entry[]>): Promise<Counts> {
  const counts = noRecords();
  for await (const page of pages) for (const entry of forBackup(page)) tally(counts, entry);
  return counts;
}
