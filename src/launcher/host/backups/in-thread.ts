import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { phrase } from '../../../language/phrase.ts';
import { Problem } from '../../problem.ts';
import type { Jobs, News } from './thread.ts';

/** Runs one of the thread's jobs. It settles only once the thread has ended and let go of its files. */
export async function inThread<Name extends keyof Jobs>(
  name: Name,
  given: Jobs[Name][0],
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Jobs[Name][1]> {
  signal.throwIfAborted();
  // The build puts the host's code in `assets`, and the thread's beside that folder.
  const script = new URL(/* @vite-ignore */ '../backup-thread.js', import.meta.url);
  const worker = new Worker(script, { workerData: { name, given } });
  let last: News<Jobs[Name][1]> | undefined;
  worker.on('message', (news: News<Jobs[Name][1]>) => {
    if ('share' in news) onProgress?.(news.share);
    else last = news;
  });
  // It is asked to stop, since a thread that is ended within SQLite's native code can crash the host.
  const stop = (): void => worker.postMessage('stop');
  signal.addEventListener('abort', stop);
  await once(worker, 'exit').finally(() => signal.removeEventListener('abort', stop));
  if (last && 'result' in last) return last.result;
  throw new Problem(
    last && 'problem' in last && !signal.aborted ? last.problem : phrase('It was stopped.'),
  );
}
