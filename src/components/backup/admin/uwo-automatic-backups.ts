import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { AutomaticBackups, BackupFile } from '../../../league/backup/automatic.ts';
import { backUpNow } from '../../../storage/automatic-backups/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { $told, tell } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { Work } from '../../ui/work.ts';
import { backupAge, momentOf } from '../backup-age.ts';
import { BackupState } from './backup-state.ts';
import { megabytes } from './megabytes.ts';
import { Restoring } from './restoring.ts';
import './uwo-centre-restore.ts';
import './uwo-folder-picker.ts';

/** The backups that the launcher writes: how they are going, their folder, and each to restore. */
@customElement('uwo-automatic-backups')
export class UwoAutomaticBackups extends LitElement {
  @state() private picking = false;
  @state() private listing = false;

  private readonly backups = new BackupState(this);
  private readonly backingUp = new Work(this);
  private readonly restoring = new Restoring(this);

  static override styles = deskStyles;

  override render(): unknown {
    const { automatic, isLane } = this.backups;
    this.hidden = !automatic && !isLane;
    if (automatic) return this.panel(automatic);
    return isLane
      ? html`<uwo-notice>
          ${msg('This lane holds only its own games, so it makes no automatic backup, and one that you download here is not the whole league. Back up at the desk.')}
        </uwo-notice>`
      : nothing;
  }

  private panel({ folder, files, last, hosting }: AutomaticBackups): TemplateResult {
    const toggle = (): unknown => (this.listing = !this.listing);
    const into = html`<b translate="no">${folder}</b>`;
    return html`
      <div class="panel stack">
        <h2 class="heading">${msg('Automatic backups')}</h2>
        ${this.backups.warning()}
        <p>
          ${hosting ? msgParts(str`The whole centre is backed up each night and when UWOBowl quits, into ${into}.`) : msgParts(str`The league is backed up each night and when UWOBowl quits, into ${into}.`)}
        </p>
        <p>
          <b
            >${last ? msg(str`Last automatic backup: ${backupAge(last)}`) : msg('Last automatic backup: none yet')}</b
          >
          ${last ? html`<span class="soft">(${momentOf(last)})</span>` : nothing}
        </p>
        ${this.backingUp.status()}
        <div class="actions">
          ${textButton(msg('Back up now'), () => this.backUp())}
          ${textButton(msg('Change the folder'), () => (this.picking = true))}
          ${
            files.length > 0
              ? html`<button class="button" aria-expanded=${this.listing} @click=${toggle}>
                  ${this.listing ? msg(str`Hide the backups (${files.length})`) : msg(str`Show the backups (${files.length})`)}
                </button>`
              : nothing
          }
        </div>
        ${this.restoring.status()}
        <uwo-centre-restore></uwo-centre-restore>
        ${this.listing && files.length > 0 ? table(msg('backups'), files, this.columns(), 8) : nothing}
      </div>
      ${this.restoring.dialog()}
      ${
        this.picking
          ? html`<uwo-folder-picker
              @chosen=${this.useNewFolder}
              @cancel=${() => (this.picking = false)}
            ></uwo-folder-picker>`
          : nothing
      }
    `;
  }

  private columns(): Column<BackupFile>[] {
    const restore = (file: BackupFile): TemplateResult => html`
      <button
        class="button quiet"
        aria-label=${msg(str`Restore the backup of ${momentOf(file.made)}`)}
        @click=${() => this.restoring.begin(file)}
      >
        ${msg('Restore')}
      </button>
    `;
    const columns: Column<BackupFile>[] = [
      {
        title: msg('Made', {
          id: 'backup-made',
          desc: 'Heads the times at which backups were made',
        }),
        cell: ({ made }) => momentOf(made),
      },
      {
        title: msg('Size', { id: 'file-size', desc: 'Of a file' }),
        cell: ({ bytes }) => sizeOf(bytes),
        look: 'figures',
      },
    ];
    const { isHost, isJoined } = this.backups;
    if (isHost || !isJoined)
      columns.push({ title: msg('Restore'), cell: restore, look: 'actions' });
    return columns;
  }

  /** A backup at once shows that the folder works. */
  private async useNewFolder(): Promise<void> {
    this.picking = false;
    tell(msg('Changed the folder.'));
    await this.backUp(true);
  }

  private async backUp(quietIfEmpty = false): Promise<void> {
    const before = this.backups.automatic?.last;
    if (!(await this.backingUp.run(msg('Backing up'), backUpNow))) return;
    const { last, problem } = this.backups.automatic ?? {};
    if (problem) $told.set(undefined);
    else if (last !== before) tell(msg('Made a backup.'));
    else if (!quietIfEmpty) tell(msg('The league is empty, so there is nothing to back up.'));
  }
}

function sizeOf(bytes: number): string {
  return bytes < 1e6 ? msg(str`${Math.ceil(bytes / 1000)} kB`) : megabytes(bytes);
}
