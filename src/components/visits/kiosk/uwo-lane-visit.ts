import bell from '@phosphor-icons/core/bold/call-bell-bold.svg?raw';
import seen from '@phosphor-icons/core/bold/check-circle-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { joined } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { VisitActor } from '../../../machines/visit.ts';
import { icon } from '../../ui/icon.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import { followVisit, type VisitSnapshot } from './lane-visit.ts';
import { callButton } from './visit-buttons.ts';
import { callWords, saleWords, visitWords } from './visit-words.ts';

/**
 * The bar's button to the desk, which also shows what is left of a sale. Every kiosk screen has the
 * tag, but it is defined only in a centre. The attribute `sold` has the bar make room for a sale.
 */
@customElement('uwo-lane-visit')
export class UwoLaneVisit extends LitElement {
  @property() place: 'bar' | 'backdrop' = 'bar';

  @state() private isOpen = false;
  private readonly visit = followVisit(this);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .bell {
        flex: none;
        gap: 0.375rem;
        padding: 0 0.625rem;
      }
      .left {
        font-size: 0.95rem;
        white-space: nowrap;
      }
      /* A skin's bar may be of the warning's own colour. */
      .danger {
        box-shadow: inset 0 0 0 0.125rem currentColor;
      }
      @media (width < 900px) {
        .bell {
          padding: 0 0.25rem;
        }
        .left {
          width: 4.25em;
          font-size: 0.8rem;
          line-height: 1.1;
          white-space: normal;
        }
        .sold .icon {
          display: none;
        }
      }
      @media (width < 640px) {
        .left {
          font-size: 0.625rem;
        }
        .title {
          display: none;
        }
      }
    `,
  ];

  override render(): unknown {
    if (!this.visit.value) return nothing;
    const { actor, snapshot } = this.visit.value;
    const [left, call] = [saleWords(snapshot), callWords(snapshot)];
    const isLow = left && !snapshot.matches({ sale: 'ample' });
    const plain = this.place === 'bar' ? 'quiet' : '';
    return html`
      <button
        class="button bell ${isLow ? 'danger' : call ? 'primary' : plain} ${left ? 'sold' : ''}"
        aria-label=${joined([left, msg('Front desk')], '. ')}
        data-steady
        @click=${() => (this.isOpen = true)}
      >
        ${icon(snapshot.matches({ help: 'answered' }) ? seen : bell)}
        ${left ? html`<span class="left">${left}</span>` : this.place === 'bar' ? nothing : html`<span class="title">${msg('Desk')}</span>`}
      </button>
      <span class="unseen" aria-live="polite">${isLow ? left : nothing} ${call}</span>
      ${this.isOpen ? this.dialog(actor, snapshot) : nothing}
    `;
  }

  protected override updated(): void {
    const { snapshot } = this.visit.value ?? {};
    this.toggleAttribute('sold', Boolean(snapshot && saleWords(snapshot)));
  }

  private dialog(actor: VisitActor, snapshot: VisitSnapshot): TemplateResult {
    const [left, call] = [saleWords(snapshot), callWords(snapshot)];
    const close = (): unknown => (this.isOpen = false);
    return html`
      <uwo-dialog heading=${msg('Front desk')} @dismiss=${close}>
        <div class="stack">
          <p>${visitWords(snapshot)} ${left ? `${say(left)}.` : nothing}</p>
          ${call ? html`<uwo-notice>${call}</uwo-notice>` : html`<p>${msg('A stuck ball, a missing pin, or more games? Call, and someone will come.')}</p>`}
        </div>
        <button slot="actions" class="button" autofocus @click=${close}>
          ${msg('Back to the lane')}
        </button>
        ${callButton(actor)}
      </uwo-dialog>
    `;
  }
}
