import { collectionOf } from '../../league/centre.ts';
import { append } from '../../league/lists.ts';
import { getMany, setMany, type Entry } from '../bulk.ts';
import { envelope } from '../envelope.ts';
import { liveQuery } from '../live.ts';
import { announce } from '../news.ts';
import { read, type View } from '../records.ts';
import { brought } from './collections.ts';
import { keyOf } from './doc.ts';

/** What one lane held when it joined, that the league does not have. */
export interface Brought {
  login: string;
  entries: Entry[];
}

/** What lanes have brought, from within a `read`. */
export async function broughtIn(view: View): Promise<Brought[]> {
  const byLane = new Map<string, Entry[]>();
  for (const { key, value } of await view.all(brought)) {
    append(byLane, collectionOf(key), [keyOf(key), value]);
  }
  return [...byLane].map(([login, entries]) => ({ login, entries }));
}

/** What lanes have brought, kept up to date. */
export const $brought = liveQuery([brought], () => read(broughtIn));

/** Adds what a lane brought to the league, or leaves it out. A record that is there is not replaced. */
export async function answerBrought(login: string, answer: 'add' | 'leave'): Promise<void> {
  const written = await read(async (view) => {
    const entries = (await broughtIn(view)).find((one) => one.login === login)?.entries ?? [];
    const addresses = entries.map(([address]) => address);
    const held = await getMany(view.shelf, addresses);
    const writes: Entry[] = [
      ...entries.filter((_, at) => answer === 'add' && held[at] === undefined),
      ...addresses.map((address): Entry => [
        `${brought.name}/${login}/${address}`,
        envelope(brought.format, undefined),
      ]),
    ];
    await setMany(view.shelf, writes);
    return writes.map(([address]) => collectionOf(address));
  });
  announce({ topic: 'league', collections: [...new Set(written)] });
}
