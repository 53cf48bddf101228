import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, sayError } from '../../../../language/say.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { $membership } from '../../../../storage/centre/index.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import '../../../ui/admin/uwo-empty.ts';
import '../../../ui/admin/uwo-page-header.ts';
import '../../../ui/uwo-notice.ts';
import '../settings/uwo-lane-set-up.ts';
import '../settings/uwo-prices-form.ts';
import './uwo-bills.ts';
import './uwo-front-desk.ts';

/** Picks one of the front desk's screens, on a machine that is a centre's desk. */
@customElement('uwo-desk-section')
export class UwoDeskSection extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** `bills` or `settings`. Anything else is the lanes. */
  @property({ attribute: false }) screen?: string;

  private readonly membership = new StoreController(this, $membership);

  static override styles = [
    deskStyles,
    css`
      :host([data-fills-window]) {
        display: flex;
        flex-direction: column;
      }
    `,
  ];

  override render(): unknown {
    const { value: member, loading, error } = this.membership.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    if (loading) return nothing;
    if (member?.role !== 'desk') return noDesk();
    const back = html`<a class="button" href=${addressOf('desk')}>${msg('To the lanes')}</a>`;
    if (this.screen === 'bills') {
      return html`<uwo-page-header heading=${msg('Bills')}>${back}</uwo-page-header
        ><uwo-bills></uwo-bills>`;
    }
    if (this.screen === 'settings') {
      return html`
        <uwo-page-header heading=${msg('Desk settings')}>${back}</uwo-page-header>
        <uwo-prices-form></uwo-prices-form>
        <uwo-lane-set-up .plugins=${this.plugins}></uwo-lane-set-up>
      `;
    }
    return html`<uwo-front-desk .plugins=${this.plugins}></uwo-front-desk>`;
  }
}

function noDesk(): TemplateResult {
  return html`
    <uwo-page-header heading=${msg('Front desk')}></uwo-page-header>
    <uwo-empty heading=${msg('This machine is not a centre’s desk')}>
      ${msg('The front desk runs the lanes of a centre.')}
      <a slot="actions" class="button" href=${addressOf('centre')}>${msg('Set up a centre')}</a>
    </uwo-empty>
  `;
}
