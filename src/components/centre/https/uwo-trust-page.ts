import back from '@phosphor-icons/core/bold/arrow-left-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { withLanguage } from '../../../language/address.ts';
import { joined, phrase, str } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { asMoment } from '../../../language/values.ts';
import {
  clocksDisagree,
  type AuthorityFacts,
  type HttpsOffer,
} from '../../../league/centre/https.ts';
import { troubleIn } from '../../../league/centre/trouble.ts';
import { textButton } from '../../ui/buttons.ts';
import { icon } from '../../ui/icon.ts';
import { barStyles, baseStyles } from '../../ui/styles.ts';
import { choice, type Option } from '../../ui/uwo-choice.ts';
import { whileConnected } from '../../ui/while-connected.ts';
import { Work } from '../../ui/work.ts';
import { fingerprintStyles } from './fingerprint.ts';
import { readOffer, tryHttps, type Trust } from './offer.ts';
import {
  compareStep,
  deviceOf,
  IF_REFUSED,
  INSTALL_STEPS,
  TRUST_STEPS,
  type Device,
  type Step,
} from './steps.ts';
import { trustPageStyles } from './uwo-trust-page.styles.ts';

const DEVICES: Option<Device>[] = [
  { value: 'android', label: phrase('Android') },
  { value: 'apple', label: phrase('iPad or iPhone') },
  {
    value: 'computer',
    label: phrase('Computer', { id: 'kind-computer', desc: 'A kind of device' }),
  },
];

/** Walks the owner of a tablet through trusting the host's authority, and leads on to https. */
@customElement('uwo-trust-page')
export class UwoTrustPage extends LitElement {
  @state() private device = deviceOf(navigator);
  @state() private offer?: HttpsOffer;
  @state() private trust?: Trust;
  /** Whether she has asked, or come back from Settings. Until then a refusal is no news. */
  @state() private hasTried = false;
  /** Whether the service worker has a whole copy of the app. */
  @state() private isKept = false;
  private readonly work = new Work(this);

  static override styles = [baseStyles, barStyles, fingerprintStyles, trustPageStyles];

  constructor() {
    super();
    whileConnected(this, () => {
      const returned = (): void => void (document.hidden || this.checkAgain());
      document.addEventListener('visibilitychange', returned);
      void this.check();
      return () => document.removeEventListener('visibilitychange', returned);
    });
  }

  override render(): TemplateResult {
    return html`
      <header class="row">
        <a class="button quiet" href=${withLanguage('join.html')} aria-label=${msg('Back')}>
          ${icon(back)}<span class="word">${msg('Back')}</span>
        </a>
        <h1 class="heading">${msg('Set up https')}</h1>
      </header>
      <main class="stack">${this.content()}</main>
    `;
  }

  private content(): TemplateResult {
    const { offer } = this;
    if (!offer?.authority || !offer.hosts.includes(location.hostname)) return this.notOffered();
    if (this.trust === 'trusted') return this.trusted(offer, offer.authority);
    const steps = [...TRUST_STEPS[this.device](offer.authority), this.lastStep(offer)];
    return html`
      <section class="panel stack">
        <p>
          ${msg('With https, this device starts even when the centre’s PC is off, installs as an app, and keeps what it sends private. It must trust the centre’s certificate first, once.')}
        </p>
        <p class="soft">
          ${msg('The device will warn you, as it does of any certificate. This one is limited to the centre’s own network, and cannot vouch for any site on the internet.')}
        </p>
        ${choice(msg('This device is'), DEVICES, this.device, (device) => (this.device = device))}
      </section>
      <ol class="stack">
        ${steps.map(
          ({ heading, body }, at) => html`
            <li class="panel">
              <span class="number" aria-hidden="true">${at + 1}</span>
              <h2 class="heading">${heading}</h2>
              <div class="stack">${body}</div>
            </li>
          `,
        )}
      </ol>
    `;
  }

