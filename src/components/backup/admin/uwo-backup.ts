import { StoreController } from '@nanostores/lit';
import save from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import {
  eraseIncoming,
  eraseReplaced,
  goBack,
  $lastBackup,
  makeBackup,
  $replaced,
  wipeLeague,
} from '../../../storage/backup/index.ts';
import { confirm } from '../../ui/ask.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { download } from '../../ui/download.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-file-picker.ts';
import { Work } from '../../ui/work.ts';
import { backupAge, momentOf } from '../backup-age.ts';
import { Restoring } from './restoring.ts';

/** Everything that takes the league as a whole: backup, restore, wipe, and going back. */
@customElement('uwo-backup')
export class UwoBackup extends LitElement {
  private readonly lastBackup = new StoreController(this, $lastBackup);
  private readonly replaced = new StoreController(this, $replaced);
  private readonly backingUp = new Work(this);
  private readonly restoring = new Restoring(this);
  private readonly wiping = new Work(this);
  private readonly returning = new Work(this);

  static override styles = deskStyles;

  override connectedCallback(): void {
    super.connectedCallback();
    // A page that was closed while it checked a backup has left that backup's records behind.
    void eraseIncoming();
  }

  override render(): TemplateResult {
    const made = this.lastBackup.value;
    return html`
      <div class="cards">
        <div class="panel stack">
          <h2 class="heading">${msg('Back up')}</h2>
          <p>
            ${msg('One file holds the whole league. The PIN and this machine’s settings are not in it.')}
          </p>
          <p>
            <b>${msg(str`Last downloaded: ${backupAge(made)}`)}</b>
            ${made ? html`<span class="soft">(${momentOf(made)})</span>` : nothing}
          </p>
          ${this.backingUp.status()}
          <div class="actions">
            ${pictureButton(msg('Download a backup'), save, () => this.backUp(), 'primary')}
          </div>
        </div>
        <div class="panel stack">
          <h2 class="heading">${msg('Restore')}</h2>
          <uwo-file-picker
            label=${msg('Choose a backup')}
            accept=".gz,.json"
            ?disabled=${this.restoring.busy}
            @pick=${({ detail }: CustomEvent<File>) => this.restoring.begin(detail)}
          >
            ${msg('You will see what it holds before anything changes.')}
          </uwo-file-picker>
          ${this.restoring.status()}
        </div>
      </div>
      <div class="cards">
        <div class="panel stack">
          <h2 class="heading">
            ${msg('Start again', { id: 'start-league-again', desc: 'Heads the panel that empties the league' })}
          </h2>
          <p>${msg('Empties the league. What it held is kept until the next wipe or restore.')}</p>
          ${this.wiping.status()}
          <div class="actions">
            <button class="button" @click=${this.wipe}>${msg('Wipe the league')}</button>
          </div>
        </div>
        ${this.earlierLeague()}
      </div>
      ${this.restoring.dialog()}
    `;
  }

  private earlierLeague(): unknown {
    const replaced = this.replaced.value.value;
    if (replaced === undefined) return nothing;
    return html`
      <div class="panel stack">
        <h2 class="heading">${msg('The earlier league')}</h2>
        <p>${msg(str`The league that was replaced on ${momentOf(replaced)} is still here.`)}</p>
        ${this.returning.status()}
        <div class="actions">
          <button class="button" @click=${this.returnToEarlier}>${msg('Go back to it')}</button>
          <button class="button" @click=${this.eraseEarlier}>${msg('Erase it')}</button>
        </div>
      </div>
    `;
  }

  private async backUp(): Promise<void> {
    await this.backingUp.runCancellable(msg('Backing up'), async (progress) => {
      const file = await makeBackup(new Date(), progress);
      download(file);
      tell(msg(str`Downloading ${file.name}.`));
    });
  }

  private async wipe(): Promise<void> {
    const message = msg(
      'Every player, team, group, game and tournament goes. You can go back until the next wipe or restore.',
    );
    if (!(await confirm(msg('Wipe the league?'), message, msg('Wipe')))) return;
    if (await this.wiping.run(msg('Wiping'), wipeLeague)) tell(msg('Wiped the league.'));
  }

  private async returnToEarlier(): Promise<void> {
    const message = msg(
      'It changes places with the present one, so this can be undone the same way.',
    );
    if (!(await confirm(msg('Go back to the earlier league?'), message, msg('Go back')))) return;
    if (await this.returning.run(msg('Going back'), goBack))
      tell(msg('Went back to the earlier league.'));
  }

  private async eraseEarlier(): Promise<void> {
    const message = msg('The present league is not touched. This cannot be undone.');
    if (!(await confirm(msg('Erase the earlier league?'), message, msg('Erase')))) return;
    if (await this.returning.run(msg('Erasing'), eraseReplaced))
      tell(msg('Erased the earlier league.'));
  }
}
