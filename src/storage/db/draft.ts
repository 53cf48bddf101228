import { phrase, str } from '../../language/phrase.ts';
import {
  decode,
  encode,
  type Collection,
  type Seen,
  type Stored,
  type Write,
} from './collection.ts';
import { envelope, type Envelope } from './envelope.ts';
import { StorageError } from './errors.ts';
import { newKey } from './keys.ts';
import { View } from './view.ts';

/** A write with the record that it is for. */
export interface RecordWrite extends Write {
  collection: Collection;
  after: Envelope;
}

interface PendingWrite extends RecordWrite {
  /** The version that must be stored now. Undefined where there must be no record. */
  expected: string | undefined;
  /** Whether the key was generated just now, so that no stored version needs to be checked. */
  fresh: boolean;
}

/** A transaction. Its writes are collected and then stored together, and its reads see them. */
export class Draft extends View {
  private readonly pending = new Map<string, PendingWrite>();
  private readonly stamp = newKey();
  private count = 0;

  /** Adds a record. Give a key only where two machines must arrive at the same one. */
  add<Data extends object>(collection: Collection<Data>, data: Data, key?: string): Stored<Data> {
    return this.put(collection, key, undefined, data);
  }

  /** Replaces the version that the record names. If that is no longer the latest, the change fails. */
  update<Data extends object>(collection: Collection<Data>, record: Stored<Data>): Stored<Data> {
    return this.put(collection, record.key, record.version, record);
  }

  /** Marks the version that was seen as deleted, and erases its data. */
  remove(collection: Collection, { key, version }: Seen): void {
    this.addWrite(collection, key, version, envelope(collection.format, undefined, this.next()));
  }

  /** Puts data under a key, in place of whatever version is there. Without data, deletes that. */
  async set<Data extends object>(
    collection: Collection<Data>,
    key: string,
    data: Data | undefined,
  ): Promise<void> {
    const before = await this.get(collection, key);
    if (before) this.remove(collection, before);
    if (data) this.add(collection, data, key);
  }

  /** Deletes every record whose key has a prefix. */
  async removeAll(collection: Collection, prefix: string): Promise<void> {
    for (const record of await this.all(collection, prefix)) this.remove(collection, record);
  }

  /** The record that a form saw. Fails if it has been changed or deleted since. */
  async current<Data extends object>(
    collection: Collection<Data>,
    seen: Seen,
  ): Promise<Stored<Data>> {
    return latestOf(seen, await this.get(collection, seen.key));
  }

  override async some<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]> {
    return this.amend(collection, await super.some(collection, keys), (key) => keys.includes(key));
  }

  override async all<Data extends object>(
    collection: Collection<Data>,
    prefix = '',
  ): Promise<Stored<Data>[]> {
    return this.amend(collection, await super.all(collection, prefix), (key) =>
      key.startsWith(prefix),
    );
  }

  /** Whether it is to write any record of a collection. */
  writesTo({ name }: Collection): boolean {
    return [...this.pending.values()].some(({ collection }) => collection.name === name);
  }

  /** For `change`: the writes, once every version that they name has been checked. */
  async checkedWrites(): Promise<RecordWrite[]> {
    const pending = [...this.pending.values()];
    const known = pending.filter((write) => !write.fresh);
    const addresses = known.map((write) => write.address);
    await this.store.hold?.(addresses);
    const values = await this.store.getMany(addresses);
    known.forEach((write, index) => {
      write.before = values[index];
      const { record, damage } = decode(write.collection, write.key, write.before);
      if (damage)
        throw new StorageError('damaged', phrase(str`A stored record is damaged. ${damage}`));
      if (record?.version !== write.expected) throw outOfDate(record);
    });
    return pending;
  }

  private put<Data extends object>(
    collection: Collection<Data>,
    given: string | undefined,
    seen: string | undefined,
    record: Data,
  ): Stored<Data> {
    const data = encode(collection, record);
    const [key, version] = [given ?? this.next(), this.next()];
    const format = collection.formatFor?.(data) ?? collection.format;
    this.addWrite(collection, key, seen, envelope(format, data, version), key !== given);
    return { ...data, key, version };
  }

  private addWrite(
    collection: Collection,
    key: string,
    expected: string | undefined,
    after: Envelope,
    fresh = false,
  ): void {
    const address = `${collection.name}/${key}`;
    const earlier = this.pending.get(address);
    if (earlier) {
      const drafted = earlier.after.deleted ? undefined : earlier.after;
      if (drafted?.version !== expected) throw outOfDate(drafted);
      earlier.after = after;
    } else {
      this.pending.set(address, { collection, key, address, after, expected, fresh });
    }
  }

  private amend<Data extends object>(
    collection: Collection<Data>,
    stored: Stored<Data>[],
    wanted: (key: string) => boolean,
  ): Stored<Data>[] {
    const records = new Map(stored.map((record) => [record.key, record]));
    for (const { collection: other, key, after } of this.pending.values()) {
      if (other.name !== collection.name || !wanted(key)) continue;
      const { record } = decode(collection, key, after);
      if (record) records.set(key, record);
      else records.delete(key);
    }
    return [...records.values()];
  }

  /**
   * A new key or version. They sort in the order made, so records added together keep their order.
   */
  private next(): string {
    return this.stamp + (this.count++).toString(36).padStart(4, '0');
  }
}

/** The record as it is now, if that is still the version that was seen. Fails otherwise. */
export function latestOf<Record extends Seen>(seen: Seen, record: Record | undefined): Record {
  if (record?.version === seen.version) return record;
  throw outOfDate(record);
}

function outOfDate(latest: object | undefined): StorageError {
  return latest
    ? new StorageError(
        'stale',
        phrase('This was changed elsewhere in the meantime. Look at it again, then retry.'),
      )
    : new StorageError('gone', phrase('This has been deleted in the meantime.'));
}
