import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName, MOST_BOWLERS, type Entrant } from '../../bowling/game.ts';
import { FULL_GAME } from '../../bowling/line.ts';
import type { Booking } from '../../machines/kiosk.ts';
import type { Registry } from '../../plugins/registry.ts';
import { skinArt } from '../../skins/wear.ts';
import { pinPictureStyles } from '../lane/pin-picture.styles.ts';
import { pinPicture } from '../lane/pin-picture.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-choice.ts';
import type { Option } from '../ui/uwo-choice.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-screen.ts';
import { deckDiagram } from './deck-diagram.ts';
import './uwo-name-dialog.ts';
import { setupStyles } from './uwo-setup.styles.ts';

const LENGTHS: Option<number>[] = [
  { value: FULL_GAME, label: 'Ten frames', detail: 'A whole game' },
  { value: 4, label: 'Four frames', detail: 'A quick one' },
];

const ENTRIES: Option<Booking['entry']>[] = [
  { value: 'manual', label: 'Manual', detail: 'Touch what fell' },
  { value: 'random', label: 'Random', detail: 'The kiosk throws' },
];

/**
 * The set-up screen: who bowls, and what.
 *
 * @fires book - Start was pressed. `detail` is the `Booking`.
 */
@customElement('uwo-setup')
export class UwoSetup extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The choices to start from. */
  @property({ attribute: false }) from?: Booking;

  @state() private booking!: Booking;
  /** The place whose name is being typed. */
  @state() private naming?: number;
  @state() private tried = false;

  static override styles = [baseStyles, pinPictureStyles, setupStyles, skinArt];

  override connectedCallback(): void {
    super.connectedCallback();
    const kind = this.plugins.all('pins')[0]?.id ?? '';
    this.booking = this.from ?? { kind, frames: FULL_GAME, entry: 'manual', bowlers: [] };
  }

  override render(): TemplateResult {
    const { bowlers } = this.booking;
    return html`
      <uwo-screen heading="New game">
        <div class="setup">
          <section class="panel stack">
            <h2 class="heading">Who’s bowling?</h2>
            <ol>
              ${Array.from({ length: MOST_BOWLERS }, (_, place) => this.place(place))}
            </ol>
            ${
              this.tried && bowlers.length === 0
                ? html`<uwo-notice tone="error">Add at least one bowler to start.</uwo-notice>`
                : nothing
            }
          </section>
          ${this.choices()}
        </div>
      </uwo-screen>
      ${
        this.naming === undefined
          ? nothing
          : html`<uwo-name-dialog
              .guest=${bowlers[this.naming]}
              @named=${this.onNamed}
              @dismiss=${() => (this.naming = undefined)}
            ></uwo-name-dialog>`
      }
    `;
  }

  private place(place: number): TemplateResult {
    const { bowlers, kind } = this.booking;
    const bowler = bowlers[place];
    const free =
      place === bowlers.length
        ? html`<button class="button seat add" @click=${() => (this.naming = place)}>
            ${icon(plus)} Add a bowler
          </button>`
        : html`<span class="seat vacant"></span>`;
    return html`
      <li class="row ${bowler ? '' : 'empty'}" aria-hidden=${place > bowlers.length}>
        ${pinPicture(this.plugins.find('pins', kind)?.pinShape, String(place + 1))}
        ${bowler ? this.seated(bowler, place) : free}
      </li>
    `;
  }

  private seated(bowler: Entrant, place: number): TemplateResult {
    const name = fullName(bowler);
    return html`
      <div class="seat taken row">
        <span class="name clip"><b class="clip">${name}</b><small class="soft">Guest</small></span>
        <button
          class="button quiet round"
          aria-label="Rename ${name}"
          @click=${() => (this.naming = place)}
        >
          ${icon(pencil)}
        </button>
        <button
          class="button quiet round"
          aria-label="Remove ${name}"
          @click=${() => this.seat(this.booking.bowlers.toSpliced(place, 1))}
        >
          ${icon(cross)}
        </button>
      </div>
    `;
  }

  private choices(): TemplateResult {
    const kinds: Option<string>[] = [
      ...this.plugins.all('pins').map((game) => ({
        value: game.id,
        label: game.title,
        detail: game.description,
        picture: deckDiagram(game),
      })),
      ...this.plugins
        .broken('pins')
        .map(({ title, reason }) => ({ value: '', label: title, detail: reason, disabled: true })),
    ];
    return html`
      <section class="panel stack choices">
        <h2 class="heading">The game</h2>
        ${this.choice('kind', 'Pins', kinds)} ${this.choice('frames', 'Length', LENGTHS)}
        ${this.choice('entry', 'Scoring', ENTRIES)}
        <button class="button primary start" @click=${this.start}>Start</button>
      </section>
    `;
  }

  private choice<Key extends keyof Booking>(
    key: Key,
    label: string,
    options: Option<Booking[Key]>[],
  ): TemplateResult {
    return html`
      <uwo-choice
        label=${label}
        .options=${options}
        .value=${this.booking[key]}
        @choose=${({ detail }: CustomEvent<Booking[Key]>) => (this.booking = { ...this.booking, [key]: detail })}
      ></uwo-choice>
    `;
  }

  private onNamed({ detail }: CustomEvent<Entrant>): void {
    this.seat(this.booking.bowlers.toSpliced(this.naming ?? 0, 1, detail));
    this.naming = undefined;
  }

  private seat(bowlers: Entrant[]): void {
    this.booking = { ...this.booking, bowlers };
    // The button that had the focus is gone, so it moves on to the next thing to do.
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.add, .start')?.focus(),
    );
  }

  private start(): void {
    this.tried = true;
    if (this.booking.bowlers.length > 0) send(this, 'book', this.booking);
  }
}
