import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';

/** It goes by itself, as the overhead screen is never touched. The admin page keeps the reason. */
const SHOWN_MS = 60_000;

/** Says, over whatever is on the screen, that a pin game's own rules have failed. */
@customElement('uwo-plugin-warning')
export class UwoPluginWarning extends LitElement {
  @property() game = '';
  @property() reason = '';

  static override styles = [
    baseStyles,
    css`
      :host {
        position: fixed;
        z-index: 10;
        inset: 0.25rem 0.25rem auto;
      }
      span {
        flex: 1;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <uwo-notice tone="error">
        <div class="row">
          <span>
            <b>${msg(str`${this.game} has a fault, so check its totals.`)}</b>
            ${msg('Every ball counts, and the usual rule was used where its own failed.')}
            <small class="soft">${this.reason}</small>
          </span>
          <button class="button" @click=${() => this.remove()}>${msg('OK')}</button>
        </div>
      </uwo-notice>
    `;
  }
}

/** Shows the warning for a minute, or until it is dismissed. */
export function warnOfPlugin(game: string, reason: string): void {
  const warning = document.body.appendChild(
    Object.assign(new UwoPluginWarning(), { game, reason }),
  );
  setTimeout(() => warning.remove(), SHOWN_MS);
}
