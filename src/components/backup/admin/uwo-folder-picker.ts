import up from '@phosphor-icons/core/bold/arrow-left-bold.svg?raw';
import folderPicture from '@phosphor-icons/core/bold/folder-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg, say } from '../../../language/say.ts';
import type { FolderListing } from '../../../league/backup/automatic.ts';
import { chooseFolder, listFolders } from '../../../storage/automatic-backups/index.ts';
import { actionDialog } from '../../ui/admin/action-dialog.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { iconButton, pictureButton, textButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { Work } from '../../ui/work.ts';

/**
 * A dialog in which the owner finds the folder for backups by touch. A browser's own picker never
 * tells a page where a folder is, so the launcher lists them.
 *
 * @fires chosen - Backups go to the new folder from now on.
 * @fires cancel
 */
@customElement('uwo-folder-picker')
export class UwoFolderPicker extends LitElement {
  @state() private listing?: FolderListing;

  /** The folders that were opened on the way here. */
  private trail: string[] = [];
  private readonly work = new Work(this);

  static override styles = [
    ...deskStyles,
    css`
      :host {
        display: contents;
      }
      .folders {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        grid-auto-rows: max-content;
        gap: 0.5rem;
        height: min(22rem, 48dvh);
        padding: 0.375rem;
        overflow: auto;
      }
      .folders .button {
        justify-content: start;
        text-align: left;
        overflow-wrap: anywhere;
      }
      .place {
        min-height: 3rem;
      }
      .place p {
        flex: 1;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.open([]);
  }

  override render(): TemplateResult {
    const { path, folders } = this.listing ?? {};
    const content = html`
      <div class="row place">
        ${
          path
            ? html`${iconButton(msg('Back'), up, () => this.open(this.trail.slice(0, -1)))}
                <p><b translate="no">${path}</b></p>`
            : html`<p>${msg('A USB stick is safest, since it outlives this PC.')}</p>
                ${textButton(msg('Look again'), () => this.open([]))}`
        }
      </div>
      ${this.work.error ? this.work.status() : nothing}
      ${keyed(
        path,
        html`<div class="folders">
          ${folders?.map((folder) =>
            pictureButton(say(folder.wording ?? folder.name), folderPicture, () =>
              this.open([...this.trail, folder.path]),
            ),
          )}
          ${path && folders?.length === 0 ? html`<p class="soft">${msg('It has no folders inside.')}</p>` : nothing}
          ${folders && !path ? textButton(msg('Use UWOBowl’s own folder'), () => this.choose('')) : nothing}
        </div>`,
      )}
    `;
    return actionDialog(msg('Where should backups go?'), content, {
      label: msg('Use this folder'),
      press: path ? (): unknown => this.choose(path) : undefined,
      cancel: () => send(this, 'cancel'),
    });
  }

  private async open(trail: string[]): Promise<void> {
    await this.work.run(msg('Looking'), async () => {
      this.listing = await listFolders(trail.at(-1));
      this.trail = trail;
    });
  }

  private async choose(path: string): Promise<void> {
    if (await this.work.run(msg('Checking'), () => chooseFolder(path))) send(this, 'chosen');
  }
}
