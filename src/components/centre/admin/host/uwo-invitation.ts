import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withLanguage } from '../../../../language/address.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { HostView } from '../../../../league/centre/screens.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { Work } from '../../../ui/work.ts';
import { qrCode } from '../../qr-code.ts';
import { $inviting, tellHost } from './screens.ts';

/** The QR code, the address and the short code by which the next tablet joins. */
@customElement('uwo-invitation')
export class UwoInvitation extends LitElement {
  @property({ attribute: false }) view!: HostView;

  @state() private chosen?: string;
  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    css`
      section {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 1rem 1.5rem;
      }
      img {
        align-self: start;
        width: 15rem;
        max-width: 100%;
        aspect-ratio: 1;
        border-radius: 0.25rem;
      }
      .stack {
        flex: 1 1 17rem;
        min-width: 0;
        gap: 0.5rem;
      }
      dl {
        display: flex;
        flex-wrap: wrap;
        gap: 0.25rem 2rem;
      }
      dd {
        font-size: 1.5rem;
        overflow-wrap: anywhere;
      }
      dd.figures {
        font-size: calc(2rem * var(--figures-scale));
        line-height: 2.25rem;
      }
      .actions {
        margin-top: auto;
      }
    `,
  ];

  override render(): TemplateResult {
    const { code, origins } = this.view;
    const origin = origins.find((one) => one === this.chosen) ?? origins[0];
    const link =
      origin && code && !code.paused && withLanguage(`${origin}/join.html#code=${code.digits}`);
    const renew = (): unknown => this.work.run(msg('Asking'), () => tellHost('new-code'));
    return html`
      <section class="panel">
        ${link ? html`<img alt=${msg(str`QR code for ${link}`)} src=${qrCode(link)} />` : nothing}
        <div class="stack">
          <h2 class="heading">${msg('Add a screen')}</h2>
          ${link ? this.steps(origin, code.digits) : nothing}
          ${
            code?.paused
              ? html`<uwo-notice tone="error">
                  ${msg('Too many wrong codes were tried, so no code works now. Press New code.')}
                </uwo-notice>`
              : nothing
          }
          ${this.work.error ? this.work.status() : nothing}
          <div class="actions">
            ${textButton(msg('Done'), () => $inviting.set(false))}
            ${textButton(msg('New code'), renew)}
          </div>
        </div>
      </section>
    `;
  }

  private steps(origin: string, digits: string): TemplateResult {
    const { origins } = this.view;
    const choices = origins.map((one) => [one, one] as const);
    return html`
      <p>
        ${msg('Scan this with the tablet’s camera. Or open the address there, and enter the code.')}
      </p>
      <dl>
        <div>
          <dt class="soft">${msg('Address')}</dt>
          <dd><b>${origin}</b></dd>
        </div>
        <div>
          <dt class="soft">${msg('Code')}</dt>
          <dd class="figures" aria-live="polite">${digits.slice(0, 3)} ${digits.slice(3)}</dd>
        </div>
      </dl>
      <p class="soft">
        ${msg('A code works once, for ten minutes. The next one comes by itself.')}
      </p>
      ${
        origins.length > 1
          ? dropDown(
              msg('If it does not open, try this PC’s other address'),
              choices,
              origin,
              (one) => (this.chosen = one),
            )
          : nothing
      }
    `;
  }
}
