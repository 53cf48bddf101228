import { css, html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { CentrePreview } from '../../../league/backup/automatic.ts';
import {
  cancelCentreRestore,
  finishCentreRestore,
} from '../../../storage/automatic-backups/index.ts';
import { troubleIn } from '../../../league/centre/trouble.ts';
import { whileOutOfCentre } from '../../centre/admin/host/hosting.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import '../../ui/uwo-notice.ts';
import { Work } from '../../ui/work.ts';
import { BackupState } from './backup-state.ts';
import { restoreDialog } from './restore-dialog.ts';

const OUTCOME = phrase(
  'The centre gains every record that it lacks, and keeps all that it holds now. This cannot be undone.',
);

/** A restore into this PC's host: its progress, its question or its failure. The host does the work. */
@customElement('uwo-centre-restore')
export class UwoCentreRestore extends LitElement {
  private readonly backups = new BackupState(this);
  private readonly work = new Work(this);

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
    const { restore } = this.backups.automatic ?? {};
    if (this.work.busy || !restore) return this.work.status();
    if (restore.state === 'ready') return this.question(restore.preview);
    if (restore.state === 'failed') {
      return html`
        <uwo-notice tone="error">
          <div class="actions">
            <p><b>${msg('Nothing was restored.')}</b> ${say(troubleIn(restore))}</p>
            ${textButton(msg('OK'), () => this.work.run(msg('Closing'), cancelCentreRestore))}
          </div>
        </uwo-notice>
      `;
    }
    return html`
      <div class="cancellable">
        <label class="row progress">
          ${msg('Reading the backup…')} <progress value=${restore.share || nothing}></progress>
        </label>
        ${textButton(msg('Cancel'), () => this.answer(false))}
      </div>
      <span class="soft"
        >${msg('Lanes bowl on meanwhile. Nothing changes until you have seen what it holds.')}</span
      >
    `;
  }

  private question(preview: CentrePreview): unknown {
    const shown = { ...preview, made: new Date(preview.made) };
    const outcome = html`${OUTCOME} ${this.work.status()}`;
    return restoreDialog(shown, (sure) => this.answer(sure), outcome);
  }

  private async answer(sure: boolean): Promise<void> {
    // Told within the job, since this element may leave the page as the league arrives.
    await this.work.run(sure ? msg('Restoring') : msg('Cancelling'), async () => {
      await (sure ? whileOutOfCentre(finishCentreRestore) : cancelCentreRestore());
      tell(sure ? msg('Restored the backup.') : msg('Cancelled. Nothing was changed.'));
    });
  }
}
