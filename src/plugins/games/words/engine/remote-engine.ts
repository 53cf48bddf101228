import { wrap, type Remote } from 'comlink';
import { phrase, PhraseError } from '../../../../language/phrase.ts';
import { watchdog } from '../strategies/watchdog.ts';
import type { Engine } from './engine.ts';

/** An engine in a worker of its own, so that the screen never waits for it. */
export class RemoteEngine {
  hasFailed = false;
  private readonly worker = new Worker(new URL('./engine.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly engine = wrap<Engine>(this.worker);
  // A worker never answers if it failed to load, or if a strategy in it hangs.
  private readonly failure = new Promise<never>((_, reject) => {
    this.worker.addEventListener('error', () =>
      reject(new PhraseError(phrase('The word engine has stopped.'))),
    );
    const watch = watchdog(reject);
    this.worker.addEventListener('message', ({ data }: MessageEvent<object>) => watch(data));
  });

  constructor() {
    this.failure.catch(() => {
      this.hasFailed = true;
      this.close();
    });
  }

  /** Calls the engine. Calls are answered in order. */
  ask<Answer>(question: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer> {
    return Promise.race([question(this.engine), this.failure]);
  }

  close(): void {
    this.worker.terminate();
  }
}
