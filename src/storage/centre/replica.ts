import PouchDB from 'pouchdb-browser';
import { phrase } from '../../language/phrase.ts';
import { databaseOf, type Role, type Database } from '../../league/centre/centre.ts';
import { refuseIf, StorageError, defineTopic, type Entry } from '../db/index.ts';
import { notificationFor } from './collections.ts';
import { addressOf, idOf, isOpen, revised, type Doc } from './doc.ts';
import { checkWrite, gameMoved, whyNotReplicable } from './write-checks.ts';
import { winnerFirst } from '../../league/centre/winner.ts';

/** This machine's replica has changed: by a write of its own to these databases, or by receiving. */
export const replicaNews = defineTopic<{ wrote: Database[] } | { received: true }>('centre');

const PAGE = 1000;
const WITH_CONFLICTS = { include_docs: true, conflicts: true };

/**
 * This machine's replica of the centre's records. They are all in one PouchDB, so that a change is
 * one transaction, and are split between the server's two databases only as they are sent.
 */
export class Replica {
  readonly pouch: PouchDB<Doc>;

  constructor(
    readonly name: string,
    readonly generation: string,
    readonly login: string,
    readonly role: Role,
  ) {
    // Compaction leaves no earlier revision on this disk, and so nothing of a game that was quit.
    this.pouch = new PouchDB(name, { auto_compaction: true, deterministic_revs: false });
  }

  /**
   * Each document's live revisions, winner first: one, or several if in conflict, or none if erased.
   */
  async revisions(ids: readonly string[]): Promise<Doc[][]> {
    if (ids.length === 0) return [];
    const { rows } = await this.pouch.allDocs({ keys: [...ids], ...WITH_CONFLICTS });
    return Promise.all(rows.map((row) => this.revisionsOf(row.doc)));
  }

  /** As `revisions`, for a document that was read with `conflicts`. */
  async revisionsOf(shown: Doc | null | undefined): Promise<Doc[]> {
    if (!shown || shown._deleted) return [];
    const { _conflicts: revs, ...doc } = shown;
    if (!revs) return [doc];
    return winnerFirst((await this.leaves(doc._id)).filter(({ _deleted }) => !_deleted));
  }

  /** The latest revision on each branch of a document, erased ones too. */
  async leaves(id: string): Promise<Doc[]> {
    const found = await this.pouch.get(id, { open_revs: 'all' }).catch((error: Error) => {
      if (error.name === 'not_found') return [];
      throw error;
    });
    return found.flatMap(({ ok }) => ok ?? []);
  }

  /** Those of some ids of which the replica has no revision, not even an erased one. */
  async lacking(ids: readonly string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const { rows } = await this.pouch.allDocs({ keys: [...ids] });
    return rows.flatMap(({ key, value }) => (value ? [] : key));
  }

  /** A `_local` document, which is never sent. */
  local<Note>(id: string): Promise<Note | undefined> {
    return this.pouch.get<Note>(id).catch((error: Error) => {
      if (error.name === 'not_found') return undefined;
      throw error;
    });
  }

  /** The `moves` with which the desk outranks every revision of a game so far, erased ones too. */
  async nextMove(id: string): Promise<number> {
    return Math.max(0, ...(await this.leaves(id)).map(({ moves = 0 }) => moves)) + 1;
  }

  async getMany(addresses: readonly string[]): Promise<unknown[]> {
    return (await this.revisions(addresses.map(idOf))).map(([doc]) => doc?.record);
  }

  async *pagesOf(prefix: string, after?: string): AsyncGenerator<Entry[]> {
    const from = prefix && idOf(prefix);
    for (let startkey = after ? `${idOf(after)}\0` : from; ;) {
      const range = { startkey, endkey: `${from}\uffff`, limit: PAGE };
      const { rows } = await this.pouch.allDocs({ ...range, ...WITH_CONFLICTS });
      const ours = rows.filter(({ id }) => !id.startsWith('_'));
      const revisions = await Promise.all(ours.map(({ doc }) => this.revisionsOf(doc)));
      yield revisions.flatMap(([doc]): Entry[] => (doc ? [[addressOf(doc._id), doc.record]] : []));
      if (rows.length < PAGE) return;
      startkey = `${rows.at(-1)?.id}\0`;
    }
  }

  /**
   * Writes all or none. The caller holds the league's or the lane's lock, which keeps the inbox out.
   */
  async setMany(entries: readonly Entry[]): Promise<void> {
    const revisions = await this.revisions(entries.map(([address]) => idOf(address)));
    const docs: Doc[] = [];
    for (const [index, [address, value]] of entries.entries()) {
      const before = revisions[index]?.[0];
      if (!before && value === undefined) continue;
      const doc = revised(idOf(address), before, value, this.login);
      refuseIf(whyNotReplicable(value));
      checkWrite(this, before, doc);
      docs.push(doc);
      if (!before?.lane || doc.lane === this.login) continue;
      // The desk may write any game, but an ordinary save must not overwrite a lane's balls.
      if (isOpen(before) && !doc.record?.deleted) throw gameMoved(before);
      // The higher count is how the lane tells the desk's correction from its own revision.
      if (doc.results) doc.moves = await this.nextMove(doc._id);
      if (isOpen(before) || doc.results) docs.push(notificationFor(before.lane, doc));
    }
    for (const { _id } of docs.filter((doc) => !doc._rev && isOpen(doc))) {
      if ((await this.leaves(_id)).some(({ standIn }) => standIn)) {
        throw new StorageError('gone', phrase('The desk has moved or ended this game.'));
      }
    }
    await this.write(docs);
  }

  /** Stores revisions as they are given, and has them sent. */
  async write(docs: readonly Doc[]): Promise<void> {
    if (docs.length === 0) return;
    const outcomes = await this.pouch.bulkDocs([...docs]).catch(rethrow);
    const wrote = [...new Set(docs.flatMap(({ _id }) => databaseOf(_id) ?? []))];
    replicaNews.announce({ wrote });
    if (outcomes.some((outcome) => 'error' in outcome)) {
      throw new StorageError('stale', phrase('This was changed elsewhere in the meantime.'));
    }
  }
}

/** PouchDB wraps the browser's errors in its own, and keeps only their names. */
function rethrow(error: Error & { reason?: string }): never {
  const isFull = [error.name, error.message, error.reason].includes('QuotaExceededError');
  // Not translated: `asStorageError` goes by the name, and gives its own reason.
  throw isFull ? new DOMException('No room', 'QuotaExceededError') : error;
}
