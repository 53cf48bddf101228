import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { msg } from '../../../../language/say.ts';
import {
  baseStyles,
  fullName,
  guestNameProblems,
  send,
  tidyName,
  type Entrant,
  type UwoField,
  type UwoPlayerStrip,
} from '../../../host.ts';
import type { Seat } from '../rules/game.ts';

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
  @query('uwo-player-strip') private strip!: UwoPlayerStrip;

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
    `,
  ];

  private get seated(): Entrant[] {
    return this.others.map(({ name, playerKey }) => ({ firstName: name, lastName: '', playerKey }));
  }

  override render(): TemplateResult {
    return html`
      <uwo-dialog heading=${msg('Who is playing?')} @dismiss=${() => send(this, 'seat')}>
        <div class="row name">
          <uwo-field
            label=${msg('Name')}
            keys="none"
            autofocus
            .error=${this.problem}
            @focusin=${() => (this.typingInto = this.field.input)}
            @input=${() => ([this.typed, this.problem] = [this.field.value, undefined])}
            @enter=${this.seatGuest}
          ></uwo-field>
          <button class="button primary" @click=${this.seatGuest}>${msg('Play as a guest')}</button>
        </div>
        <uwo-player-strip
          .typed=${this.typed}
          .seated=${this.seated}
          @named=${({ detail }: CustomEvent<Entrant>) => this.seat(detail)}
        ></uwo-player-strip>
        <uwo-keyboard .target=${this.typingInto}></uwo-keyboard>
      </uwo-dialog>
    `;
  }

  private seat(person: Entrant): void {
    const { playerKey } = person;
    send(this, 'seat', { name: fullName(person), ...(playerKey && { playerKey }) });
  }

  private async seatGuest(): Promise<void> {
    const guest = { firstName: tidyName(this.typed), lastName: '' };
    const problems = guestNameProblems(guest, this.seated);
    this.problem = problems.firstName ?? problems.lastName;
    const person = this.problem ? undefined : await this.strip.guestOrPlayer(guest);
    if (person) this.seat(person);
  }
}
