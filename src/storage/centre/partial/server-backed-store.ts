import type { Wording } from '../../../language/phrase.ts';
import { databaseOf, type Database } from '../../../league/centre/centre.ts';
import { withPrefix, type IdRange } from '../../../league/centre/id-ranges.ts';
import { sumOf } from '../../../league/lists.ts';
import { asStorageError, inSlices, type Entry, type RecordStore } from '../../db/index.ts';
import { addressOf, idOf } from '../doc.ts';
import type { Replica } from '../replica.ts';
import { askServer } from './ask-server.ts';
import { inLots, keepRevisions, revisionsLacking } from './fetch.ts';
import { BOTH, databasesLacking, type Holdings } from './holdings.ts';
import { mergedPages } from './merged-pages.ts';

/**
 * The whole centre, as a partial replica sees it. What the replica holds counts, whether it has been
 * sent or not, and the rest is read from the server without being kept. Writes need the league's lock.
 */
export class ServerBackedStore implements RecordStore {
  readonly name: string;
  readonly writesAtomically = true;
  readonly replicates = true;
  readonly whyNotReplaceable?: Wording;

  constructor(
    private readonly held: RecordStore,
    readonly replica: Replica,
    readonly holdings: Holdings,
  ) {
    this.name = held.name;
    this.whyNotReplaceable = held.whyNotReplaceable;
  }

  async mayAdd(key: string): Promise<boolean> {
    return (await this.held.mayAdd?.(key)) ?? true;
  }

  async get(key: string): Promise<unknown> {
    return (await this.getMany([key]))[0];
  }

  set(key: string, value: unknown): Promise<void> {
    return this.setMany([[key, value]]);
  }

  async getMany(keys: readonly string[]): Promise<unknown[]> {
    const theirs = new Map<string, unknown>();
    for (const [database, lacking] of await this.lacking(keys)) {
      await inSlices(lacking, async (ids) => {
        const docs = await askServer((server) => server.docs(database, ids));
        for (const doc of docs) if (doc) theirs.set(addressOf(doc._id), doc.record);
      });
    }
    const ours = await this.held.getMany(keys);
    return keys.map((key, at) => ours[at] ?? theirs.get(key));
  }

  async setMany(entries: readonly Entry[]): Promise<void> {
    await this.hold(entries.map(([key]) => key));
    await this.held.setMany(entries);
  }

  async hold(keys: readonly string[]): Promise<void> {
    const { replica } = this;
    for (const [database, lacking] of await this.lacking(keys)) {
      for (const lot of inLots(lacking)) {
        const docs = await askServer((server) => revisionsLacking(replica, server, database, lot));
        await keepRevisions(replica, docs).catch(rethrow);
      }
    }
  }

  async *pagesOf(prefix: string, after?: string): AsyncGenerator<Entry[]> {
    const range = withPrefix(prefix && idOf(prefix));
    const rest: IdRange = after ? [idOf(after), range[1]] : range;
    const theirs = databasesLacking(this.holdings, range).map((one) => this.pagesAt(one, rest));
    const sources = [this.held.pagesOf(prefix, after), ...theirs];
    for await (const page of mergedPages(sources, ([address]) => idOf(address))) {
      yield page.filter(([address]) => address !== after);
    }
  }

  async stampsBetween(from: string, to: string): Promise<[string, string][]> {
    const range: IdRange = [idOf(from), idOf(to)];
    const stamps: [string, string][] = [];
    for (const database of databasesLacking(this.holdings, range)) {
      for (let rest: IdRange | undefined = range; rest;) {
        const part: IdRange = rest;
        const page = await askServer((server) => server.range(database, part, false));
        const lacking = new Set(await this.replica.lacking(page.rows.map(({ id }) => id)));
        for (const { id, value } of page.rows) {
          if (lacking.has(id)) stamps.push([addressOf(id), JSON.stringify(value)]);
        }
        rest = page.rest;
      }
    }
    const ours = await this.held.stampsBetween(from, to);
    return [...new Map([...stamps, ...ours])].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** The server counts only whole databases. */
  count(prefix = ''): Promise<number> {
    const databases = BOTH.filter((one) => !prefix || one === databaseOf(prefix));
    return askServer(async (server) => {
      const infos = await Promise.all(databases.map((one) => server.info(one)));
      return sumOf(infos, (info) => info.doc_count);
    });
  }

  destroy(): Promise<void> {
    return this.held.destroy();
  }

  /** Of some addresses, the ids that only the server can tell of, by database. */
  private async lacking(keys: readonly string[]): Promise<[Database, string[]][]> {
    const isUnsure = (id: string): boolean =>
      databasesLacking(this.holdings, [id, `${id}\0`]).length > 0;
    const ids = await this.replica.lacking(keys.map(idOf).filter(isUnsure)).catch(rethrow);
    return BOTH.map((database) => [database, ids.filter((id) => databaseOf(id) === database)]);
  }

  /**
   * A record that the replica holds is given as it is there, and not left out: it may have arrived
   * after the replica's own page was read.
   */
  private async *pagesAt(database: Database, range: IdRange): AsyncGenerator<Entry[]> {
    for (let rest: IdRange | undefined = range; rest;) {
      const part: IdRange = rest;
      const page = await askServer((server) => server.range(database, part, true));
      const values = new Map(page.rows.map(({ id, doc }) => [id, doc?.record as unknown]));
      const lacking = new Set(await this.replica.lacking([...values.keys()]).catch(rethrow));
      const held = [...values.keys()].filter((id) => !lacking.has(id));
      const ours = await this.held.getMany(held.map(addressOf));
      held.forEach((id, at) => values.set(id, ours[at]));
      yield [...values].flatMap(([id, value]): Entry[] =>
        value === undefined ? [] : [[addressOf(id), value]],
      );
      rest = page.rest;
    }
  }
}

function rethrow(error: unknown): never {
  throw asStorageError(error);
}
