import { wrap, type Remote } from 'comlink';
import { phrase } from '../../language/phrase.ts';
import { asStorageError, StorageError } from '../db/index.ts';
import type { Failure, Jobs } from './backup.worker.ts';

/** A worker for one backup or restore. Cancelling ends it at once, whatever it is doing. */
export class BackupWorker {
  private readonly worker = new Worker(new URL('./backup.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly jobs = wrap<Jobs>(this.worker);
  private readonly waiting = new Set<(reason: unknown) => void>();
  private stopped?: { reason: unknown };

  constructor(private readonly signal?: AbortSignal) {
    signal?.addEventListener('abort', () => this.stop(signal.reason));
    this.worker.addEventListener('error', () => {
      this.stop(
        new StorageError('missing', phrase('That could not be started. Reload, and try again.')),
      );
    });
  }

  /** Calls the worker. A worker that has ended never answers, so this rejects in its place. */
  ask<Answer>(question: (jobs: Remote<Jobs>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.signal?.throwIfAborted();
      if (this.stopped) throw this.stopped.reason;
      this.waiting.add(reject);
      void question(this.jobs)
        .then(resolve, (failure: Failure | Error) =>
          reject(
            'wording' in failure
              ? new StorageError(failure.code, failure.wording)
              : asStorageError(failure),
          ),
        )
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Ends the worker, and rejects whatever still waits for it. */
  stop(reason?: unknown): void {
    this.stopped ??= { reason };
    this.worker.terminate();
    for (const reject of this.waiting) reject(reason);
  }
}
