// The long work of a backup or a restore. Each job has a worker of its own, which ends with it.
import { expose, proxy, transferHandlers, type ProxyMarked } from 'comlink';
import type { Wording } from '../../language/phrase.ts';
import { BackupProblem } from '../../league/backup/backup-file.ts';
import {
  asStorageError,
  storeOf,
  type Cause,
  type Entry,
  type IndexedDbStore,
} from '../db/index.ts';
import { Packer } from './packer.ts';
import { countsOf, type Counts } from './records.ts';
import { unpack } from './unpack.ts';

const jobs = {
  unpack,
  newPacker: (made: Date): Packer & ProxyMarked => proxy(new Packer(made)),
  countsIn: (generation: string, withGames: boolean): Promise<Counts> =>
    countsOf(pagesIn(generation, withGames)),
};

/** What the worker does. */
export type Jobs = typeof jobs;

async function* pagesIn(generation: string, withGames: boolean): AsyncGenerator<Entry[]> {
  const store = (await storeOf(generation)) as IndexedDbStore;
  if (withGames) {
    yield* store.pagesOf('');
  } else {
    yield* store.pagesBetween('', 'games/');
    yield* store.pagesBetween('games/\uffff', '\uffff');
  }
}

/** What the page is told of a job that failed. */
export interface Failure {
  code: Cause;
  wording: Wording;
}

function asFailure(error: unknown): Failure {
  if (error instanceof BackupProblem) {
    return { code: error.kind === 'newer' ? 'newer' : 'not-a-backup', wording: error.wording };
  }
  const { code, wording } = asStorageError(error);
  return { code, wording };
}

// Comlink passes on only the name and message of an error, but the whole of anything else.
const throwing = transferHandlers.get('throw');
if (throwing) {
  transferHandlers.set('throw', {
    ...throwing,
    serialize: (thrown) =>
      throwing.serialize({ value: asFailure((thrown as { value: unknown }).value) }),
  });
}

expose(jobs);
