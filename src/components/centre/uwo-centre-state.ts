import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { withLanguage } from '../../language/address.ts';
import { joined, phrase, wordingOf } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { titleOf } from '../../league/centre/centre.ts';
import { $membership, $status } from '../../storage/centre/index.ts';
import { ask } from '../ui/ask.ts';
import { icon } from '../ui/icon.ts';
import { baseStyles } from '../ui/styles.ts';
import { JOIN_AGAIN, joinsByCode } from './hosted.ts';
import { statusWords } from './status-words.ts';

/**
 * Shows whether this machine's data has reached the centre, and explains when touched. Every screen
 * has the tag, but it is defined only once the machine has joined. `state` reflects the status.
 */
@customElement('uwo-centre-state')
export class UwoCentreState extends LitElement {
  /** Where it stands: in a bar, on the backdrop, or in the corner of a screen that nobody touches. */
  @property() place: 'bar' | 'backdrop' | 'corner' = 'bar';

  private readonly status = new StoreController(this, $status);
  private readonly membership = new StoreController(this, $membership);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex: none;
      }
      :host(:not([state])) {
        display: none;
      }
      .button {
        padding: 0 0.5rem;
        font-size: 0.75rem;
        font-weight: 500;
        text-align: left;
      }
      .icon {
        font-size: 1.25rem;
      }
      /* One width for every state, so that nothing in the bar moves with a ball. */
      .words {
        width: 4.6rem;
      }
      :host([place='backdrop']) {
        gap: 0.5rem;
        margin-inline-end: auto;
      }
      .lane {
        display: grid;
        align-items: center;
        padding: 0 0.75rem;
        border-radius: var(--field-radius);
        white-space: nowrap;
      }
      @media (width < 480px) {
        .lane {
          display: none;
        }
      }
      :host([place='corner']) {
        position: fixed;
        z-index: 3;
        inset: auto 0.25rem 0.25rem auto;
      }
      :host([place='corner']) .button {
        min-height: 1.5rem;
        border: none;
        box-shadow: none;
        font-size: 0.6rem;
      }
      :host([place='corner']) .icon {
        font-size: 0.9rem;
      }
      :host([place='corner']) .words {
        width: auto;
      }
      @media (width < 700px), (orientation: portrait) {
        .button {
          padding: 0;
        }
        .words {
          display: none;
        }
      }
    `,
  ];

  override render(): unknown {
    if (!this.status.value) return nothing;
    const { picture, brief, urgent } = statusWords(this.status.value, this.byCode);
    const member = this.membership.value.value;
    // Tablets look alike, so a lane's first screen says which it is.
    const lane = this.place === 'backdrop' && member?.role === 'lane' && titleOf(member.login);
    return html`
      ${lane ? html`<b class="lane panel">${lane}</b>` : nothing}
      <button
        class="button ${urgent ? 'danger' : this.place === 'bar' ? 'quiet' : ''}"
        aria-label=${brief}
        @click=${this.explain}
      >
        ${icon(picture)}<span class="words">${brief}</span>
      </button>
    `;
  }

  private get byCode(): boolean {
    return joinsByCode(this.membership.value.value);
  }

  private async explain(): Promise<void> {
    const status = this.status.value;
    if (!status) return;
    const { brief, full } = statusWords(status, this.byCode);
    const ok = { label: msg('OK'), value: false };
    const isRevoked = status.signedOut && this.byCode;
    const again = { label: isRevoked ? msg('Join again') : msg('Try again'), value: true };
    // With the host away, a tablet on plain http could not open another page, or come back.
    const mayMove = status.state === 'saved' && this.byCode && location.protocol === 'http:';
    const next = mayMove ? { label: msg('Set up https'), value: true } : again;
    const answers = mayMove || status.state === 'stopped' ? [ok, next] : [ok];
    if (!(await ask({ heading: brief, message: full, answers }))) return;
    if (mayMove) return location.assign(withLanguage('trust.html'));
    if (isRevoked) return location.replace(withLanguage(JOIN_AGAIN));
    try {
      const { tryLoginAgain } = await import('./login-retry.ts');
      await tryLoginAgain();
    } catch (error) {
      const advice = phrase('The admin page can sign in again, under Centre.');
      const message = say(joined([wordingOf(error), advice]));
      await ask({ heading: brief, message, answers: [ok] });
    }
  }

  protected override updated(): void {
    if (this.status.value) this.setAttribute('state', this.status.value.state);
    else this.removeAttribute('state');
    if (this.place !== 'corner') return;
    // It stands outside every other landmark.
    this.role = 'complementary';
    this.ariaLabel = msg('Saving', {
      id: 'saving-corner',
      desc: 'Names the corner that shows whether all is saved',
    });
  }
}
