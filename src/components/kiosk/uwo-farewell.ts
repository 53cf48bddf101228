import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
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
  /** Why the game in play is not on disk, if it is not. */
  @property() unsaved?: string;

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
    const words = this.unsaved
      ? `The game in play is not saved, and closing this tab would lose it. ${this.unsaved}`
      : 'All is saved. You can close this tab.';
    return html`
      <main class="stack">
        <uwo-sign></uwo-sign>
        <div class="panel stack">
          <p id="words">${words}</p>
          <button class="button" aria-describedby="words" @click=${() => send(this, 'back')}>
            Back
          </button>
        </div>
      </main>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('button')?.focus();
  }
}
