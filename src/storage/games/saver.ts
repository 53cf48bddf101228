import { atom } from 'nanostores';
import type { Wording } from '../../language/phrase.ts';
import { asStorageError } from '../db/index.ts';

const RETRY_AFTER_MS = 5000;

/** Whether all that was asked is on disk. `reason` is a sentence for the screen. */
export interface Saving {
  state: 'saved' | 'saving' | 'failed';
  reason?: Wording;
}

const SAVED: Saving = { state: 'saved' };

/** The worst state of all this tab's savers, whether or not their games are still on the screen. */
export const $saving = atom(SAVED);

const unfinished = new Map<Saver, Saving>();

/** Runs one record's writes in order, with retries. A new write replaces one that has not begun. */
export class Saver {
  readonly $saving = atom(SAVED);
  private latest: (() => Promise<void>) | undefined;
  private waiting: (() => Promise<void>) | undefined;
  private running: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Settles, and never fails, once this write or a later one has been tried. */
  save(write: () => Promise<void>): Promise<void> {
    clearTimeout(this.retry);
    this.latest = this.waiting = write;
    this.running ??= this.run();
    // A warning stays up until a write succeeds, rather than flickering with every ball.
    if (this.$saving.get().state === 'saved') this.report({ state: 'saving' });
    return this.running;
  }

  /** Tries a failed write now, without waiting for its next turn. */
  tryAgain(): Promise<void> {
    return this.running ?? (this.latest ? this.save(this.latest) : Promise.resolve());
  }

  /** Drops any pending write, because another tab now owns the record. */
  cancel(): void {
    if (this.$saving.get().state !== 'saved') void this.save(() => Promise.resolve());
  }

  private async run(): Promise<void> {
    // The caller's screen is drawn first, and steps taken together are written once.
    await new Promise((later) => setTimeout(later));
    let outcome = SAVED;
    while (this.waiting) {
      const write = this.waiting;
      this.waiting = undefined;
      try {
        await write();
        outcome = SAVED;
      } catch (error) {
        const { code, wording } = asStorageError(error);
        outcome = { state: 'failed', reason: wording };
        if (!this.waiting && code !== 'gone') {
          this.retry = setTimeout(() => void this.save(write), RETRY_AFTER_MS);
        }
      }
    }
    this.running = undefined;
    this.report(outcome);
  }

  private report(saving: Saving): void {
    if (saving === SAVED) unfinished.delete(this);
    else unfinished.set(this, saving);
    this.$saving.set(saving);
    const all = [...unfinished.values()];
    $saving.set(all.find(({ state }) => state === 'failed') ?? all[0] ?? SAVED);
  }
}

/**
 * Settles once this tab has no write under way, having tried each failed one once more.
 * `$saving` then tells whether all is on disk.
 */
export async function flushWrites(): Promise<void> {
  await Promise.all([...unfinished.keys()].map((saver) => saver.tryAgain()));
}
