import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { houseName } from '../../house/house.ts';
import { baseStyles } from '../styles.ts';

/**
 * The top of an admin page: its one `h1`, which also names the browser's tab.
 *
 * @slot - The page's buttons.
 */
@customElement('uwo-page-header')
export class UwoPageHeader extends LitElement {
  @property() heading: Wording = '';
  /** A line under the heading. */
  @property() detail?: Wording;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.75rem 1rem;
        padding-bottom: 1rem;
        background: var(--title-rule);
      }
      div {
        flex: 1 1 14rem;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      h1 {
        --heading-size: clamp(1.25rem, 6vw, 2rem);
      }
      p {
        margin-top: 0.2rem;
      }
      slot {
        flex-wrap: wrap;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <div>
        <h1 class="heading">${this.heading}</h1>
        ${this.detail ? html`<p class="soft">${this.detail}</p>` : nothing}
      </div>
      <slot class="row"></slot>
    `;
  }

  protected override updated(): void {
    document.title = msg(str`${this.heading} · ${houseName()} admin`);
  }
}
