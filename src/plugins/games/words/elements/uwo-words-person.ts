import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { guestNameProblems, tidyName } from '../../../../bowling/guest-name.ts';
import { send } from '../../../../components/ui/send.ts';
import { baseStyles } from '../../../../components/ui/styles.ts';
import '../../../../components/ui/uwo-dialog.ts';
import '../../../../components/ui/uwo-field.ts';
import type { UwoField } from '../../../../components/ui/uwo-field.ts';
import '../../../../components/ui/uwo-keyboard.ts';
import { findPlayers } from '../../../../league/player.ts';
import { $roster } from '../../../../storage/roster.ts';
import type { Seat } from '../rules/game.ts';

const MOST_OFFERED = 12;

/**
 * Takes a guest's name, or finds a league player as it is typed.
 *
 * @fires seat - `detail` is the `Seat`. It has none if the dialog was closed.
 */
@customElement('uwo-words-person')
export class UwoWordsPerson extends LitElement {
  /** Those who have seats already. */
  @property({ attribute: false }) others: Seat[] = [];

  @state() private typed = '';
  @state() private problem?: string;
  @state() private typingInto?: HTMLInputElement;
  @query('uwo-field') private field!: UwoField;
  private readonly roster = new StoreController(this, $roster);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      uwo-dialog {
        --dialog-width: 46rem;
      }
      .name {
        align-items: start;
        min-height: 6rem;
      }
      uwo-field {
        flex: 1;
      }
      .primary {
        margin-top: 1.5rem;
      }
      .league {
        padding: 0.2rem 0.2rem 0.4rem;
        overflow-x: auto;
      }
      .league > * {
        flex: none;
      }
    `,
  ];

  override render(): TemplateResult {
    const league = this.roster.value.value?.players ?? [];
    const free = league.filter(({ key }) => !this.others.some((seat) => seat.playerKey === key));
    const found = findPlayers(free, this.typed).slice(0, MOST_OFFERED);
    return html`
      <uwo-dialog heading="Who is playing?" @dismiss=${() => send(this, 'seat')}>
        <div class="row name">
          <uwo-field
            label="Name"
            keys="none"
            autofocus
            .hint=${league.length > 0 ? 'League players: touch your name to keep your results.' : undefined}
            .error=${this.problem}
            @focusin=${() => (this.typingInto = this.field.input)}
            @input=${() => ([this.typed, this.problem] = [this.field.value, undefined])}
            @enter=${this.seatGuest}
          ></uwo-field>
          <button class="button primary" @click=${this.seatGuest}>Play as a guest</button>
        </div>
        <div
          class="row league"
          role="group"
          aria-label="League players"
          ?hidden=${league.length === 0}
        >
          ${found.map(({ key, id, firstName, lastName }) => {
            const seat: Seat = { name: `${firstName} ${lastName}`, playerKey: key };
            return html`
              <button class="button" @click=${() => send(this, 'seat', seat)}>
                ${seat.name} <small>${id}</small>
              </button>
            `;
          })}
          <span class="button quiet" ?hidden=${found.length > 0}>No league player matches.</span>
        </div>
        <uwo-keyboard .target=${this.typingInto}></uwo-keyboard>
      </uwo-dialog>
    `;
  }

  private seatGuest(): void {
    const name = tidyName(this.typed);
    const isTaken = this.others.some((seat) => seat.name === name);
    this.problem = isTaken
      ? `${name} is playing already.`
      : guestNameProblems({ firstName: name, lastName: '' }).firstName;
    if (!this.problem) send(this, 'seat', { name });
  }
}
