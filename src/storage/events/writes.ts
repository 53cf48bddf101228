import { sameData } from '../../league/centre/permission.ts';
import type { StoredEntry } from '../../league/events/event.ts';
import { eventEntries } from '../../league/events/records.ts';
import { encode, type Collection, type Draft, type Stored } from '../db/index.ts';

/** Writes a record only if it differs, so that no other desk's form goes stale for nothing. */
export function updateIfChanged<Data extends object>(
  draft: Draft,
  collection: Collection<Data>,
  before: Stored<Data>,
  after: Data,
): void {
  const [was, is] = [before, after].map((one) => ({ data: encode(collection, one) }));
  if (sameData(was, is)) return;
  draft.update(collection, { ...after, key: before.key, version: before.version });
}

/** Writes those of an event's entries that differ from the stored ones. */
export async function updateEntries(
  draft: Draft,
  eventKey: string,
  entries: readonly StoredEntry[],
): Promise<void> {
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  for (const stored of await draft.all(eventEntries, `${eventKey}/`)) {
    updateIfChanged(draft, eventEntries, stored, byKey.get(stored.key) ?? stored);
  }
}
