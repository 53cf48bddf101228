import { StoreController } from '@nanostores/lit';
import people from '@phosphor-icons/core/bold/users-three-bold.svg?raw';
import { css, html, LitElement, noChange, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { callOutFor, type CallOut } from '../../bowling/call-outs.ts';
import { lineOf, turnOf, type Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { mostRows } from '../../bowling/sides.ts';
import { joined, phrase, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { matchTitle } from '../../league/tournaments/destination.ts';
import { eventTaskOf } from '../../league/events/destination.ts';
import type { GameActor, GameEvent, GameNews } from '../../machines/game.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $wornSkin } from '../../skins/wear.ts';
import type { GameSession } from '../../storage/games/index.ts';
import { $sound } from '../../storage/device/index.ts';
import { $mostBowlers } from '../setup/most-bowlers.ts';
import { ActorController } from '../ui/actor-controller.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { confirm } from '../ui/ask.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-screen.ts';
import { watchSize, whileConnected } from '../ui/while-connected.ts';
import { commentary } from './commentary.ts';
import { gameLayoutStyles } from './game-layout.styles.ts';
import { gameSheet } from './game-sheet.ts';
import { laneKey } from './lane-keys.ts';
import { latestBall } from './latest-ball.ts';
import { matchSheets, matchSheetStyles } from './match-sheets.ts';
import { rebooking } from './rebooking.ts';
import { ScorePreview } from './score-preview.ts';
import { playBall } from './sounds.ts';
import { isStacked, stackedSheetStyles } from './stacked-sheets.ts';
import './uwo-bowlers-dialog.ts';
import './uwo-lane.ts';
import type { UwoLane } from './uwo-lane.ts';
import './uwo-last-sheet.ts';
import './uwo-result.ts';
import './uwo-saving.ts';
import { keepAwake } from '../device/wake-lock.ts';

const CALL_OUT_MS = 2400;

/** Somebody who joined the sheet would belong to no entry, and their score would not count. */
const EVENT_HAS_NO_JOINING = phrase(
  'A late entry signs up at the desk, and bowls this game afterwards.',
);

/**
 * A game from its first ball to its result: the sheet, over the lane or the result.
 *
 * @fires book - The group wants to bowl again. `detail` is the `Booking`.
 * @fires rebook - Back was pressed on the result. `detail` is the `Booking` to set up from.
 */
@customElement('uwo-game')
export class UwoGame extends LitElement {
  @property({ attribute: false }) actor!: GameActor;
  @property({ attribute: false }) session!: GameSession;
  @property({ attribute: false }) plugins!: Registry;

  @state() private callOut?: CallOut;
  @state() private spoken = '';
  @state() private changingBowlers = false;
  /** The game as it was last painted. The sheet's light moves on a frame after the score shows. */
  @state() private painted?: Game;
  @state() private stacked = false;
  @query('uwo-lane') private lane?: UwoLane | null;

  private readonly skin = new StoreController(this, $wornSkin);
  private readonly mostBowlers = new StoreController(this, $mostBowlers);
  private readonly preview = new ScorePreview(this, () => this.actor);
  private callOutTimer?: number;

  private shown?: Element | null;

  static override styles = [
    baseStyles,
    gameLayoutStyles,
    matchSheetStyles,
    stackedSheetStyles,
    css`
      /* Only a machine of a host's defines it. */
      uwo-phone-code:not(:defined) {
        display: none;
      }
      button[slot='tools'] {
        padding: 0 0.75rem;
      }
      /* A narrow bar has no room for both, and the party has seen the code on its last result. */
      @media (width < 440px) {
        .after-a-game {
          display: none;
        }
      }
      .word {
        display: var(--bar-words, inline);
      }
      @media (width < 640px), (orientation: portrait) {
        .word {
          display: none;
        }
      }
    `,
  ];

  constructor() {
    super();
    new ActorController(this, () => this.actor);
    keepAwake(this);
    watchSize(this, () => (this.stacked = isStacked(this.game, this)));
    whileConnected(this, () => {
      // The score is painted first. Call-outs, sounds and announcements come a frame later.
      const news = this.actor.on(
        'news',
        (event) => void afterPaint().then(() => this.onNews(event)),
      );
      return () => news.unsubscribe();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The result does without it if it cannot be loaded, and the event's screen says the same.
    if (this.isQualifying) import('../events/kiosk/uwo-next-lane.ts').catch(() => undefined);
  }

  override render(): TemplateResult {
    const { context, children } = this.actor.getSnapshot();
    const { rules, game } = context;
    const { team, group, errand } = this.session.record;
    const heading = [
      game.sides ? matchTitle(errand) : (team?.name ?? group),
      rules.title,
      game.entry === 'random' && msg('Random'),
    ];
    return html`
      <uwo-screen
        heading=${joined(heading, ' · ')}
        @back=${this.onBack}
        @quit=${this.onQuit}
        @undo=${this.undo}
        @redo=${() => this.actor.send({ type: 'redo' })}
        @flip=${({ detail }: CustomEvent<boolean>) => this.actor.send({ type: 'flip', on: detail })}
        @keydown=${this.onKey}
      >
        <uwo-phone-code
          class=${game.lastSheet ? 'after-a-game' : ''}
          slot="tools"
          .gameKey=${this.session.key}
          .plugins=${this.plugins}
        ></uwo-phone-code>
        <uwo-last-sheet
          slot="tools"
          .plugins=${this.plugins}
          .sheet=${game.lastSheet}
        ></uwo-last-sheet>
        <button
          slot="tools"
          class="button quiet"
          aria-label=${msg('Bowlers')}
          ?disabled=${game.correction !== undefined}
          @click=${() => (this.changingBowlers = true)}
        >
          ${icon(people)}<span class="word">${msg('Bowlers')}</span>
        </button>
        <div class="game ${this.stacked ? 'stacked' : ''}" .style=${`--rows: ${mostRows(game)}`}>
          ${this.sheets(rules, game)}
          ${
            children.turn
              ? html`<uwo-lane
                  ?narrow=${this.stacked}
                  .rules=${rules}
                  .game=${game}
                  .turn=${children.turn}
                  .preview=${this.preview}
                  .undone=${context.undone.at(-1)}
                  .shout=${this.callOut}
                  @cancel-correction=${() => this.actor.send({ type: 'cancel' })}
                ></uwo-lane>`
              : this.result(rules, game)
          }
        </div>
        <p class="unseen" role="status">${this.spoken}</p>
      </uwo-screen>
      ${this.changingBowlers ? this.bowlersDialog(rules, game) : nothing}
    `;
  }

  /** When the lane gives way to the result, or the other way round, the focus follows. */
  protected override updated(): void {
    const shown = this.renderRoot.querySelector<LitElement>('uwo-lane, uwo-result');
    if (this.shown && shown !== this.shown) void shown?.updateComplete.then(() => shown.focus());
    this.shown = shown;
    if (this.painted !== this.game) void afterPaint().then(() => (this.painted = this.game));
  }

  private sheets(rules: PinGame, game: Game): TemplateResult {
    const correct = (bowler: number, frame: number): void => this.correct(bowler, frame);
    const [lit, { coming }] = [this.painted, this.preview];
    if (!game.sides) return gameSheet(rules, game, this.skin.value, { correct, lit, coming });
    const turnTo = (side: number): void => {
      this.callOut = undefined;
      this.actor.send({ type: 'side', side });
    };
    return matchSheets(rules, game, this.skin.value, { correct, turnTo, lit, coming });
  }

  private result(rules: PinGame, game: Game): TemplateResult | typeof noChange {
    // The last ball's score is painted first, with the lane still under it.
    if (this.painted && this.painted !== game) return noChange;
    const { errand } = this.session.record;
    return html`
      <uwo-result
        ?narrow=${this.stacked}
        .rules=${rules}
        .game=${game}
        .undone=${this.actor.getSnapshot().context.undone.at(-1)}
        .gameKey=${this.session.key}
        ?awaited=${Boolean(errand)}
        ?entering=${this.isQualifying}
        .lastCall=${this.callOut}
        @again=${() => this.closeAnd('book')}
        @done=${() => this.actor.send({ type: 'close' })}
      >
        ${this.isQualifying ? html`<uwo-next-lane task=${errand?.task ?? ''}></uwo-next-lane>` : nothing}
      </uwo-result>
    `;
  }

  private bowlersDialog(rules: PinGame, game: Game): TemplateResult {
    return html`
      <uwo-bowlers-dialog
        .rules=${rules}
        .game=${game}
        .mostBowlers=${this.mostBowlers.value}
        .closedBecause=${this.isQualifying ? EVENT_HAS_NO_JOINING : undefined}
        @dismiss=${() => (this.changingBowlers = false)}
        @change-bowlers=${({ detail }: CustomEvent<GameEvent>) => {
          this.actor.send(detail);
          this.changingBowlers = false;
        }}
      ></uwo-bowlers-dialog>
    `;
  }

  private get game(): Game {
    return this.actor.getSnapshot().context.game;
  }

  /** Whether it is a game of an event's qualifying. */
  private get isQualifying(): boolean {
    return eventTaskOf(this.session.record.errand) !== undefined;
  }

  private get finished(): boolean {
    const { rules, game } = this.actor.getSnapshot().context;
    return !turnOf(rules, game);
  }

  /** Undo goes to the turn first, since that may have touched pins to clear. */
  private undo(): void {
    const { turn } = this.actor.getSnapshot().children;
    if (turn) turn.send({ type: 'undo' });
    else this.actor.send({ type: 'undo' });
  }

  private correct(bowler: number, frame: number): void {
    this.callOut = undefined;
    this.actor.send({ type: 'correct', bowler, frame });
    this.spoken = msg(str`Correcting frame ${frame + 1}. Enter its balls again.`);
    this.lane?.focus();
  }

  private onNews({ game, undone }: GameNews): void {
    const { rules } = this.actor.getSnapshot().context;
    const bowled = !undone && game.steps.at(-1)?.type === 'ball';
    const ball = bowled ? latestBall(rules, game) : undefined;

    this.spoken = commentary(rules, game, undone, Boolean(this.session.record.errand));
    this.callOut = ball && callOutFor(rules, lineOf(rules, game, ball.bowler));
    clearTimeout(this.callOutTimer);
    this.callOutTimer = window.setTimeout(() => (this.callOut = undefined), CALL_OUT_MS);

    if (ball && $sound.get()) playBall(ball.down.length, this.callOut);
    if (game.entry === 'random') this.lane?.deck?.topple(ball?.down ?? []);
  }

  private onKey(event: KeyboardEvent): void {
    const key = laneKey(event, this.actor.getSnapshot().context.rules);
    if (!key) return;
    event.preventDefault();
    if (key.type === 'undo') this.undo();
    else if (key.type === 'redo') this.actor.send(key);
    else this.lane?.press(key);
  }

  /** Back cancels a correction or closes a result. In mid-game the kiosk handles it instead. */
  private onBack(event: Event): void {
    const correcting = this.actor.getSnapshot().matches({ open: 'correcting' });
    if (!correcting && !this.finished) return;
    event.stopPropagation();
    if (correcting) this.actor.send({ type: 'cancel' });
    else if (this.session.record.errand) this.actor.send({ type: 'close' });
    else this.closeAnd('rebook');
  }

  private async onQuit(event: Event): Promise<void> {
    event.stopPropagation();
    const { finished } = this;
    const { state, reason } = this.session.$saving.get();
    const whatIsKept =
      state === 'failed'
        ? joined([
            msg('It is finished, but not saved.'),
            reason,
            msg('UWOBowl keeps trying while it is open.'),
          ])
        : msg('It is finished, so league players keep their scores.');
    const sure = await confirm(
      msg('Quit this game?'),
      finished ? whatIsKept : msg('It is not finished. Its names and scores will be erased.'),
      msg('Yes, quit'),
      finished ? msg('No, stay') : msg('No, keep bowling'),
      finished ? 'primary' : 'danger',
    );
    if (!sure) return;
    this.actor.send({ type: 'cancel' });
    this.actor.send({ type: finished ? 'close' : 'quit' });
  }

  private closeAnd(next: 'book' | 'rebook'): void {
    const booking = rebooking(this.session.record);
    this.actor.send({ type: 'close' });
    // If the house has narrowed its rule since they began, set-up asks who sits out.
    const fits = booking.bowlers.length <= this.mostBowlers.value;
    send(this, fits ? next : 'rebook', booking);
  }
}
