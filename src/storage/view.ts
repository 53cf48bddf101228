import { farHistory, getMany, pagesOf, type Entry } from './bulk.ts';
import { isBundled, readBundled } from './bundles.ts';
import { decode, type Collection, type Stored } from './collection.ts';
import { shelfOf } from './generation.ts';
import { GAMES } from './lane.ts';
import { setAside } from './set-aside.ts';
import type { Shelf } from './shelf.ts';

/** The league, held still. Every record is checked; deleted and damaged ones are not seen. */
export class View {
  readonly shelf: Shelf;

  constructor(readonly generation: string) {
    this.shelf = shelfOf(generation);
  }

  async get<Data extends object>(
    collection: Collection<Data>,
    key: string,
  ): Promise<Stored<Data> | undefined> {
    return (await this.some(collection, [key]))[0];
  }

  /** The records that exist among these keys. A centre's lane asks the server for others' games. */
  async some<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    const held = await this.held(collection, keys);
    const far = collection.name === GAMES.name && (await farHistory(this.shelf));
    if (!far || held.length === keys.length) return held;
    const records = new Map(held.map((record) => [record.key, record]));
    const missing = keys.filter((key) => !records.has(key));
    const values = await far.games(missing.map((key) => `${collection.name}/${key}`));
    missing.forEach((key, index) => {
      const { record } = decode(collection, key, values[index]);
      if (record) records.set(key, record);
    });
    return keys.flatMap((key) => records.get(key) ?? []);
  }

  /** As `some`, but only what is on this machine. */
  async held<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    const addresses = keys.map((key) => `${collection.name}/${key}`);
    const values = await getMany(this.shelf, addresses);
    const entries = addresses.map((address, index): Entry => [address, values[index]]);
    return this.check(collection, entries);
  }

  /** A whole collection in key order, or the part whose keys have a prefix. */
  async all<Data extends object>(
    collection: Collection<Data>,
    prefix = '',
  ): Promise<Stored<Data>[]> {
    if (!isBundled(collection, prefix)) return this.stored(collection, prefix);
    return readBundled(this.generation, collection, prefix, (part) =>
      this.stored(collection, part),
    );
  }

  private async stored<Data extends object>(
    collection: Collection<Data>,
    prefix: string,
  ): Promise<Stored<Data>[]> {
    const records: Stored<Data>[] = [];
    for await (const page of pagesOf(this.shelf, `${collection.name}/${prefix}`)) {
      records.push(...(await this.check(collection, page)));
    }
    return records;
  }

  private async check<Data extends object>(
    collection: Collection<Data>,
    entries: readonly Entry[],
  ): Promise<Stored<Data>[]> {
    // All are decoded before any is moved, so that a newer league is refused untouched.
    const decoded = entries.map(([address, value]) => {
      const key = address.slice(collection.name.length + 1);
      return { address, value, ...decode(collection, key, value) };
    });
    for (const { address, value, damage } of decoded) {
      if (damage) await setAside(this.shelf, { address, reason: damage, value });
    }
    return decoded.flatMap(({ record }) => record ?? []);
  }
}
