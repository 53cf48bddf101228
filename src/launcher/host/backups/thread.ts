// Writes one backup of the centre, or prepares one restore. At a million games each takes minutes, so
// it runs in a thread of its own, with its own connection to the records. Any message cancels it.
import { parentPort, workerData } from 'node:worker_threads';
import { wordingOf, type Wording } from '../../../language/phrase.ts';
import { writeBackup, type Destination, type Outcome } from '../../backups/write-backup.ts';
import { centreLeague } from './centre-league.ts';
import { RestoredStore, type Prepared } from './restored-store.ts';

/** The jobs, with what each is given and what it gives. */
export interface Jobs {
  backUp: [{ folder: string; to: Destination }, Outcome];
  prepare: [{ backup: string; centreFile: string; nextFile: string }, Prepared];
}

/** What the thread posts. */
export type News<Result> = { share: number } | { result: Result } | { problem: Wording };

type Job = { [Name in keyof Jobs]: { name: Name; given: Jobs[Name][0] } }[keyof Jobs];

const cancel = new AbortController();
const post = (news: News<unknown>): void => parentPort?.postMessage(news);
parentPort?.on('message', () => cancel.abort());

async function run({ name, given }: Job, signal: AbortSignal): Promise<unknown> {
  if (name === 'backUp') return writeBackup(centreLeague(given.folder), given.to, signal);
  const store = new RestoredStore(given.centreFile, given.nextFile);
  try {
    return await store.prepare(given.backup, signal, (share) => post({ share }));
  } finally {
    store.close();
  }
}

try {
  post({ result: await run(workerData as Job, cancel.signal) });
} catch (error) {
  post({ problem: wordingOf(error) });
}
parentPort?.unref();
