import { phrase } from '../../language/phrase.ts';
import { databaseOf } from '../../league/centre/centre.ts';
import { whyForbidden } from '../../league/centre/permission.ts';
import {
  envelope,
  ForageStore,
  inSlices,
  leagueStore,
  StorageError,
  type Entry,
  type RecordStore,
} from '../db/index.ts';
import { addressOf, idOf, revised } from './doc.ts';
import { holdingsOf } from './partial/holdings.ts';
import { ServerBackedStore } from './partial/server-backed-store.ts';
import type { Replica } from './replica.ts';
import { destroyReplica, DRIVER, type CentreForage } from './driver.ts';

/** Records in this machine's replica of a centre's league, which PouchDB keeps. */
export class PouchStore extends ForageStore implements RecordStore {
  readonly writesAtomically = true;
  readonly replicates = true;
  readonly whyNotReplaceable = phrase(
    'This machine is part of a centre, so restoring or wiping would spread to every other. Leave the centre first, or restore its server.',
  );

  constructor(name: string) {
    super(name, DRIVER);
  }

  withServer(): Promise<RecordStore> {
    return this.withReplica(async (replica) => {
      const holdings = await holdingsOf(replica);
      return holdings ? new ServerBackedStore(this, replica, holdings) : this;
    });
  }

  mayAdd(key: string): Promise<boolean> {
    return this.withReplica((replica) => {
      const doc = revised(idOf(key), undefined, envelope(1, {}), replica.login);
      return !whyForbidden(replica, databaseOf(key) ?? 'league', doc);
    });
  }

  async getMany(keys: readonly string[]): Promise<unknown[]> {
    const values: unknown[] = [];
    await inSlices(keys, async (slice) => {
      values.push(...(await this.withReplica((replica) => replica.getMany(slice))));
    });
    return values;
  }

  setMany(entries: readonly Entry[]): Promise<void> {
    return this.withReplica((replica) => replica.setMany(entries));
  }

  async *pagesOf(prefix: string, after?: string): AsyncGenerator<Entry[]> {
    yield* await this.withReplica((replica) => replica.pagesOf(prefix, after));
  }

  stampsBetween(from: string, to: string): Promise<[string, string][]> {
    return this.withReplica(async ({ pouch }) => {
      const range = { startkey: idOf(from), endkey: idOf(to), inclusive_end: false };
      const { rows } = await pouch.allDocs(range);
      return rows.map(({ id, value }): [string, string] => [addressOf(id), JSON.stringify(value)]);
    });
  }

  /** PouchDB can count only all its records. The games, which are asked for, are most of them. */
  async count(): Promise<number> {
    return (await this.withReplica(({ pouch }) => pouch.info())).doc_count;
  }

  destroy(): Promise<void> {
    return destroyReplica(this.name);
  }

  /** Runs work on the replica behind the driver. */
  withReplica<Result>(work: (replica: Replica) => Result | Promise<Result>): Promise<Result> {
    return this.use(async (forage) => {
      await forage.ready();
      return work((forage as CentreForage).replica);
    });
  }
}

/** The replica that this machine works on. Fails if it is on its own. */
export async function currentReplica(): Promise<Replica> {
  const store = await leagueStore();
  if (store instanceof PouchStore) return store.withReplica((replica) => replica);
  throw new StorageError('gone', phrase('This machine is not part of a centre.'));
}

/** Whether this desk or display asks the server for some of the centre's records. */
export async function lacksOlderHistory(): Promise<boolean> {
  return Boolean(await holdingsOf(await currentReplica()));
}
