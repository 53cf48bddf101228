import { phrase } from '../../../language/phrase.ts';
import { DATABASES, type Database } from '../../../league/centre/centre.ts';
import { addressOf } from '../../../league/centre/document.ts';
import { winnerFirst, type Revision } from '../../../league/centre/winner.ts';
import type { Entry } from '../../backups/write-backup.ts';
import { Problem } from '../../problem.ts';
import { askBackend, winnersOf, type Changes } from '../ask-backend.ts';
import { Front } from '../couch/front.ts';
import { readState, type FrontSettings } from '../couch/state.ts';
import { Documents } from '../store/documents.ts';
import { Sqlite } from '../store/sqlite.ts';
import { StoreFiles } from '../store/store-files.ts';

const PAGE = 500;

type Winners = [id: string, winner: Revision | undefined][];

/**
 * A centre's league as its desk would show it, in the order of writing. A record that changes
 * meanwhile comes again, and in a backup the later of two counts.
 */
export async function* centreLeague(folder: string): AsyncGenerator<Entry[]> {
  const files = new StoreFiles(folder);
  const place = (): string => JSON.stringify([readState(folder).front, files.current]);
  const [{ front }, before] = [readState(folder), place()];
  for await (const page of front ? fromCouchDb(front) : fromStore(files.current)) {
    const records = page.filter(([id]) => !id.startsWith('_'));
    yield records.map(([id, winner]) => [addressOf(id), winner?.record]);
  }
  // A move erases the store that it leaves, and part of a league must not pass for all of it.
  if (place() !== before) throw new Problem(phrase('The centre was moved or restored meanwhile.'));
}

/** Each page is a reading of its own, since a long one would keep a quit game in the store's log. */
function* fromStore(file: string): Generator<Winners> {
  const sqlite = new Sqlite(file);
  try {
    for (const name of Object.keys(DATABASES) as Database[]) {
      for (const page of new Documents(sqlite, name).pagesSince(0)) {
        yield page.map(({ id, leaves }) => [
          id,
          winnerFirst(leaves.filter(({ _deleted }) => !_deleted))[0],
        ]);
      }
    }
  } finally {
    sqlite.close();
  }
}

async function* fromCouchDb(settings: FrontSettings): AsyncGenerator<Winners> {
  const couch = new Front(settings);
  try {
    for (const database of Object.values(DATABASES)) {
      for (let since = '0'; ;) {
        const query = { style: 'all_docs', limit: String(PAGE), since };
        const changes = await askBackend<Changes>(couch, `${database}/_changes`, query);
        yield [...(await winnersOf(couch, database, changes.results))];
        if (changes.results.length < PAGE) break;
        since = String(changes.last_seq);
      }
    }
  } finally {
    await couch.close();
  }
}
