import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Role } from '../../../league/centre/centre.ts';
import { MOST_LANES, wishOf, type Wish } from '../../../league/centre/screens.ts';
import { textButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import type { Member } from '../hosted.ts';
import { $shownLanes, laneChoices } from '../shown-lanes.ts';

const LANES_AT_A_TIME = 12;

/**
 * What a tablet can ask to be: a lane, a display or, over https, a desk.
 *
 * @fires wish - `detail` is the `Wish`.
 */
@customElement('uwo-screen-choice')
export class UwoScreenChoice extends LitElement {
  /** The logins that the centre has. */
  @property({ attribute: false }) taken: string[] = [];
  /** What this tablet has been until now. */
  @property({ attribute: false }) member?: Member;

  @state() private more = 0;
  private readonly shown = new StoreController(this, $shownLanes);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 1rem;
      }
      .choices {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
        gap: 0.625rem;
      }
      .choices .button {
        flex-direction: column;
        gap: 0.1rem;
        min-height: 4.25rem;
        padding: 0 0.25rem;
        border-radius: var(--option-radius);
        font-size: 1.2rem;
      }
      small {
        font-size: 0.8rem;
        font-weight: 400;
      }
      .others {
        padding-top: 1rem;
        border-top: 0.0625rem solid var(--line-soft);
      }
      label.stack {
        grid-column: span 2;
        gap: 0;
        font-size: 0.9rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const lanes = this.taken.filter((login) => login.startsWith('lane-'));
    const highest = Math.max(0, ...lanes.map((login) => wishOf(login, 'lane').number ?? 0));
    const pages = Math.floor(highest / LANES_AT_A_TIME) + 1 + this.more;
    const count = Math.min(pages * LANES_AT_A_TIME, MOST_LANES);
    return html`
      <div class="choices">${Array.from({ length: count }, (_, at) => this.lane(at + 1))}</div>
      <div class="choices others">
        ${count < MOST_LANES ? textButton(msg('More lanes'), () => this.more++) : nothing}
        ${location.protocol === 'https:' ? this.other(msg('Desk'), 'desk') : nothing}
        ${this.other(msg('Display', { id: 'role-display', desc: 'A screen that only shows scores' }), 'display')}
        ${lanes.length > 0 ? this.shownLanes(lanes) : nothing}
      </div>
    `;
  }

  private lane(number: number): TemplateResult {
    const login = `lane-${number}`;
    const isOwn = login === this.member?.login;
    const note = isOwn ? msg('as before') : this.taken.includes(login) && msg('has a screen');
    return this.choice(msg(str`Lane ${number}`), { role: 'lane', number }, note, isOwn);
  }

  private other(label: string, role: Role): TemplateResult {
    const own = this.member?.role === role ? this.member.login : '';
    return this.choice(label, wishOf(own, role), Boolean(own) && msg('as before'), Boolean(own));
  }

  private choice(label: string, wish: Wish, note: string | false, isOwn: boolean): TemplateResult {
    return html`
      <button class="button ${isOwn ? 'primary' : ''}" @click=${() => send(this, 'wish', wish)}>
        ${label} ${note ? html`<small>${note}</small>` : nothing}
      </button>
    `;
  }

  /** A display cannot open the admin page, where other machines choose this. */
  private shownLanes(lanes: string[]): TemplateResult {
    const choose = ({ target }: Event): void =>
      $shownLanes.set((target as HTMLSelectElement).value);
    return html`
      <label class="stack">
        ${msg('A display shows')}
        <select @change=${choose}>
          ${laneChoices(lanes.map((login) => ({ login }))).map(
            ([value, text]) =>
              html`<option value=${value} .selected=${value === this.shown.value}>${text}</option>`,
          )}
        </select>
      </label>
    `;
  }
}
