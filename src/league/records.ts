import * as v from 'valibot';

// How a record is stored and read back, whoever holds it: a browser's storage, or the host.

/** A kind of record. Define one in the file of the feature that uses it; nothing lists them all. */
export interface Collection<Data extends object = object> {
  /** Lower-case letters and hyphens. Stored with every record, so it never changes. */
  name: string;
  /** One more than the number of migrations. */
  format: number;
  schema: v.GenericSchema<unknown, Data>;
  migrations: readonly ((older: never) => unknown)[];
  /** Whether a machine may keep a digest of it, which every write must then drop. */
  digested?: true;
  /** The format to store a record in, where an older one holds all of it. The newest unless set. */
  formatFor?(data: Data): number;
}

/** Names one version of one record: what a form saw, and must hand back to save or delete it. */
export interface Seen {
  key: string;
  version: string;
}

/** A record as it is read. `Data` may have no `key` or `version` of its own. */
export type Stored<Data> = Data & Seen;

/** The collections whose code has loaded, by name. */
export const knownCollections = new Map<string, Collection>();

/**
 * Defines a collection. Its data must survive JSON, for backups. `migrations[0]` turns format 1
 * into format 2, and so on; they run on every read of an older record.
 */
export function defineCollection<Data extends object>(definition: {
  name: string;
  schema: v.GenericSchema<unknown, Data>;
  migrations?: readonly ((older: never) => unknown)[];
  digested?: true;
  formatFor?(data: Data): number;
}): Collection<Data> {
  const { name, migrations = [] } = definition;
  if (!/^[a-z][a-z-]*$/.test(name)) {
    throw new Error(`A collection’s name is lower-case letters and hyphens, unlike “${name}”.`);
  }
  const collection = { ...definition, migrations, format: migrations.length + 1 };
  knownCollections.set(name, collection);
  return collection;
}

/** The envelope that wraps every stored record, whatever its collection. */
export const envelopeSchema = v.object({
  /** The collection's format when the record was written. */
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** An opaque token that differs after every save, by which a stale save is detected. */
  version: v.string(),
  /** A tombstone: the record was deleted, and its data is gone. */
  deleted: v.optional(v.literal(true)),
  data: v.optional(v.unknown()),
});

/** A stored value, checked. With neither a record nor damage, it is absent or deleted. */
export interface Decoded<Data> {
  record?: Stored<Data>;
  damage?: string;
}

/** Reads records, leaving out deleted and damaged ones. A `View` of a browser's storage is one. */
export interface Reader {
  /** The records that exist among these keys. */
  some<Data extends object>(
    collection: Collection<Data>,
    keys: readonly string[],
  ): Promise<Stored<Data>[]>;
  /** A whole collection in key order, or the part whose keys have a prefix. */
  all<Data extends object>(collection: Collection<Data>, prefix?: string): Promise<Stored<Data>[]>;
}

/** Whether a later release wrote a stored value. */
export function isNewer({ format }: Collection, stored: unknown): boolean {
  return Number((Object(stored) as { format?: unknown }).format) > format;
}

/** Migrates and checks a stored value that is not `isNewer`. */
export function decodeRecord<Data extends object>(
  collection: Collection<Data>,
  key: string,
  stored: unknown,
): Decoded<Data> {
  if (stored === undefined) return {};
  try {
    const { format, version, deleted, data } = v.parse(envelopeSchema, stored);
    if (deleted) return {};
    const migrated = collection.migrations
      .slice(format - 1)
      .reduce((older, migrate) => migrate(older as never), data);
    return { record: { ...v.parse(collection.schema, migrated), key, version } };
  } catch (error) {
    return { damage: describe(error) };
  }
}

/** The data as it is stored. Throws if it fails the schema, since a read would then reject it. */
export function encode<Data extends object>(collection: Collection<Data>, record: Data): Data {
  const data: Data & Partial<Seen> = { ...record };
  delete data.key;
  delete data.version;
  try {
    return v.parse(collection.schema, data);
  } catch (cause) {
    throw new Error(`That does not belong in ${collection.name}. ${describe(cause)}`, { cause });
  }
}

function describe(error: unknown): string {
  const path = v.isValiError(error) && v.getDotPath(error.issues[0]);
  return `${path ? `${path}: ` : ''}${error instanceof Error ? error.message : String(error)}`;
}
