import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { download } from '../../ui/download.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import { gameTitle, standingOf } from '../wording.ts';
import { drawPicture, type Subject } from './picture.ts';

/**
 * A game's picture, to save or share. It is drawn once, as the game stood when the dialog opened.
 *
 * @fires dismiss - Close or Escape was pressed.
 */
@customElement('uwo-picture-dialog')
export class UwoPictureDialog extends LitElement {
  @property({ attribute: false }) subject!: Subject;

  @state() private picture?: { file: File; address: string };
  @state() private hasFailed = false;

  static override styles = [
    baseStyles,
    css`
      div {
        max-height: calc(100dvh - 12.5rem);
        margin-bottom: 0.5rem;
        overflow: auto;
      }
      img {
        display: block;
        width: 100%;
      }
      p {
        font-size: 0.9rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const waiting = this.hasFailed
      ? msg('This phone could not draw the picture.')
      : msg('Drawing…');
    return html`
      <uwo-dialog
        heading=${msg('Your picture')}
        @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}
      >
        ${this.picture ? this.drawn(this.picture) : html`<p role="status">${waiting}</p>`}
      </uwo-dialog>
    `;
  }

  protected override firstUpdated(): void {
    drawPicture(this.subject).then(
      (file) => (this.picture = { file, address: URL.createObjectURL(file) }),
      () => (this.hasFailed = true),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.picture) URL.revokeObjectURL(this.picture.address);
  }

  private drawn({ file, address }: { file: File; address: string }): TemplateResult {
    const files = [file];
    // Sharing fails when its sheet is closed unused, which needs no word.
    const share = (): unknown => navigator.share({ files }).catch(() => undefined);
    // Plain http has no `canShare`.
    const canShare = navigator.canShare?.({ files });
    return html`
      <div tabindex="0" role="group" aria-label=${msg('Picture')}>
        <img src=${address} alt="${gameTitle(this.subject)}. ${standingOf(this.subject)}" />
      </div>
      <p class="soft">
        ${msg('Or touch and hold the picture, to share it or add it to your photos.')}
      </p>
      ${canShare ? html`<button slot="actions" class="button" @click=${share}>${msg('Share')}</button>` : nothing}
      <button slot="actions" class="button primary" @click=${() => download(file)}>
        ${msg('Save')}
      </button>
    `;
  }
}
