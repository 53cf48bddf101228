import { StoreController } from '@nanostores/lit';
import picture from '@phosphor-icons/core/bold/qr-code-bold.svg?raw';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { MINUTES_AFTER_VISIT } from '../../../league/phones/party.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { qrCode } from '../../centre/qr-code.ts';
import { iconButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import { inPageLanguage } from '../link-language.ts';
import { $partyLink, keepPartyLink } from './party-link.ts';

/**
 * The QR code of a party's link, which a touch enlarges. A game's screen has the tag, but it is
 * defined only on a machine of a host's, and hidden until the host has given a link.
 */
@customElement('uwo-phone-code')
export class UwoPhoneCode extends LitElement {
  /** In the bar it is a button, and on the result the code itself. */
  @property() place: 'bar' | 'result' = 'bar';
  /** The one in the bar is given these, and asks for the link that both show. */
  @property({ attribute: false }) gameKey?: string;
  @property({ attribute: false }) plugins?: Registry;

  @state() private open = false;

  private readonly link = new StoreController(this, $partyLink);
  private stopAsking?: () => void;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex: none;
      }
      :host(:not([link])) {
        display: none;
      }
      .code {
        flex-direction: column;
        gap: 0.25rem;
        padding: 0.4rem;
        border-radius: var(--field-radius);
        font-size: 0.8rem;
      }
      img {
        display: block;
        width: var(--code-size, 7.7rem);
        border-radius: 0.25rem;
      }
      uwo-dialog {
        --dialog-width: 42rem;
        --code-size: min(20rem, 100dvh - 7rem);
      }
      .row {
        flex-wrap: wrap;
        justify-content: center;
        gap: 1rem;
      }
      .stack {
        flex: 1 1 14rem;
      }
      ol {
        padding-left: 1.75rem;
        font-size: 1.15rem;
      }
      li + li {
        margin-top: 0.75rem;
      }
    `,
  ];

  private get address(): string | undefined {
    return this.link.value && inPageLanguage(this.link.value);
  }

  override render(): unknown {
    const { address: link } = this;
    if (!link) return nothing;
    const open = (): unknown => (this.open = true);
    return html`
      ${
        this.place === 'bar'
          ? iconButton(msg('Follow on your phone'), picture, open)
          : html`<button class="button code" @click=${open}>
              <img src=${qrCode(link)} alt=${msg('QR code:')} /> ${msg('Take it home')}
            </button>`
      }
      ${this.open ? this.dialog(link) : nothing}
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (this.address) this.setAttribute('link', this.address);
    else {
      this.removeAttribute('link');
      this.open = false;
    }
    if (changed.has('gameKey')) this.ask();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.ask();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopAsking?.();
  }

  private ask(): void {
    const { gameKey, plugins, isConnected } = this;
    this.stopAsking?.();
    this.stopAsking =
      gameKey && plugins && isConnected ? keepPartyLink(gameKey, plugins) : undefined;
  }

  private dialog(link: string): TemplateResult {
    // A key pressed here must not bowl a ball in the game behind.
    const keepKey = (event: Event): void => event.stopPropagation();
    return html`
      <uwo-dialog
        heading=${msg('Follow on your phone')}
        @dismiss=${() => (this.open = false)}
        @keydown=${keepKey}
      >
        <div class="row">
          <img src=${qrCode(link)} alt=${msg('QR code of your party’s link')} />
          <div class="stack">
            <ol>
              <li>${msg('Join the centre’s Wi-Fi.')}</li>
              <li>${msg('Point your camera at the code.')}</li>
              <li>${msg('Watch your scores, and keep them as a picture.')}</li>
            </ol>
            <p class="soft">
              ${msg(str`It shows only your party, and ends ${MINUTES_AFTER_VISIT} minutes after your visit.`)}
            </p>
          </div>
        </div>
      </uwo-dialog>
    `;
  }
}
