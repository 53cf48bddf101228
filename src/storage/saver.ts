import { atom } from 'nanostores';
import { asStorageError } from './errors.ts';

const RETRY_AFTER_MS = 5000;

/** Whether all that was asked is on disk. `reason` is a sentence for the screen. */
export interface Saving {
  state: 'saved' | 'saving' | 'failed';
  reason?: string;
}

/** Runs writes of one record in order. Each is whole, so one that still waits gives way to the next. */
export class Saver {
  readonly $saving = atom<Saving>({ state: 'saved' });
  private waiting: (() => Promise<void>) | undefined;
  private running: Promise<void> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  /** Settles, and never fails, once this write or a later one has been tried. */
  save(write: () => Promise<void>): Promise<void> {
    clearTimeout(this.retry);
    this.waiting = write;
    this.running ??= this.run();
    // A warning stays up until a write succeeds, rather than flickering with every ball.
    if (this.$saving.get().state === 'saved') this.$saving.set({ state: 'saving' });
    return this.running;
  }

  private async run(): Promise<void> {
    // The caller's screen is drawn first, and steps taken together are written once.
    await new Promise((later) => setTimeout(later));
    let outcome: Saving = { state: 'saved' };
    while (this.waiting) {
      const write = this.waiting;
      this.waiting = undefined;
      try {
        await write();
        outcome = { state: 'saved' };
      } catch (error) {
        const { code, message } = asStorageError(error);
        outcome = { state: 'failed', reason: message };
        if (!this.waiting && code !== 'gone') {
          this.retry = setTimeout(() => void this.save(write), RETRY_AFTER_MS);
        }
      }
    }
    this.running = undefined;
    this.$saving.set(outcome);
  }
}
