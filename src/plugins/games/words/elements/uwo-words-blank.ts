import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../language/say.ts';
import { baseStyles, send } from '../../../host.ts';
import { ALPHABET } from '../rules/tiles.ts';

/**
 * Asks which letter a blank stands for.
 *
 * @fires named - `detail` is the letter, touched or typed. It has none if the dialog was closed.
 */
@customElement('uwo-words-blank')
export class UwoWordsBlank extends LitElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      div {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(3.4rem, 1fr));
        gap: 0.4rem;
      }
      .button {
        min-height: 3.4rem;
        padding: 0;
        font-size: 1.4rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <uwo-dialog
        heading=${msg('Which letter is the blank?')}
        @dismiss=${() => send(this, 'named')}
        @keydown=${this.onKey}
      >
        <div>
          ${[...ALPHABET].map(
            (letter) => html`
              <button class="button" @click=${() => send(this, 'named', letter)}>${letter}</button>
            `,
          )}
        </div>
      </uwo-dialog>
    `;
  }

  private onKey({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if (/^[a-z]$/i.test(key) && !ctrlKey && !metaKey) send(this, 'named', key);
  }
}
