import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { phrase, wordingOf } from '../../../language/phrase.ts';
import type { CentreRestore } from '../../../league/backup/automatic.ts';
import { troubleOf } from '../../../league/centre/trouble.ts';
import type { Destination, Outcome } from '../../backups/write-backup.ts';
import { cannotWrite } from '../../data-folder.ts';
import { codeOf, Problem } from '../../problem.ts';
import { Queue } from '../../queue.ts';
import { isPaused, readState } from '../couch/state.ts';
import { StoreFiles } from '../store/store-files.ts';
import { inThread } from './in-thread.ts';
import { RestoredStore, type Copied } from './restored-store.ts';

/** In milliseconds. A restore that nobody answers is dropped, since it has a copy of tonight's guests. */
const LONGEST_WAIT = 3_600_000;

/** A backup on this PC, or one that a page is sending. */
type Source = string | AsyncIterable<Buffer>;

/** Backs a running host up and restores it, off the thread that serves the lanes. */
export class CentreBackups {
  /** The restore that is under way, if there is one. */
  restore?: CentreRestore;
  private readonly files: StoreFiles;
  private readonly stopping = new AbortController();
  private readonly backups = new Queue();
  private readonly steps = new Queue();
  private cancelling = new AbortController();
  private ready?: { file: string; copied: Copied; timer: NodeJS.Timeout };

  /** `reopen` has the host serve from the file that is now its store. */
  constructor(
    private readonly folder: string,
    private readonly reopen: () => Promise<void>,
  ) {
    this.files = new StoreFiles(folder);
    // A host that was killed in a restore has left its draft behind.
    void this.cancelRestore();
  }

  backUp(to: Destination): Promise<Outcome> {
    const { folder, stopping } = this;
    return this.backups.run(() => inThread('backUp', { folder, to }, stopping.signal));
  }

  /** Reads a backup into a new store. `restore` tells how that goes, and nothing changes until `finishRestore`. */
  beginRestore(source: Source): Promise<void> {
    if (this.restore && this.restore.state !== 'failed') {
      throw new Problem(phrase('Another backup is being restored. Finish or cancel that first.'));
    }
    this.requireOwnStore();
    const { signal } = (this.cancelling = new AbortController());
    this.restore = { state: 'reading', share: 0 };
    const path = this.steps.run(() => this.pathOf(source, signal));
    void this.steps.run(async () => {
      try {
        await this.prepare(await path, signal);
      } catch (error) {
        await this.files.discardOthers();
        if (!signal.aborted) this.restore = { state: 'failed', ...troubleOf(wordingOf(error)) };
      }
    });
    return path.then(
      () => undefined,
      () => undefined,
    );
  }

  /** Makes the new store the centre's. No call is served meanwhile, so none falls between the two. */
  finishRestore(): Promise<void> {
    const { ready, files } = this;
    return this.steps.run(async () => {
      if (!ready || ready !== this.ready) throw new Problem(phrase('Choose the backup again.'));
      this.requireOwnStore();
      const store = new RestoredStore(files.current, files.pathOf(ready.file));
      try {
        store.catchUp(ready.copied);
      } finally {
        store.close();
      }
      files.makeCurrent(ready.file);
      this.forget();
      await this.reopen();
      await files.discardOthers();
    });
  }

  /** Stops a restore at any step, or forgets its failure, and deletes what it has written. */
  cancelRestore(): Promise<void> {
    const { cancelling } = this;
    cancelling.abort();
    return this.steps.run(async () => {
      await this.files.discardOthers();
      if (cancelling === this.cancelling) this.forget();
    });
  }

  /** Settles once no thread is running. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.cancelRestore(), this.backups.run(() => undefined)]);
  }

  private async pathOf(source: Source, signal: AbortSignal): Promise<string> {
    if (typeof source === 'string') return source;
    const path = this.files.pathOf(this.files.draft('backup'));
    await pipeline(source, createWriteStream(path, { mode: 0o600 }), { signal }).catch((error) => {
      const wasCut = codeOf(error) === 'ECONNRESET';
      throw wasCut
        ? new Problem(phrase('The file did not arrive whole.'))
        : cannotWrite(this.folder, error);
    });
    return path;
  }

  private async prepare(backup: string, signal: AbortSignal): Promise<void> {
    const file = this.files.draft('sqlite');
    const given = { backup, centreFile: this.files.current, nextFile: this.files.pathOf(file) };
    const { preview, copied } = await inThread('prepare', given, signal, (share) => {
      this.restore = { state: 'reading', share };
    });
    const written = await open(given.nextFile, 'r+');
    await written.sync().finally(() => written.close());
    signal.throwIfAborted();
    const timer = setTimeout(() => void this.cancelRestore(), LONGEST_WAIT).unref();
    this.ready = { file, copied, timer };
    this.restore = { state: 'ready', preview };
  }

  private forget(): void {
    clearTimeout(this.ready?.timer);
    this.ready = this.restore = undefined;
  }

  private requireOwnStore(): void {
    const state = readState(this.folder);
    if (!state.front && !state.move && !isPaused(state)) return;
    throw new Problem(
      phrase(
        'This centre is on a CouchDB, or is being moved. A backup is restored into the PC’s own store, so finish the move, and move the centre back here first.',
      ),
    );
  }
}