  private lastStep(offer: HttpsOffer): Step {
    const status = this.work.status();
    const refused =
      this.hasTried && html`<uwo-notice tone="error">${this.whyNot(offer)}</uwo-notice>`;
    return {
      heading: msg('Come back here'),
      body: html`
        ${status === nothing ? refused || nothing : status}
        <div class="actions">
          ${textButton(msg('Check that it worked'), () => this.checkAgain(), 'primary')}
        </div>
      `,
    };
  }

  private whyNot(offer: HttpsOffer): string {
    if (this.trust === 'silent') {
      return msg(
        str`Nothing answers on port ${offer.securePort}. Allow that port in the firewall of the centre’s PC.`,
      );
    }
    if (clocksDisagree(offer, Date.now())) {
      const here = asMoment(Date.now(), { dateStyle: 'long' });
      const there = asMoment(offer.now, { dateStyle: 'long' });
      return msg(
        str`This device says that today is ${here}, and the centre’s PC says ${there}. Set the clock that is wrong.`,
      );
    }
    return say(
      joined([phrase('This device does not trust the centre yet.'), IF_REFUSED[this.device]]),
    );
  }

  private trusted({ port }: HttpsOffer, authority: AuthorityFacts): TemplateResult {
    const isThere = location.protocol === 'https:';
    // A joined screen's records are at the plain address, so the move has to start from there.
    const onward = `http://${location.hostname}:${port}/join.html#secure`;
    // Only Apple shows the fingerprint before the certificate begins to work.
    const isCompared = isThere || this.device === 'apple';
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('It has worked')}</h2>
        <uwo-notice tone="done">${msg('This device trusts the centre.')}</uwo-notice>
        <p>
          ${
            !isThere
              ? msg(
                  'A lane or a display that has joined moves to https with its game, and needs no new code.',
                )
              : this.isKept
                ? msg(
                    'It is at the https address, and now starts even when the centre’s PC is off.',
                  )
                : msg(
                    'It is at the https address, and is copying UWOBowl so as to start with the PC off…',
                  )
          }
        </p>
        <div class="actions">
          <a class="button primary" href=${withLanguage(isThere ? 'join.html' : onward)}>
            ${isThere ? msg('Open UWOBowl') : msg('Go to the https address')}
          </a>
        </div>
      </section>
      <section class="panel stack" ?hidden=${isCompared}>
        <h2 class="heading">${msg('Have you compared it with the desk?')}</h2>
        ${compareStep(this.device, authority).body}
      </section>
      <section class="panel stack">
        <h2 class="heading">${msg('Then install it as an app')}</h2>
        <p>${INSTALL_STEPS[this.device]()}</p>
      </section>
    `;
  }

  private notOffered(): TemplateResult {
    const { offer, work } = this;
    const other = offer?.addresses.find((address) => offer.hosts.includes(address));
    const there = withLanguage(`http://${other}:${offer?.port}/trust.html`);
    const link = html`<a href=${there} translate="no">${there}</a>`;
    const why = other
      ? msgParts(str`The centre’s certificate is not for this address. Open ${link}.`)
      : (say(troubleIn(offer)) ??
        msg(
          'The centre’s certificate is not for this network. The desk can make a new one, under Centre.',
        ));
    return html`
      <section class="panel stack">
        ${work.busy || work.error ? work.status() : html`<uwo-notice tone="error">${why}</uwo-notice>`}
        <div class="actions">${textButton(msg('Try again'), () => this.check())}</div>
      </section>
    `;
  }

  private async checkAgain(): Promise<void> {
    this.hasTried = true;
    await this.check();
  }

  private async check(): Promise<void> {
    await this.work.run(msg('Checking'), async () => {
      const offer = await readOffer();
      this.offer = offer;
      const trust = await tryHttps(offer);
      if (trust === 'trusted' && this.trust !== trust) scrollTo(0, 0);
      this.trust = trust;
    });
    if (this.trust === 'trusted' && location.protocol === 'https:') {
      await navigator.serviceWorker.ready;
      this.isKept = true;
    }
  }
}
