import { phrase, str } from '../../language/phrase.ts';
import {
  entryName,
  type BowlingEvent,
  type EventRecords,
  type StoredEntry,
} from '../../league/events/event.ts';
import type { EventProgress } from '../../league/events/progress.ts';
import { events, OF_AN_EVENT, withEventProgress } from '../../league/events/records.ts';
import type { Reader } from '../../league/records.ts';
import { leagueNews, readKept, refuseIf, StorageError, type Stored } from '../db/index.ts';
import { players } from '../roster/index.ts';
import { TOURNAMENTS } from '../tournaments/index.ts';

/** The collections that an event is made from, for `liveQuery`. */
export const EVENTS = [events, ...OF_AN_EVENT, players, ...TOURNAMENTS];

/** An event's own record. Fails if it has been deleted. */
export async function storedEvent(view: Reader, key: string): Promise<Stored<BowlingEvent>> {
  const [event] = await view.some(events, [key]);
  if (!event) throw new StorageError('gone', phrase('This event has been deleted.'));
  return event;
}

/** One event as it stands, from within a `read` or a `change`. Fails if it has been deleted. */
export async function eventIn(view: Reader, key: string): Promise<EventProgress> {
  return withEventProgress(view, await storedEvent(view, key));
}

/** The readings that are under way, and began after the latest change, by the event's key. */
const readings = new Map<string, Promise<EventProgress>>();
leagueNews.listen(() => readings.clear());

/**
 * As `eventIn`, for a screen. After the first time it reads only the records that have changed, and
 * the parts of a page that ask together share one answer.
 */
export function readEvent(key: string): Promise<EventProgress> {
  const reading: Promise<EventProgress> =
    readings.get(key) ??
    readKept((records) => eventIn(records, key)).finally(() => {
      if (readings.get(key) === reading) readings.delete(key);
    });
  readings.set(key, reading);
  return reading;
}

/** One of an event's entries. Fails if it has been removed. */
export function entryIn({ entries }: EventRecords, key: string): StoredEntry {
  const entry = entries.find((one) => one.key === key);
  if (!entry) throw new StorageError('gone', phrase('This entry has been removed from the event.'));
  return entry;
}

/** Refuses what only an event that is still in qualifying allows. */
export function refuseIfClosed({ name, status }: BowlingEvent): void {
  if (status === 'closed')
    refuseIf(phrase(str`Qualifying for ${name} is closed. The desk can reopen it.`));
}

/** Refuses a score for an entry that never came. */
export function refuseIfNoShow(entry: StoredEntry): void {
  if (entry.status !== 'no-show') return;
  refuseIf(phrase(str`${entryName(entry)} is marked as a no-show. Bring the entry back in first.`));
}
