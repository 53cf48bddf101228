import { phrase } from '../../language/phrase.ts';
import {
  entriesOf,
  entryProblems,
  entrySchema,
  type Entry,
  type NewEntry,
} from '../../league/seasons/dues/entries.ts';
import { feeProblems, feeSchema, type Fee } from '../../league/seasons/dues/fee.ts';
import {
  change,
  defineCollection,
  newKey,
  read,
  refuseIf,
  StorageError,
  type Collection,
  type Draft,
  type Seen,
  type Stored,
} from '../db/index.ts';
import { seasons } from './seasons.ts';

/** Keyed `SEASON`. */
export const fees = defineCollection({ name: 'season-fees', schema: feeSchema });
/** Keyed `SEASON/RANDOM`. Records are only added, so two desks never write the same one. */
const payments = defineCollection({ name: 'season-payments', schema: entrySchema });

/** The collections that dues are kept in, for `liveQuery`. */
export const DUES: readonly Collection[] = [fees, payments];

/** All that is stored about a season's dues. */
export interface DuesRecords {
  fee?: Stored<Fee>;
  entries: Stored<Entry>[];
}

/** A season's fee, if it has one. */
export function readFee(season: string): Promise<Stored<Fee> | undefined> {
  return read((view) => view.get(fees, season));
}

/** A season's fee and its entries. */
export function readDues(season: string): Promise<DuesRecords> {
  return read(async (view) => ({
    fee: await view.get(fees, season),
    entries: await view.all(payments, `${season}/`),
  }));
}

/** Sets a season's fee, or with `seen` changes it. A `Refusal` names the fields at fault. */
export function saveFee(season: string, fee: Fee, seen?: Seen): Promise<unknown> {
  return change(async (draft) => {
    await mustExist(draft, season);
    refuseIf(feeProblems(fee));
    return seen
      ? draft.update(fees, { ...fee, key: seen.key, version: seen.version })
      : draft.add(fees, fee, season);
  });
}

/** Takes a season's fee away. Its entries stay, and count again if it is given another. */
export function removeFee(seen: Seen): Promise<void> {
  return change((draft) => draft.remove(fees, seen));
}

/**
 * Adds entries, all or none. `seen` are the entries that the desk had before it. If one of these
 * payers has had another since, nothing is added, which is how nobody pays twice. A finished season
 * takes entries too, since people pay late.
 */
export function addEntries(
  season: string,
  added: readonly NewEntry[],
  seen: readonly Entry[],
  now = new Date(),
): Promise<void> {
  return change(async (draft) => {
    await mustExist(draft, season);
    const stored = await draft.all(payments, `${season}/`);
    for (const entry of added) {
      refuseIf(entryProblems(entry));
      if (entriesOf(stored, entry).length !== entriesOf(seen, entry).length) {
        const why = phrase('Another entry has just been made for them. Check it, then try again.');
        throw new StorageError('stale', why);
      }
      draft.add(payments, { ...entry, made: now.toISOString() }, `${season}/${newKey()}`);
    }
  });
}

/** Gives a new season the fee of the one that it is a copy of, if that has one. No payment is copied. */
export async function copyFee(draft: Draft, from: string, to: string): Promise<void> {
  await draft.set(fees, to, await draft.get(fees, from));
}

/** Erases a season's fee and entries, as part of deleting it. */
export async function removeDues(draft: Draft, season: string): Promise<void> {
  await draft.set(fees, season, undefined);
  await draft.removeAll(payments, `${season}/`);
}

async function mustExist(draft: Draft, season: string): Promise<void> {
  if (!(await draft.get(seasons, season))) {
    throw new StorageError('gone', phrase('This season has been deleted.'));
  }
}
