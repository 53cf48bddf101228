import { StoreController } from '@nanostores/lit';
import { html, nothing, type ReactiveControllerHost } from 'lit';
import { msg, say } from '../../../language/say.ts';
import type { AutomaticBackups } from '../../../league/backup/automatic.ts';
import { troubleIn } from '../../../league/centre/trouble.ts';
import { $automatic } from '../../../storage/automatic-backups/index.ts';
import { $lastBackup } from '../../../storage/backup/index.ts';
import { $membership } from '../../../storage/centre/index.ts';
import '../../ui/uwo-notice.ts';

/** Keeps an element up to date with this machine's backups, automatic or downloaded. */
export class BackupState {
  private readonly launcher;
  private readonly downloaded;
  private readonly membership;

  constructor(host: ReactiveControllerHost) {
    this.launcher = new StoreController(host, $automatic);
    this.downloaded = new StoreController(host, $lastBackup);
    this.membership = new StoreController(host, $membership);
  }

  /** Whether the league here is a centre's, which cannot be replaced. */
  get isJoined(): boolean {
    return this.membership.value.value !== undefined;
  }

  /** Whether a restore here goes into the host, rather than into this browser. */
  get isHost(): boolean {
    return this.launcher.value?.hosting === true;
  }

  /** Whether this machine holds only a lane's part of the league. */
  get isLane(): boolean {
    return this.membership.value.value?.role === 'lane' && !this.launcher.value?.hosting;
  }

  /** Nothing on a lane, or where no launcher serves the page. */
  get automatic(): AutomaticBackups | undefined {
    return this.isLane ? undefined : this.launcher.value;
  }

  /** When the latest backup of either kind was made. */
  get last(): number | undefined {
    return Math.max(this.automatic?.last ?? 0, this.downloaded.value ?? 0) || undefined;
  }

  /** A warning if the automatic backup has failed or is overdue, followed by `more`. */
  warning(more: unknown = nothing): unknown {
    const { overdue, busy } = this.automatic ?? {};
    const problem = say(troubleIn(this.automatic));
    const words =
      problem ?? (overdue && !busy ? msg('Last night’s backup has not been made.') : '');
    if (!words) return nothing;
    const heading = problem
      ? msg('There is trouble with the backups.')
      : msg('A backup is overdue.');
    return html`<uwo-notice tone="error"><b>${heading}</b> ${words} ${more}</uwo-notice>`;
  }
}
