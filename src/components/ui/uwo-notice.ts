import done from '@phosphor-icons/core/bold/check-circle-bold.svg?raw';
import info from '@phosphor-icons/core/bold/info-bold.svg?raw';
import error from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

const PICTURES = { info, done, error };

/**
 * A message, the same on every page. Put it beside what it is about.
 *
 * @slot - The message. It should name the cause.
 */
@customElement('uwo-notice')
export class UwoNotice extends LitElement {
  @property({ reflect: true }) tone: keyof typeof PICTURES = 'info';

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        --tone: var(--accent);
      }
      :host([tone='done']) {
        --tone: var(--good);
      }
      :host([tone='error']) {
        --tone: var(--danger);
      }
      .row {
        padding: 0.375rem 0.75rem;
        border: 0.125rem solid var(--tone);
        border-radius: var(--field-radius);
        background: var(--surface-raised);
        color: var(--text);
      }
      .icon {
        color: var(--tone);
      }
      slot {
        display: block;
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <div class="row" role=${this.tone === 'error' ? 'alert' : 'status'}>
        ${icon(PICTURES[this.tone])}<slot></slot>
      </div>
    `;
  }
}
