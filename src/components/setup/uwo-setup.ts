import { StoreController } from '@nanostores/lit';
import pencil from '@phosphor-icons/core/bold/pencil-simple-bold.svg?raw';
import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import people from '@phosphor-icons/core/bold/users-three-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName, MOST_BOWLERS, type Entrant } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { FULL_GAME } from '../../bowling/line.ts';
import { phrase, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { isExactly } from '../../league/roster/team.ts';
import type { Booking } from '../../machines/kiosk.ts';
import type { Registry } from '../../plugins/registry.ts';
import { skinArt } from '../../skins/wear.ts';
import { $roster } from '../../storage/roster/index.ts';
import { deckDots } from '../lane/deck-layout.ts';
import { pinPicture, pinPictureStyles } from '../lane/pin-picture.ts';
import '../lane/uwo-last-sheet.ts';
import { iconButton, pictureButton } from '../ui/buttons.ts';
import { confirm } from '../ui/ask.ts';
import { FormController } from '../ui/form-controller.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import { tickBox, tickBoxStyles } from '../ui/tick-box.ts';
import { choice, type Option } from '../ui/uwo-choice.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-screen.ts';
import { $houseGame, houseBooking } from './house-game.ts';
import type { LineUp } from './line-ups.ts';
import { $mostBowlers } from './most-bowlers.ts';
import { hasTwoBoxes, isSameParty } from './party.ts';
import './uwo-name-dialog.ts';
import { setupStyles } from './uwo-setup.styles.ts';
import './uwo-team-dialog.ts';

/** More places than this take two columns. */
const PLACES_IN_A_COLUMN = 5;

const LENGTHS: Option<number>[] = [
  { value: FULL_GAME, label: phrase('Ten frames'), detail: phrase('A whole game') },
  { value: 4, label: phrase('Four frames'), detail: phrase('A quick one') },
];

const ENTRIES: Option<Booking['entry']>[] = [
  { value: 'manual', label: phrase('Manual'), detail: phrase('Touch what fell') },
  { value: 'random', label: phrase('Random'), detail: phrase('The kiosk throws') },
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

  /** The place whose name is being typed. */
  @state() private naming?: number;
  @state() private pickingTeam = false;
  @state() private tried = false;

  private readonly roster = new StoreController(this, $roster);
  private readonly mostBowlers = new StoreController(this, $mostBowlers);
  private initial!: Booking;
  private readonly form = new FormController(this, {
    subject: phrase('this game’s set-up'),
    initial: () => this.initial,
  });

  static override styles = [baseStyles, pinPictureStyles, tickBoxStyles, setupStyles, skinArt];

  override connectedCallback(): void {
    super.connectedCallback();
    this.initial = this.from ?? houseBooking(this.plugins);
  }

  private get booking(): Booking {
    return this.form.values;
  }

  override render(): TemplateResult {
    const { bowlers } = this.booking;
    const roster = this.roster.value.value;
    const anyTeam = roster && roster.teams.length + roster.groups.length > 0;
    // A house that allows more still begins with the usual places, and gains one as each is taken.
    const hasRoom = bowlers.length < this.mostBowlers.value;
    const places = Math.max(MOST_BOWLERS, bowlers.length + (hasRoom ? 1 : 0));
    return html`
      <uwo-screen heading=${msg('New game')}>
        <uwo-last-sheet
          slot="tools"
          .plugins=${this.plugins}
          .sheet=${this.booking.lastSheet}
        ></uwo-last-sheet>
        <div class="setup ${places > PLACES_IN_A_COLUMN ? 'crowded' : ''}">
          <section class="panel stack">
            <div class="row title">
              <h2 class="heading">${msg('Who’s bowling?')}</h2>
              ${anyTeam ? pictureButton(msg('Pick a team'), people, () => (this.pickingTeam = true)) : nothing}
            </div>
            ${this.tooMany()}
            <ol .style=${`--half: ${Math.ceil(places / 2)}`}>
              ${Array.from({ length: places }, (_, place) => this.place(place))}
            </ol>
            ${this.teamOffers()}
            ${
              this.tried && bowlers.length === 0
                ? html`<uwo-notice tone="error"
                    >${msg('Add at least one bowler to start.')}</uwo-notice
                  >`
                : nothing
            }
          </section>
          ${this.choices()}
        </div>
      </uwo-screen>
      ${
        this.pickingTeam && roster
          ? html`<uwo-team-dialog
              .roster=${roster}
              @line-up=${this.onLineUp}
              @dismiss=${() => (this.pickingTeam = false)}
            ></uwo-team-dialog>`
          : nothing
      }
      ${
        this.naming === undefined
          ? nothing
          : html`<uwo-name-dialog
              .guest=${bowlers[this.naming]}
              .seated=${bowlers}
              @named=${this.onNamed}
              @dismiss=${() => (this.naming = undefined)}
            ></uwo-name-dialog>`
      }
    `;
  }

  /** A team or a group may be larger than a lane allows. All are listed, to choose from. */
  private tooMany(): TemplateResult | typeof nothing {
    const most = this.mostBowlers.value;
    const extra = this.booking.bowlers.length - most;
    if (extra <= 0) return nothing;
    return html`<uwo-notice class="too-many" tone=${this.tried ? 'error' : 'info'}
      >${msg(str`A game has room for ${most} bowlers. Remove ${extra} to start.`)}</uwo-notice
    >`;
  }

  /** Bowlers who are exactly a team may bowl for it, however they were picked. */
  private teamOffers(): TemplateResult[] {
    const keys = this.booking.bowlers.map(({ playerKey }) => playerKey);
    const teams = this.roster.value.value?.teams.filter((team) => isExactly(team, keys)) ?? [];
    return teams.map(({ key, name }) =>
      tickBox(msg(str`Count it for ${name}`), this.booking.team?.key === key, (counts) =>
        this.form.set({ team: counts ? { key, name } : undefined }),
      ),
    );
  }

  private place(place: number): TemplateResult {
    const { bowlers, kind } = this.booking;
    const bowler = bowlers[place];
    // Not translated: classes.
    const look = 'seat add';
    const free =
      place === bowlers.length
        ? pictureButton(msg('Add a bowler'), plus, () => (this.naming = place), look)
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
        <span class="name clip"
          ><b .style=${`--letters: ${name.length}`}>${name}</b
          ><small class="soft"
            ><span class="number">${place + 1} · </span
            >${bowler.playerKey ? msg('League player') : msg('Guest')}</small
          ></span
        >
        ${bowler.playerKey ? nothing : iconButton(msg(str`Rename ${name}`), pencil, () => (this.naming = place))}
        ${iconButton(msg(str`Remove ${name}`), cross, () => this.seat({ bowlers: this.booking.bowlers.toSpliced(place, 1) }))}
      </div>
    `;
  }

  private choices(): TemplateResult {
    const { form, booking } = this;
    const rules = this.plugins.find('pins', booking.kind);
    const kinds: Option<string>[] = [
      ...this.plugins.offered('pins').map((game) => ({
        value: game.id,
        label: game.title,
        picture: deckDiagram(game),
      })),
      ...this.plugins
        .broken('pins')
        .map(({ title, reason }) => ({ value: '', label: title, detail: reason, disabled: true })),
    ];
    return html`
      <section class="panel stack choices">
        <h2 class="heading">${msg('The game')}</h2>
        <uwo-choice
          class="kind"
          label=${msg('Pins')}
          .note=${rules?.description}
          .options=${kinds}
          .value=${booking.kind}
          @choose=${({ detail }: CustomEvent<string>) => form.set({ kind: detail })}
        ></uwo-choice>
        ${choice(msg('Length', { id: 'game-length', desc: 'How many frames a game has' }), LENGTHS, booking.frames, (frames) => form.set({ frames }))}
        ${choice(msg('Scoring', { id: 'entry-of-balls', desc: 'Whether balls are touched in or thrown at random' }), ENTRIES, booking.entry, (entry) => form.set({ entry }))}
        <div class="row go">
          ${rules?.offersTwoBoxes ? tickBox(msg('Two boxes a turn'), hasTwoBoxes(booking, rules), (twoBoxes) => form.set({ twoBoxes })) : nothing}
          <button class="button primary start" @click=${this.start}>
            ${msg('Start', { id: 'start-game', desc: 'A button that begins a game' })}
          </button>
        </div>
      </section>
    `;
  }

  private onNamed({ detail }: CustomEvent<Entrant>): void {
    this.seat({ bowlers: this.booking.bowlers.toSpliced(this.naming ?? 0, 1, detail) });
    this.naming = undefined;
  }

  private async onLineUp({ detail }: CustomEvent<LineUp>): Promise<void> {
    this.pickingTeam = false;
    const { bowlers, group } = this.booking;
    const typed = group ? [] : bowlers.filter(({ playerKey }) => !playerKey);
    const [party, names] = [detail.team?.name ?? detail.group ?? '', bowlers.map(fullName)];
    const message = msg(str`${party} would bowl in place of ${names}.`);
    const sure =
      typed.length === 0 ||
      (await confirm(
        msg('Replace the bowlers?'),
        message,
        msg('Yes, replace'),
        msg('No, keep them'),
        'primary',
      ));
    if (sure) this.seat(detail);
  }

  /** Other bowlers are no longer the team that was picked. */
  private seat(lineUp: LineUp): void {
    this.form.set({ team: undefined, ...lineUp });
    // The button that had the focus is gone, so it moves on to the next thing to do.
    const preventScroll = lineUp.bowlers.length > this.mostBowlers.value;
    void this.updateComplete.then(() =>
      this.renderRoot.querySelector<HTMLElement>('.add, .start')?.focus({ preventScroll }),
    );
  }

  private start(): void {
    this.tried = true;
    const { length } = this.booking.bowlers;
    this.renderRoot.querySelector('.too-many')?.scrollIntoView({ block: 'nearest' });
    if (length === 0 || length > this.mostBowlers.value) return;
    $houseGame.set(this.booking.kind);
    const { from, booking } = this;
    const isNewParty = from && !isSameParty(from.bowlers, booking.bowlers);
    const group = booking.group === from?.group ? undefined : booking.group;
    send(
      this,
      'book',
      isNewParty ? { ...booking, group, flipped: undefined, lastSheet: undefined } : booking,
    );
  }
}

/** A game's deck as dots, in the colour of the text. */
function deckDiagram({ pins }: PinGame): TemplateResult {
  const style = 'font-size: 1.6em; display: var(--diagram, inline-flex)';
  return html`<span class="icon" .style=${style}>${deckDots(pins, { radius: () => 0.36 })}</span>`;
}
