import { html, nothing, type ReactiveControllerHost } from 'lit';
import type { Wording } from '../../language/phrase.ts';
import { msg, sayError } from '../../language/say.ts';
import { textButton } from './buttons.ts';
import './uwo-notice.ts';

/** How a job says what share of it is done. */
export interface Progress {
  onProgress: (share: number) => void;
}

/** A job that can be cancelled must stop at this signal, and change nothing. */
export interface CancellableProgress extends Progress {
  signal: AbortSignal;
}

type Job = (progress: Progress) => Promise<unknown>;

const LEAST_STEP = 0.01;

const running = new Set<Promise<unknown>>();

/** Settles once every job that any `Work` has begun is over. */
export async function allWorkDone(): Promise<void> {
  while (running.size > 0) await Promise.allSettled(running);
}

/** Runs an element's jobs one at a time, and keeps their progress and their failure for it to draw. */
export class Work {
  /** What is being done, such as “Importing”. */
  doing?: Wording;
  error?: Error;
  /** How much of it is done, from 0 to 1, if the job says. */
  share?: number;
  private canceller?: AbortController;
  private wasCancelled = false;

  constructor(private readonly host: Pick<ReactiveControllerHost, 'requestUpdate'>) {}

  get busy(): boolean {
    return this.doing !== undefined;
  }

  /** True if the job ran and succeeded. One that comes while another runs is ignored. */
  async run(doing: Wording, job: Job): Promise<boolean> {
    if (this.busy) return false;
    this.doing = doing;
    this.error = this.share = undefined;
    this.wasCancelled = false;
    this.host.requestUpdate();
    const onProgress = (share: number): void => {
      // Drawing the bar takes time from the job, so it moves in steps that can be seen.
      if (this.share !== undefined && share < 1 && Math.abs(share - this.share) < LEAST_STEP)
        return;
      this.share = share;
      this.host.requestUpdate();
    };
    const done = Promise.resolve({ onProgress }).then(job);
    running.add(done);
    try {
      await done;
      return true;
    } catch (error) {
      this.wasCancelled = Boolean(this.canceller?.signal.aborted);
      if (!this.wasCancelled)
        this.error = error instanceof Error ? error : new Error(String(error));
      return false;
    } finally {
      running.delete(done);
      this.doing = this.canceller = undefined;
      this.host.requestUpdate();
    }
  }

  /** As `run`, with a Cancel button beside the progress bar. */
  runCancellable(
    doing: Wording,
    job: (progress: CancellableProgress) => Promise<unknown>,
  ): Promise<boolean> {
    if (this.busy) return Promise.resolve(false);
    const { signal } = (this.canceller = new AbortController());
    return this.run(doing, (progress) => job({ ...progress, signal }));
  }

  /** Stops the job, if it can be stopped. */
  cancel(): void {
    this.canceller?.abort();
    this.host.requestUpdate();
  }

  /** Stops showing that the last job failed or was cancelled. */
  forgetOutcome(): void {
    this.error = undefined;
    this.wasCancelled = false;
  }

  /** A progress bar, or the reason for a failure, or nothing. It needs `deskStyles`. */
  status(): unknown {
    if (this.error) return html`<uwo-notice tone="error">${sayError(this.error)}</uwo-notice>`;
    if (this.wasCancelled)
      return html`<uwo-notice>${msg('Cancelled. Nothing was changed.')}</uwo-notice>`;
    if (!this.busy) return nothing;
    const bar = html`
      <label class="row progress">
        ${this.canceller?.signal.aborted ? msg('Cancelling') : this.doing}…
        <progress value=${this.share ?? nothing}></progress>
      </label>
    `;
    if (!this.canceller) return bar;
    return html`<div class="cancellable">
      ${bar} ${textButton(msg('Cancel'), () => this.cancel())}
    </div>`;
  }
}
