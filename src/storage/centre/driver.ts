import localforage from 'localforage';
import PouchDB from 'pouchdb-browser';
import { phrase } from '../../language/phrase.ts';
import { Refusal, type Entry } from '../db/index.ts';
import { Replica } from './replica.ts';
import { readMembership } from './membership.ts';

/** A localforage instance on this driver. Batches bypass localforage and go to its `replica`. */
export type CentreForage = LocalForage & { replica: Replica };

/** The name under which localforage knows the driver. */
export const DRIVER = 'pouchdb';

const replicas = new Map<string, Replica>();

/** Deletes a replica from this machine only. Removing its records instead would replicate. */
export async function destroyReplica(name: string): Promise<void> {
  const pouch = replicas.get(name)?.pouch ?? new PouchDB(name);
  replicas.delete(name);
  await pouch.destroy();
}

async function entriesOf({ replica }: CentreForage): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const page of replica.pagesOf('')) entries.push(...page);
  return entries;
}

/** Runs a method once the driver has opened its database, as localforage's own drivers do. */
function whenReady<Args extends unknown[], Result>(
  method: (forage: CentreForage, ...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async function (this: CentreForage, ...args) {
    await this.ready();
    return method(this, ...args);
  };
}

const driver = {
  _driver: DRIVER,
  async _initStorage(this: CentreForage, { name = '' }: LocalForageOptions): Promise<void> {
    const { login, role } = await readMembership();
    const generation = name.slice(name.indexOf('centre-'));
    this.replica = replicas.get(name) ?? new Replica(name, generation, login, role);
    replicas.set(name, this.replica);
  },
  getItem: whenReady(async ({ replica }, key: string) => (await replica.getMany([key]))[0] ?? null),
  setItem: whenReady(async ({ replica }, key: string, value: unknown) => {
    await replica.setMany([[key, value]]);
    return value;
  }),
  removeItem: whenReady(({ replica }, key: string) => replica.setMany([[key, undefined]])),
  keys: whenReady(async (forage) => (await entriesOf(forage)).map(([key]) => key)),
  key: whenReady(async (forage, index: number) => (await entriesOf(forage))[index]?.[0] ?? null),
  length: whenReady(async (forage) => (await entriesOf(forage)).length),
  iterate: whenReady(async (forage, visit: (value: unknown, key: string, n: number) => unknown) => {
    for (const [index, [key, value]] of (await entriesOf(forage)).entries()) {
      const result = visit(value, key, index + 1);
      if (result !== undefined) return result;
    }
    return undefined;
  }),
  clear: () =>
    Promise.reject(new Refusal(phrase('Clearing this machine would empty the whole centre.'))),
  dropInstance: whenReady(({ replica }) => destroyReplica(replica.name)),
};

await localforage.defineDriver(driver as unknown as LocalForageDriver);
