import { css, html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { isOfCentre } from '../../../league/backup/automatic.ts';
import { refreshStatus } from '../../../storage/automatic-backups/index.ts';
import { startHosting } from '../../centre/admin/host/hosting.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { textButton } from '../../ui/buttons.ts';
import '../../ui/uwo-notice.ts';
import { momentOf } from '../backup-age.ts';
import { BackupState } from './backup-state.ts';
import { Restoring } from './restoring.ts';
import './uwo-centre-restore.ts';

/** Offers the launcher's latest backup, if it has one. Draw it where the league is empty. */
@customElement('uwo-latest-backup')
export class UwoLatestBackup extends LitElement {
  private readonly backups = new BackupState(this);
  private readonly restoring = new Restoring(this);

  static override styles = [
    ...deskStyles,
    css`
      :host {
        display: contents;
      }
      .actions p {
        flex: 1 1 14rem;
      }
    `,
  ];

  override render(): unknown {
    return html`
      ${this.offer()} ${this.restoring.status()} ${this.restoring.dialog()}
      <uwo-centre-restore></uwo-centre-restore>
    `;
  }

  private offer(): unknown {
    const { automatic, isHost, isJoined } = this.backups;
    const file = automatic?.files[0];
    // A host that has never had a league to back up is a new PC, in place of one that has died.
    const mayRestore = isHost ? isJoined && !automatic?.last : !isJoined;
    if (!file || !mayRestore || automatic.restore || this.restoring.busy) return nothing;
    const needsHost = !isHost && isOfCentre(file);
    const button = needsHost
      ? textButton(msg('Make this PC the server'), () => this.becomeHost(), 'primary')
      : textButton(msg('Restore the latest backup'), () => this.restoring.begin(file), 'primary');
    const made = html`<b>${momentOf(file.made)}</b>`;
    return html`
      <uwo-notice>
        <div class="actions">
          <p>
            ${msgParts(str`There is no league here, but there is a backup from ${made}.`)}
            ${needsHost ? msg('It is of a whole centre, so it is restored into the centre’s server.') : nothing}
          </p>
          ${button}
        </div>
      </uwo-notice>
    `;
  }

  private async becomeHost(): Promise<void> {
    await this.restoring.run(msg('Starting'), () => startHosting().then(refreshStatus));
  }
}
