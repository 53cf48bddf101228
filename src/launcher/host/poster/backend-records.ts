import { DATABASES } from '../../../league/centre/centre.ts';
import { winnerFirst, type Revision } from '../../../league/centre/winner.ts';
import {
  decodeRecord,
  isNewer,
  type Collection,
  type Reader,
  type Stored,
} from '../../../league/records.ts';
import { Problem } from '../../problem.ts';

/** `askBackend`, without its first argument. */
export type Ask = (path: string, query: Record<string, string>, body?: object) => Promise<unknown>;

/** Few enough that a lane's ball does not wait behind them. */
const [RECORDS_A_CALL, IDS_A_CALL] = [50, 250];
const ALL_DOCS = `${DATABASES.league}/_all_docs`;

interface Rows {
  rows: { key: string; doc?: (Revision & { _conflicts?: string[] }) | null }[];
}

interface Fetched {
  results: { docs: { ok?: Revision }[] }[];
}

/** Reads the league's records from the host's backend, a few at a time. */
export class BackendRecords implements Reader {
  constructor(private readonly ask: Ask) {}

  async some<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    const addresses = keys.map((key) => `${collection.name}/${key}`);
    const records: Stored<Data>[] = [];
    for (let at = 0; at < addresses.length; at += RECORDS_A_CALL) {
      records.push(...(await this.fetch(collection, addresses.slice(at, at + RECORDS_A_CALL))));
    }
    return records;
  }

  async all<Data extends object>(
    collection: Collection<Data>,
    prefix = '',
  ): Promise<Stored<Data>[]> {
    const addresses = await this.list(`${collection.name}/${prefix}`);
    const keys = [...addresses].sort().map((address) => address.slice(collection.name.length + 1));
    return this.some(collection, keys);
  }

  private async list(start: string): Promise<Set<string>> {
    const addresses = new Set<string>();
    const range = { endkey: JSON.stringify(`${start}\ufff0`), limit: String(IDS_A_CALL) };
    for (let from = start; ;) {
      const startkey = JSON.stringify(from);
      const { rows } = (await this.ask(ALL_DOCS, { ...range, startkey })) as Rows;
      for (const { key } of rows) addresses.add((from = key));
      if (rows.length < IDS_A_CALL) return addresses;
    }
  }

  private async fetch<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    const records: Stored<Data>[] = [];
    const query = { include_docs: 'true', conflicts: 'true' };
    const { rows } = (await this.ask(ALL_DOCS, query, { keys })) as Rows;
    for (const { key: address, doc } of rows) {
      const stored = doc ? (await this.winner(doc, doc._conflicts)).record : undefined;
      if (isNewer(collection, stored)) {
        throw new Problem('The league was saved by a newer version of UWOBowl. Update the host.');
      }
      const key = address.slice(collection.name.length + 1);
      const { record } = decodeRecord(collection, key, stored);
      if (record) records.push(record);
    }
    return records;
  }

  /** The revision that the screens show, which is not always the one that the server gives. */
  private async winner(doc: Revision, conflicts: readonly string[] = []): Promise<Revision> {
    if (conflicts.length === 0) return doc;
    const docs = conflicts.map((rev) => ({ id: doc._id, rev }));
    const { results } = (await this.ask(`${DATABASES.league}/_bulk_get`, {}, { docs })) as Fetched;
    const others = results.flatMap((result) => result.docs).flatMap(({ ok }) => ok ?? []);
    return winnerFirst([doc, ...others])[0] ?? doc;
  }
}
