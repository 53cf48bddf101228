import undoPicture from '@phosphor-icons/core/bold/arrow-u-up-left-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { bowlersIn, lineOf, placings, type Game, type Placing } from '../../bowling/game.ts';
import { sheetName, shortName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { isOneBowler, sideScores, winningSides } from '../../bowling/sides.ts';
import { listed, ordinal } from '../../language/formats.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { pictureButton } from '../ui/buttons.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import { verdict } from './commentary.ts';
import { redoLabel, undoLabel } from './undo-label.ts';
import './uwo-call-out.ts';
import type { Shout } from './uwo-call-out.ts';
import './uwo-personal-best.ts';
import { resultStyles } from './uwo-result.styles.ts';

/** The list of places closes up beyond the first of these, and takes two columns beyond the second. */
const [ROOMY_PLACES, PLACES_IN_A_COLUMN] = [4, 6];

/**
 * The end of a game: the winner, everyone's place, and what to do next.
 *
 * @slot - Under the winner: where the bowlers go next.
 * @fires again - The same group wants another game.
 * @fires done - The group has finished.
 * @fires undo - Undo was pressed.
 * @fires redo - Redo was pressed.
 */
@customElement('uwo-result')
export class UwoResult extends LitElement {
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) game!: Game;
  /** The game as it stood before the latest Undo, while that can be redone. */
  @property({ attribute: false }) undone?: Game;
  /** The key of the game's record, so that it is left out when earlier bests are looked up. */
  @property() gameKey = '';
  /** Whether a tournament or a match waits for the score, so that no other game is offered. */
  @property({ type: Boolean }) awaited = false;
  /** Whether leaving it enters the scores in a match or an event, which its button then says. */
  @property({ type: Boolean, reflect: true }) entering = false;
  /** Whether it stands in a column beside the sheets, and not under them. */
  @property({ type: Boolean, reflect: true }) narrow = false;
  /** The last ball's call-out, which is shown before the winner's. */
  @property({ attribute: false }) lastCall?: Shout;

  static override styles = [baseStyles, resultStyles];

  override focus(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }

  protected override willUpdate(): void {
    const { length } = bowlersIn(this.game);
    this.toggleAttribute('crowded', length > ROOMY_PLACES || Boolean(this.game.sides));
    this.toggleAttribute('two-columns', length > PLACES_IN_A_COLUMN && !this.narrow);
  }

  override render(): TemplateResult {
    const all = placings(this.rules, this.game);
    const words = verdict(this.rules, this.game, this.awaited);
    return html`
      <div class="winner">
        <uwo-call-out
          .shout=${guard([words, this.lastCall], () => this.lastCall ?? this.shout(all))}
        ></uwo-call-out>
        <h2 class="heading" tabindex="-1">${words}</h2>
        <uwo-phone-code place="result"></uwo-phone-code>
        <slot></slot>
      </div>
      <ol
        class="panel"
        aria-label=${msg('Places', { id: 'finishing-places', desc: 'The order in which the bowlers finished' })}
        tabindex=${this.game.sides || all.length > ROOMY_PLACES ? 0 : nothing}
        .style=${`--half: ${Math.ceil(all.length / 2)}`}
      >
        ${all.map((placing) => this.placing(placing))}
      </ol>
      <div class="next">
        ${this.nextButtons()}
        ${pictureButton(undoLabel(this.game), undoPicture, () => send(this, 'undo'))}
        ${this.undone ? html`<button class="button" @click=${() => send(this, 'redo')}>${redoLabel(this.rules, this.undone)}</button>` : nothing}
      </div>
    `;
  }

  private nextButtons(): TemplateResult {
    const done = (): boolean => send(this, 'done');
    if (this.game.sides || this.awaited) {
      const label = this.game.sides || this.entering ? msg('Enter the scores') : msg('Done');
      return html`<button class="button primary" @click=${done}>${label}</button>`;
    }
    return html`
      <button class="button primary" @click=${() => send(this, 'again')}>
        ${msg('Bowl again')}
      </button>
      <button class="button" @click=${done}>${msg('Done')}</button>
    `;
  }

  private shout(all: Placing[]): Shout {
    const names = this.game.sides
      ? winningSides(sideScores(this.rules, this.game)).map(({ name }) => name)
      : all.filter(({ place }) => place === 1).map(({ bowler }) => shortName(this.game, bowler));
    if (names.length === 0 || (this.awaited && !this.game.sides))
      return { kind: 'winner', text: msg('Well bowled') };
    if (names.length > 1) return { kind: 'winner', text: msg('A tie!') };
    return {
      kind: 'winner',
      text: listed(names),
      detail: all.length > 1 ? msg('Winner') : msg('Well bowled'),
    };
  }

  private placing({ bowler, place, total }: Placing): TemplateResult {
    const balls = lineOf(this.rules, this.game, bowler).frames.flatMap((frame) => frame.balls);
    const name = sheetName(this.game, bowler);
    const count = (kind: string): number =>
      balls.filter(({ clearance }) => clearance === kind).length;
    const [strikes, spares] = [count('strike'), count('spare')];
    const tally = msg(str`${strikes} {strike|strikes}, ${spares} {spare|spares}`);
    // Handicap and earlier games decide a singles match, so a place by scratch pins would mislead.
    const isSingles = this.game.sides?.every((side) => isOneBowler(this.game, side)) ?? false;
    return html`
      <li class="row">
        <b class="place" ?hidden=${isSingles}>${ordinal(place)}</b>
        <span class="who clip">
          <b .style=${`--letters: ${name.length}`}>${name}</b>
          <small class="soft">
            <uwo-personal-best
              .playerKey=${bowler.playerKey}
              .gameKey=${this.gameKey}
              .kind=${this.game.kind}
              .frames=${this.game.frames}
              .score=${total}
              ><span class="tally">${tally}</span></uwo-personal-best
            >
          </small>
        </span>
        <span class="figures">${total}</span>
      </li>
    `;
  }
}
