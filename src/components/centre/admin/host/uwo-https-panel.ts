import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { withLanguage } from '../../../../language/address.ts';
import { str } from '../../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../../language/say.ts';
import type { AuthorityFacts, HttpsOffer } from '../../../../league/centre/https.ts';
import { troubleIn } from '../../../../league/centre/trouble.ts';
import { callHostSignedIn } from '../../../../storage/centre/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { textButton } from '../../../ui/buttons.ts';
import { whileConnected } from '../../../ui/while-connected.ts';
import { Work } from '../../../ui/work.ts';
import { fingerprint, fingerprintStyles } from '../../https/fingerprint.ts';
import { readOffer } from '../../https/offer.ts';
import { qrCode } from '../../qr-code.ts';

/** In milliseconds. */
const LOOK_AGAIN = 15_000;

/** For how long the desk says that a lost certificate was replaced. */
const NEWS_FOR = 14 * 24 * 60 * 60_000;

/** For a host's desk: where a tablet goes to trust the centre, the fingerprint, and what is wrong. */
@customElement('uwo-https-panel')
export class UwoHttpsPanel extends LitElement {
  @state() private offer?: HttpsOffer;
  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    fingerprintStyles,
    css`
      summary {
        padding-block: 0.85rem;
        font-weight: 600;
        cursor: pointer;
      }
      .beside {
        display: flex;
        flex-wrap: wrap;
        align-items: start;
        gap: 1.25rem;
      }
      .beside > .stack {
        flex: 1 1 18rem;
        min-width: 0;
      }
      img {
        width: 11rem;
        border-radius: 0.25rem;
      }
    `,
  ];

  constructor() {
    super();
    whileConnected(this, () => {
      const timer = setInterval(() => void this.look(), LOOK_AGAIN);
      void this.look();
      return () => clearInterval(timer);
    });
  }

  override render(): unknown {
    const { offer } = this;
    if (!offer) return nothing;
    const trouble = troubleWith(offer);
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Tablets on https')}</h2>
        <p>
          ${msg('A tablet on https starts even when the host is off, and installs as an app. A second desk needs it. Each must trust the centre’s certificate once.')}
        </p>
        ${trouble ? html`<uwo-notice tone="error">${trouble}</uwo-notice>` : nothing}
        ${offer.authority ? this.details(offer, offer.authority, Boolean(trouble)) : nothing}
      </section>
    `;
  }

  private details(offer: HttpsOffer, authority: AuthorityFacts, isOpen: boolean): TemplateResult {
    const address = offer.addresses.find((one) => offer.hosts.includes(one));
    const page = address && withLanguage(`http://${address}:${offer.port}/trust.html`);
    const link = html`<a href=${page ?? nothing} target="_blank" translate="no">${page}</a>`;
    const name = html`<b translate="no">${authority.name}</b>`;
    const places = [...authority.networks, ...authority.names];
    return html`
      <details ?open=${isOpen}>
        <summary>${msg('Set up a tablet, and see the fingerprint')}</summary>
        <div class="beside">
          ${page ? html`<img alt=${msg(str`QR code for ${page}`)} src=${qrCode(page)} />` : nothing}
          <div class="stack">
            ${page ? html`<p>${msgParts(str`On the tablet, scan this or open ${link}.`)}</p>` : nothing}
            <p>${msgParts(str`The certificate is ${name}, and its SHA-256 fingerprint is:`)}</p>
            ${fingerprint(authority.fingerprint)}
            <p class="soft">${msg(str`It is good only for ${places}.`)}</p>
            ${this.work.status()}
            <div class="actions" ?hidden=${location.protocol === 'https:'}>
              ${textButton(msg('Make a new certificate'), () => this.replace())}
            </div>
          </div>
        </div>
      </details>
    `;
  }

  private async look(): Promise<void> {
    // The bar already says when the host does not answer.
    this.offer = await readOffer().catch(() => this.offer);
  }

  private async replace(): Promise<void> {
    const what = msg(
      'Every tablet on https will stop reaching the centre until it has trusted the new one. Do this only if the PC has moved to another network for good, or its files were stolen.',
    );
    if (!(await confirm(msg('Make a new certificate?'), what, msg('Make a new one')))) return;
    if (!(await this.work.run(msg('Making it'), () => callHostSignedIn('tls/authority', {}))))
      return;
    await this.look();
    tell(msg('The centre has a new certificate. Have each tablet on https trust it.'));
  }
}

function troubleWith(offer: HttpsOffer): string | undefined {
  const { problem, authority, addresses, hosts, now } = offer;
  const [address] = addresses;
  if (problem) return say(troubleIn(offer));
  if (!authority || !address) return msg('The host’s PC is on no network, so there is no https.');
  if (!hosts.includes(address)) {
    return msg(
      str`The host is now at ${address}, outside the network that its certificate is for (${authority.networks}), so only plain http works there. Put the PC back on that network, or make a new certificate.`,
    );
  }
  return authority.replacesLost && now - authority.made < NEWS_FOR
    ? msg(
        'The certificate’s files were lost or damaged, so the host made a new one. Each tablet on https must trust it before it can reach the centre again.',
      )
    : undefined;
}
