import { phrase } from '../../language/phrase.ts';
import { NEWER_BACKUP } from '../../league/backup/backup-file.ts';
import { BackupReader } from '../../league/backup/backup-reader.ts';
import { collectionOf } from '../../league/centre/centre.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Stored } from '../../league/records.ts';
// Imported for their definitions, by which `checkRecord` checks their records.
import '../../league/events/records.ts';
import '../../league/roster/collections.ts';
import '../../league/seasons/records/collections.ts';
import '../../league/tournaments/records.ts';
import { asideEntry, StorageError, storeOf, type Entry } from '../db/index.ts';
import { GAMES, IndexBuilder } from '../games/index.ts';
import { checkRecord, countsOf, noRecords, tally, type Counts } from './records.ts';
import { withStaysEnded } from '../../league/visits/ended-stays.ts';

/** How many records go into one transaction, unless they are large. A lane's save waits behind it. */
const BATCH = 1000;
const BATCH_BYTES = 1e6;
const FILE_PIECE = 1e6;

/** What a backup turned out to hold. */
export interface Unpacked {
  made: Date;
  incoming: Counts;
  /** How many of the file's records are damaged, and are set aside. */
  damaged: number;
}

/**
 * Checks a backup and writes it into an unused generation, in the worker. Each batch is read and
 * checked while the one before it is being written. `formats` has each collection's newest format.
 */
export async function unpack(
  file: Blob,
  generation: string,
  formats: ReadonlyMap<string, number>,
  onProgress: (share: number) => void,
): Promise<Unpacked> {
  const store = await storeOf(generation);
  const reader = new BackupReader(piecesOf(file), file.size);
  const isNewer = ([address, value]: Entry): boolean =>
    Number((Object(value) as { format?: unknown }).format) >
    (formats.get(collectionOf(address)) ?? Infinity);
  const index = new IndexBuilder(generation);
  const games: Stored<GameRecord>[] = [];
  let incoming = noRecords();
  let [damaged, hasNewer, writing] = [0, false, Promise.resolve()];

  const checked = ([address, value]: Entry): Entry => {
    const { record, damage: reason } = checkRecord(address, value);
    if (record && collectionOf(address) === GAMES.name) games.push(record as Stored<GameRecord>);
    if (reason) damaged++;
    else tally(incoming, [address, value]);
    return reason
      ? asideEntry({ address, reason, value })
      : [address, withStaysEnded(address, value)];
  };
  for await (const batch of batchesOf(reader)) {
    // Damage can look like a newer format, so the file is still read to its end.
    hasNewer ||= batch.some(isNewer);
    if (hasNewer) continue;
    const earlier = writing;
    writing = store.setMany(batch.map(checked));
    // Its failure is met at the next batch, or at the end.
    writing.catch(() => undefined);
    await Promise.all([earlier, index.add(games.splice(0))]);
    onProgress(reader.bytesRead / file.size);
  }
  await writing;
  if (hasNewer) throw new StorageError('newer', NEWER_BACKUP);
  // A host's backup repeats a record that changed while it was being made. The counts and the index
  // have then had it twice, so the index is left for the first query to build.
  if ((await store.count?.()) === reader.found.count) await index.finish();
  else incoming = await countsOf(store.pagesOf(''));
  return { made: reader.made as Date, incoming, damaged };
}

async function* batchesOf(reader: BackupReader): AsyncGenerator<Entry[]> {
  let [batch, from]: [Entry[], number] = [[], 0];
  for await (const page of reader.pages()) {
    for (const entry of page) {
      batch.push(entry);
      if (batch.length < BATCH && reader.bytesRead - from < BATCH_BYTES) continue;
      yield batch;
      [batch, from] = [[], reader.bytesRead];
    }
  }
  yield batch;
}

async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for (let at = 0; at < file.size; at += FILE_PIECE) {
    const piece = file.slice(at, at + FILE_PIECE);
    yield new Uint8Array(await piece.arrayBuffer().catch(unreadable));
  }
}

function unreadable(): never {
  const why = phrase(
    'This file could not be read. If it is on a stick, plug that in and choose it again.',
  );
  throw new StorageError('not-a-backup', why);
}
