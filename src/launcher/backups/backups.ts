import { setTimeout as sleep } from 'node:timers/promises';
import { joined, phrase, wordingOf } from '../../language/phrase.ts';
import { OF_CENTRE, type AutomaticBackups } from '../../league/backup/automatic.ts';
import { troubleOf } from '../../league/centre/trouble.ts';
import { addressOf } from '../address.ts';
import type { CentreBackups } from '../host/backups/centre-backups.ts';
import { Queue } from '../queue.ts';
import { BackupFolder } from './backup-folder.ts';
import { BrowserLeague, type HiddenPages } from './browser-league.ts';
import { Ledger } from './ledger.ts';
import { isDue, isOverdue, mayRetry } from './schedule.ts';
import type { League } from './write-backup.ts';

/** Looking often, rather than setting one timer, copes with a PC that sleeps or changes its clock. */
const LOOK_EVERY = 60_000;
const LONGEST_QUIT = 20_000;

/** Where a launcher's league may be. Both can change while it runs. */
export interface Sources {
  host: () => CentreBackups | undefined;
  ownBrowser: () => HiddenPages | undefined;
}

/** A launcher's automatic backups: each night, on quitting, and when a page asks. */
export class Backups {
  readonly folder: BackupFolder;
  readonly browser: BrowserLeague;
  private readonly ledger: Ledger;
  private running?: Promise<void>;
  private readonly writes = new Queue();
  private timer?: NodeJS.Timeout;
  private failedAt = -Infinity;

  constructor(
    home: string,
    readonly port: number,
    readonly sources: Sources,
    private readonly now = Date.now,
  ) {
    this.ledger = new Ledger(home, now());
    this.folder = new BackupFolder(home, port, this.ledger);
    this.browser = new BrowserLeague(addressOf(port, 'backup.html'), sources.ownBrowser);
  }

  /** Begins the nightly backups, and makes up one that was missed. */
  start(): void {
    // From now on a night can be missed, even if this launcher never gets to quit.
    this.ledger.update({});
    this.timer = setInterval(() => void this.runIfDue(), LOOK_EVERY).unref();
    void this.runIfDue();
  }

  /** Makes the night's backup if it is time. With no league within reach, it stays due. */
  async runIfDue(): Promise<void> {
    const isWanted = this.isWanted() || (await this.folder.hasReturned());
    if (this.timer && isWanted) await (this.running ?? this.run(false));
  }

  /** Makes a last backup. One that takes too long, or has no page to ask, is made at the next start. */
  async runBeforeQuit(): Promise<void> {
    if (!this.timer || !(this.sources.host() || this.browser.canBeAsked || this.browser.wasOpen))
      return;
    this.ledger.update({ owed: true });
    const last = async (): Promise<void> => {
      // A page that is waiting for a lull should wait no longer.
      if (this.running && !this.browser.own()) this.browser.call(true);
      await this.running;
      await this.run(true);
    };
    await Promise.race([last(), sleep(LONGEST_QUIT, undefined, { ref: false })]);
  }

  /** Ends the nightly backups, and any on quitting. */
  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Backs up the centre. False if there is none or it is empty, so that the browser's league counts. */
  async fromHost(): Promise<boolean> {
    const centre = this.sources.host();
    if (!centre) return false;
    const league: League = { id: 'host', suffix: OF_CENTRE, write: (to) => centre.backUp(to) };
    return (await this.write(league)) !== 'empty';
  }

  /** Takes a page's answer: its league, why it could not be read, or nothing from a joined lane. */
  async fromPage(answer?: League | Error): Promise<void> {
    if (answer instanceof Error) this.fail(answer);
    else if (!answer || (await this.write(answer)) === 'empty') {
      const nothingAmiss = { owed: undefined, ...troubleOf(undefined), wasMissing: undefined };
      this.ledger.update({ ...nothingAmiss, checked: this.now() });
    }
    this.browser.answered();
  }

  async status(): Promise<AutomaticBackups> {
    const files = await this.folder.files();
    const { checked, problem, wording, written } = this.ledger.state;
    return {
      folder: this.folder.path,
      files,
      last: written.at(-1)?.made,
      problem,
      wording,
      overdue: isOverdue(checked, this.now()),
      busy: this.running !== undefined,
      hosting: this.sources.host() !== undefined,
      ownBrowser: this.browser.own() !== undefined,
      restore: this.sources.host()?.restore,
    };
  }

  private isWanted(): boolean {
    const [{ checked, owed }, now] = [this.ledger.state, this.now()];
    return (owed === true || isDue(checked, now)) && mayRetry(this.failedAt, now);
  }

  private run(atOnce: boolean): Promise<void> {
    const fromAnywhere = async (): Promise<void> => {
      if (await this.fromHost()) return;
      if (this.browser.canBeAsked) await this.browser.ask(atOnce);
      else if (this.sources.host() && !this.browser.wasOpen) await this.fromPage();
    };
    return (this.running ??= fromAnywhere()
      .catch((error: unknown) => this.fail(error))
      .finally(() => (this.running = undefined)));
  }

  /** One at a time, since they share their drafts and the ledger. */
  private write(league: League): Promise<'written' | 'empty' | 'failed'> {
    return this.writes.run(async () => {
      try {
        if (!(await this.folder.add(league, this.now()))) return 'empty';
        const { problem, written } = this.ledger.state;
        console.log(problem ?? `Backed up to ${written.at(-1)?.path}`);
        return 'written';
      } catch (error) {
        // One that quitting has cut short is owed already, and is no trouble to report.
        if (this.timer || !this.ledger.state.owed) this.fail(error);
        return 'failed';
      }
    });
  }

  private fail(error: unknown): void {
    const trouble = troubleOf(joined([phrase('No backup was made.'), wordingOf(error)]));
    console.warn(trouble.problem);
    this.failedAt = this.now();
    this.ledger.update({ ...trouble, owed: true, wasMissing: undefined });
  }
}
