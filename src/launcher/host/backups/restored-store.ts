import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { phrase } from '../../../language/phrase.ts';
import type { CentrePreview } from '../../../league/backup/automatic.ts';
import { BackupReader } from '../../../league/backup/backup-reader.ts';
import { collectionOf, databaseOf, type Database } from '../../../league/centre/centre.ts';
import { Problem } from '../../problem.ts';
import { Documents } from '../store/documents.ts';
import { newHash, type Body } from '../store/incoming.ts';
import { Sqlite } from '../store/sqlite.ts';
import { overwrite } from '../store/writes.ts';
import { restoredDoc, type RestoredDoc } from './restored-doc.ts';

const NAMES: readonly Database[] = ['league', 'games'];

/**
 * The restored records are numbered from this far past the centre's last change. That leaves room for
 * all that lanes write meanwhile to keep its numbers, so a machine that is following the changes misses none.
 */
const ROOM = 1e9;

type Counts = CentrePreview['current'];

/** How far the centre's own changes have been copied, in each database. */
export type Copied = Record<Database, number>;

/** What a backup has been made into. */
export interface Prepared {
  preview: CentrePreview;
  copied: Copied;
}

/** One of the two stores of a restore. */
interface Store extends Record<Database, Documents> {
  sqlite: Sqlite;
}

/** The store that is to take the centre's place: a backup's records, under all that the centre holds. */
export class RestoredStore {
  private readonly centre: Store;
  private readonly next: Store;

  constructor(centreFile: string, nextFile: string) {
    this.centre = open(centreFile);
    this.next = open(nextFile);
    for (const name of NAMES) this.next[name].views.install();
  }

  /** Fills it. The centre is only read. */
  prepare(backup: string, signal: AbortSignal, report: (share: number) => void): Promise<Prepared> {
    return this.next.sqlite.fill(async () => {
      const copied = { league: 0, games: 0 };
      for (const name of NAMES) {
        const next = this.next[name];
        next.setTotals({ seq: this.centre[name].totals().seq + ROOM, live: 0, deleted: 0 });
        while (next.views.needsRebuild) next.views.rebuildSome();
      }
      const current: Counts = { players: 0, teams: 0, games: 0 };
      const held = new Set<string>();
      for (const name of NAMES) {
        for (const page of this.centre[name].pagesSince(0)) {
          for (const { id, leaves } of page) {
            if (collectionOf(id) === 'players') held.add(id);
            if (leaves.some(isThere)) count(current, id, 1);
          }
          copied[name] = this.copy(name, page, copied[name]);
          await nextTurn(undefined, { signal });
        }
      }
      const preview = await this.load(backup, current, held, signal, report);
      return { preview, copied };
    });
  }

  /**
   * Copies what the centre has taken in since `prepare`, and its logins. The checkpoints stay behind,
   * which tells a desk that holds only recent history to start afresh rather than fetch every game.
   */
  catchUp(copied: Copied): void {
    const { centre, next } = this;
    next.sqlite.transaction(() => {
      for (const name of NAMES) {
        for (const page of centre[name].pagesSince(copied[name])) this.copy(name, page, 0);
      }
      next.sqlite.run('DELETE FROM logins');
      for (const row of centre.sqlite.rows<string[]>('SELECT * FROM logins')) {
        next.sqlite.run('INSERT INTO logins VALUES (?, ?, ?)', ...row);
      }
    });
  }

  close(): void {
    this.centre.sqlite.close();
    this.next.sqlite.close();
  }

  /** `held` has the ids of the centre's players. */
  private async load(
    backup: string,
    current: Counts,
    held: ReadonlySet<string>,
    signal: AbortSignal,
    report: (share: number) => void,
  ): Promise<CentrePreview> {
    const { size } = await stat(backup);
    const reader = new BackupReader(createReadStream(backup), size);
    // One revision's name serves for all, since names are compared only within a document.
    const [incoming, hash] = [{ ...current }, newHash()];
    let [damaged, isSameLeague, percent] = [0, !current.players, 0];
    for await (const entries of reader.pages()) {
      signal.throwIfAborted();
      const docs = entries.flatMap(([address, value]) => restoredDoc(address, value) ?? []);
      damaged += docs.filter(({ isDamaged }) => isDamaged).length;
      isSameLeague ||= docs.some(({ id }) => held.has(id));
      for (const name of NAMES) {
        const its = docs.filter(({ id }) => databaseOf(id) === name);
        if (its.length > 0) this.add(name, its, hash, incoming);
      }
      const reached = Math.floor((100 * reader.bytesRead) / size);
      if (reached > percent) report((percent = reached) / 100);
    }
    if (isSameLeague) return { made: Number(reader.made), current, incoming, damaged };
    throw new Problem(
      phrase(
        'The centre has players, and none of them is in this backup, so two leagues would be mixed. If they are the sample league’s, remove that first.',
      ),
    );
  }

  private add(name: Database, docs: readonly RestoredDoc[], hash: string, counts: Counts): void {
    const next = this.next[name];
    for (const { id, body } of docs) if (isThere(body)) count(counts, id, 1);
    for (const { id, body } of next.addFirsts(docs, hash)) {
      const stored = next.find(id);
      // What the centre holds stays. Of two records in the file, the later counts.
      const isCentres = this.centre[name].find(id) !== undefined;
      const dropped = isCentres ? body : stored && next.revision(stored);
      if (dropped && isThere(dropped)) count(counts, id, -1);
      if (!isCentres) overwrite(next, id, body);
    }
  }

  /** Gives the number of the last change. A document that has changed again comes in a later page. */
  private copy(name: Database, page: readonly { id: string; seq: number }[], last: number): number {
    const [centre, next] = [this.centre[name], this.next[name]];
    for (const { id } of page) {
      const stored = centre.find(id);
      const leaves = stored && centre.leavesOf(stored);
      if (!leaves) continue;
      const restored = next.find(id);
      if (restored) next.forget(restored);
      next.add(id, undefined, leaves, stored.seq);
    }
    return page.at(-1)?.seq ?? last;
  }
}

function open(file: string): Store {
  const sqlite = new Sqlite(file);
  return { sqlite, league: new Documents(sqlite, 'league'), games: new Documents(sqlite, 'games') };
}

function isThere({ record, _deleted }: Body): boolean {
  return !_deleted && record !== undefined && !(Object(record) as { deleted?: true }).deleted;
}

function count(counts: Counts, id: string, change: number): void {
  const name = collectionOf(id);
  counts[name] = (Object.hasOwn(counts, name) ? Number(counts[name]) : 0) + change;
}
