import * as v from 'valibot';
import { append } from '../league/lists.ts';
import { getMany, pagesOf, setMany, type Entry } from './bulk.ts';
import type { Collection, Stored } from './collection.ts';
import { indexShelf } from './shelf.ts';

// Keys cost far more than bytes, and a large season has thousands of cards. So each week's are also
// kept as one deflated text, under `COLLECTION/SEASON/WEEK/`, with a seal under `COLLECTION/SEASON/`.
// They are this device's own and only for speed. Use them under the league's lock.

const BUNDLED = ['season-scores', 'season-typed-scores'];
const WORTH_BUNDLING = 300;
const OUTDATED = false;

/** Whether a prefix names all of one season's cards. */
export function isBundled({ name }: Collection, prefix: string): boolean {
  return BUNDLED.includes(name) && /^[^/]+\/$/.test(prefix);
}

/** A season's cards. `readStored` is asked for the weeks whose bundle is outdated, or for all. */
export async function readBundled<Data extends object>(
  generation: string,
  collection: Collection<Data>,
  prefix: string,
  readStored: (prefix: string) => Promise<Stored<Data>[]>,
): Promise<Stored<Data>[]> {
  const [top, seal] = [`${collection.name}/${prefix}`, `${collection.format} ${generation}`];
  const kept: Entry[] = [];
  for await (const page of pagesOf(indexShelf, top)) kept.push(...page);
  const [first, ...weeks] = kept;

  if (first?.[0] !== top || first[1] !== seal) {
    const records = await readStored(prefix);
    if (records.length < WORTH_BUNDLING) return records;
    const byWeek = new Map<string, Stored<Data>[]>();
    for (const record of records)
      append(byWeek, part(`${collection.name}/${record.key}`, 3), record);
    await keep([
      ...kept.map(([key]): Entry => [key, undefined]),
      ...(await Promise.all([...byWeek].map(([key, week]) => pack(key, week)))),
      [top, seal],
    ]);
    return records;
  }

  const records: Stored<Data>[] = [];
  const renewed: Entry[] = [];
  const unpacked = await Promise.all(weeks.map(([, bytes]) => unpack(collection, bytes)));
  for (const [at, [key]] of weeks.entries()) {
    let week = unpacked[at];
    if (!week) {
      week = await readStored(key.slice(collection.name.length + 1));
      renewed.push(await pack(key, week));
    }
    records.push(...week);
  }
  await keep(renewed);
  return records;
}

/** Call it before these records are written, so that no cut leaves a bundle that is out of date. */
export async function outdateBundles(addresses: readonly string[]): Promise<void> {
  const cards = addresses.filter((address) =>
    BUNDLED.some((name) => address.startsWith(`${name}/`)),
  );
  const weeks = [...new Set(cards.map((address) => part(address, 3)))];
  const seals = await getMany(
    indexShelf,
    weeks.map((week) => part(week, 2)),
  );
  await setMany(
    indexShelf,
    weeks.flatMap((week, at): Entry[] => (seals[at] ? [[week, OUTDATED]] : [])),
  );
}

async function pack(key: string, week: object[]): Promise<Entry> {
  const deflated = through(new CompressionStream('deflate'), JSON.stringify(week));
  return [key, await deflated.arrayBuffer()];
}

function through(stream: GenericTransformStream, body: BodyInit): Response {
  return new Response(new Response(body).body?.pipeThrough(stream));
}

async function unpack<Data extends object>(
  { schema }: Collection<Data>,
  bytes: unknown,
): Promise<Stored<Data>[] | undefined> {
  try {
    const inflated = through(new DecompressionStream('deflate'), bytes as ArrayBuffer);
    const records: unknown = await inflated.json();
    return v.is(v.array(schema), records) ? (records as Stored<Data>[]) : undefined;
  } catch {
    return undefined;
  }
}

/** With no room for them, the cards are read one by one again next time. */
function keep(entries: readonly Entry[]): Promise<void> {
  return setMany(indexShelf, entries).catch(() => undefined);
}

function part(address: string, steps: number): string {
  return `${address.split('/', steps).join('/')}/`;
}
