import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { listed } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { asFigure } from '../../../language/values.ts';
import type { BackupFile } from '../../../league/backup/automatic.ts';
import { fetchBackup } from '../../../storage/automatic-backups/index.ts';
import { previewRestore } from '../../../storage/backup/index.ts';
import { confirm, inform } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import { Work, type CancellableProgress } from '../../ui/work.ts';
import { momentOf } from '../backup-age.ts';

/**
 * Offers a backup on the first screen of a kiosk that has no league.
 *
 * @fires decline - The offer is not wanted.
 */
@customElement('uwo-backup-offer')
export class UwoBackupOffer extends LitElement {
  @property({ attribute: false }) file!: BackupFile;

  private readonly work = new Work(this);

  static override styles = [
    baseStyles,
    css`
      .row {
        flex-wrap: wrap;
        justify-content: end;
      }
      p {
        flex: 1 1 14rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { busy, error, share } = this.work;
    const done = asFigure(share ?? 0, { style: 'percent' });
    const offer = msg(
      str`There is no league here, but there is a backup from ${momentOf(this.file.made)}.`,
    );
    return html`
      <uwo-notice tone=${error ? 'error' : 'info'}>
        <div class="row">
          <p>${busy ? msg(str`Reading the backup… ${done}`) : error ? sayError(error) : offer}</p>
          ${busy ? textButton(msg('Cancel'), () => this.work.cancel()) : textButton(msg('No, thanks'), () => send(this, 'decline'))}
          ${textButton(msg('Restore it'), () => this.work.runCancellable(msg('Restoring'), (job) => this.restore(job)), 'primary')}
        </div>
      </uwo-notice>
    `;
  }

  private async restore(progress: CancellableProgress): Promise<void> {
    const preview = await previewRestore(await fetchBackup(this.file), progress);
    const { players, teams, games } = preview.incoming;
    const held = listed([
      msg(str`${players} {player|players}`),
      msg(str`${teams} {team|teams}`),
      msg(str`${games} {game|games}`),
    ]);
    const message = msg(str`It was made on ${momentOf(preview.made)}, and holds ${held}.`);
    const sure = await confirm(
      msg('Restore this backup?'),
      message,
      msg('Restore'),
      msg('Cancel'),
      'primary',
    );
    if (!sure) return preview.discard();
    await preview.restore(progress);
    void inform(
      msg('The league is back'),
      msg(str`Restored ${held}.`, { id: 'restored-counts', desc: 'The value is a list of counts' }),
    );
  }
}
