import type { Collection, Reader, Stored } from './records.ts';

/** Records in memory. Each is read only once, until its keeper is told that it has changed. */
export class KeptRecords {
  /** By address. A record that is absent, deleted or damaged is kept as `undefined`. */
  readonly #records = new Map<string, object | undefined>();
  /** The keys under each prefix of addresses that has been listed. */
  readonly #lists = new Map<string, Set<string>>();

  /** A reader that asks `source` only for what is not kept. Its records must not be altered. */
  over(source: Reader): Reader {
    return {
      some: (collection, keys) => this.some(source, collection, keys),
      all: (collection, prefix = '') => this.all(source, collection, prefix),
    };
  }

  /** Notes that the record at an address has changed. False if nothing that was read is affected. */
  forget(address: string): boolean {
    const lists = [...this.#lists].filter(([start]) => address.startsWith(start));
    for (const [, keys] of lists) keys.add(address.slice(address.indexOf('/') + 1));
    return this.#records.delete(address) || lists.length > 0;
  }

  /** Notes that any record of these collections may have changed or, without them, any at all. */
  forgetAll(collections?: readonly string[]): void {
    const starts = collections?.map((name) => `${name}/`) ?? [''];
    for (const kept of [this.#records, this.#lists]) {
      for (const address of kept.keys()) {
        if (starts.some((start) => address.startsWith(start))) kept.delete(address);
      }
    }
  }

  private async some<Data extends object>(
    source: Reader,
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    const found: Stored<Data>[] = [];
    const missing: string[] = [];
    for (const key of keys) {
      const address = `${collection.name}/${key}`;
      const record = this.#records.get(address) as Stored<Data> | undefined;
      if (record) found.push(record);
      else if (!this.#records.has(address)) missing.push(key);
    }
    if (missing.length === 0) return found;

    this.keep(collection, missing, await source.some(collection, missing));
    // Others may have been forgotten in the meantime.
    return this.some(source, collection, keys);
  }

  private async all<Data extends object>(
    source: Reader,
    collection: Collection<Data>,
    prefix: string,
  ): Promise<Stored<Data>[]> {
    const start = `${collection.name}/${prefix}`;
    let keys = this.#lists.get(start);
    if (!keys) {
      const records = await source.all(collection, prefix);
      this.keep(collection, [], records);
      this.#lists.set(start, (keys = new Set(records.map(({ key }) => key))));
    }
    return this.some(source, collection, [...keys].sort());
  }

  private keep({ name }: Collection, asked: readonly string[], found: Stored<object>[]): void {
    for (const key of asked) this.#records.set(`${name}/${key}`, undefined);
    for (const record of found) this.#records.set(`${name}/${record.key}`, record);
  }
}
