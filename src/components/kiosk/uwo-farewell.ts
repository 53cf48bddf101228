import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { $saving } from '../../storage/games/index.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import './uwo-sign.ts';

/**
 * What is left after Quit in an ordinary tab, which a page cannot close.
 *
 * @fires back - The kiosk should open again.
 */
@customElement('uwo-farewell')
export class UwoFarewell extends LitElement {
  private readonly saving = new StoreController(this, $saving);

  static override styles = [
    baseStyles,
    css`
      main {
        align-items: center;
        height: 100dvh;
        padding: 1.5rem 1.5rem 15vh;
      }
      uwo-sign {
        flex: 1;
        align-self: stretch;
      }
      .panel {
        align-items: center;
        padding: 1.25rem 2rem;
        font-size: 1.25rem;
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const { state, reason = '' } = this.saving.value;
    const words = {
      saved: msg('All is saved. You can close this tab.'),
      saving: msg('Saving…'),
      failed: msg(str`A game is not saved, and closing this tab would lose it. ${reason}`),
    }[state];
    return html`
      <main class="stack">
        <uwo-sign></uwo-sign>
        <div class="panel stack">
          <p id="words" role="status">${words}</p>
          <button class="button" aria-describedby="words" @click=${() => send(this, 'back')}>
            ${msg('Back')}
          </button>
        </div>
      </main>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }
}
