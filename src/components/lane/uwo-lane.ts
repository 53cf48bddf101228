import { StoreController } from '@nanostores/lit';
import redoPicture from '@phosphor-icons/core/bold/arrow-u-up-right-bold.svg?raw';
import undoPicture from '@phosphor-icons/core/bold/arrow-u-up-left-bold.svg?raw';
import ballPicture from '@phosphor-icons/core/duotone/bowling-ball-duotone.svg?raw';
import flipPicture from '@phosphor-icons/core/bold/swap-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { deckOf } from '../../bowling/deck.ts';
import type { Frame } from '../../bowling/frame.ts';
import type { Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { frameInPlay, pinsDown, type TurnActor, type TurnEvent } from '../../machines/turn.ts';
import { $houseFlipped } from '../../storage/device/index.ts';
import { ActorController } from '../ui/actor-controller.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { pictureButton, textButton } from '../ui/buttons.ts';
import { icon } from '../ui/icon.ts';
import { pressOnLift } from '../ui/press-on-lift.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';
import type { LaneKey } from './lane-keys.ts';
import type { ScorePreview } from './score-preview.ts';
import { redoLabel, undoLabel } from './undo-label.ts';
import './uwo-call-out.ts';
import type { Shout } from './uwo-call-out.ts';
import { laneStyles } from './uwo-lane.styles.ts';
import './uwo-pin-deck.ts';
import type { UwoPinDeck } from './uwo-pin-deck.ts';
import './uwo-turn-card.ts';

const CLEARANCES = { strike: phrase('Strike'), spare: phrase('Spare'), late: phrase('All down') };
const UNDO_ENTERED = { pins: phrase('Undo pins'), foul: phrase('Undo foul') };

/**
 * Where a ball is entered: the turn card, the deck and the controls of one turn.
 *
 * @attr narrow - It stands in a column beside the sheets, and not under them.
 * @fires undo - Undo was pressed.
 * @fires redo - Redo was pressed.
 * @fires flip - Flip deck was pressed. `detail` is whether it is now on.
 * @fires cancel-correction - The correction should be dropped.
 */
@customElement('uwo-lane')
export class UwoLane extends LitElement {
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) turn!: TurnActor;
  @property({ attribute: false }) preview!: ScorePreview;
  @property({ attribute: false }) shout?: Shout;
  /** The game as it stood before the latest Undo, while that can be redone. */
  @property({ attribute: false }) undone?: Game;

  @query('uwo-pin-deck') deck?: UwoPinDeck;
  @query('.controls') private controls!: HTMLElement;

  private readonly houseFlipped = new StoreController(this, $houseFlipped);
  private readonly watched = new ActorController(
    this,
    () => this.turn,
    ({ context }) => context,
  );

  private drawn?: Game;

  static override styles = [baseStyles, laneStyles];

  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('.main')?.focus();
  }

  /** Does what a short cut stands for. After a pin's key, Enter confirms the ball. */
  press(key: Exclude<LaneKey, { type: 'undo' | 'redo' }>): void {
    if (key.type !== 'touch') return this.turn.send(key);
    if (!frameInPlay(this.turn.getSnapshot()).standing.includes(key.pin)) return;
    this.turn.send(key);
    this.renderRoot.querySelector<HTMLElement>('.enter')?.focus();
  }

  protected override firstUpdated(): void {
    pressOnLift(this.controls);
  }

  /** After a ball the sheet is painted first, and the deck and the turn card a frame later. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated && this.game !== this.drawn) await afterPaint();
    this.drawn = this.game;
    await super.scheduleUpdate();
  }

  override render(): TemplateResult {
    const snapshot = this.turn.getSnapshot();
    const { touched = [], foul = false, refusal } = this.watched.value ?? {};
    const frame = frameInPlay(snapshot);
    const falling = pinsDown(frame.standing, touched, this.flipped);
    const manual = !snapshot.matches({ atTheLine: 'throwing' });
    const { correction, steps } = this.game;
    // Undo takes back what has been entered of the next ball before it takes back a step.
    const entered = touched.length > 0 ? 'pins' : foul && 'foul';
    const redo = entered || correction ? undefined : this.undone;
    return html`
      <uwo-turn-card .rules=${this.rules} .game=${this.game}></uwo-turn-card>
      <uwo-pin-deck
        .rules=${this.rules}
        .standing=${frame.standing}
        .falling=${falling}
        .touched=${touched}
        .touchable=${manual}
        @pin-touch=${({ detail }: CustomEvent<string>) => this.turn.send({ type: 'touch', pin: detail })}
      ></uwo-pin-deck>
      <uwo-call-out .shout=${touched.length > 0 ? undefined : this.shout}></uwo-call-out>
      ${refusal ? html`<uwo-notice class="refusal" tone="error">${msg(str`Not counted: ${refusal}.`)}</uwo-notice>` : nothing}
      <div class="controls ${manual ? '' : 'random'}">
        ${manual ? this.clearButton(frame, touched) : this.throwButton()}
        ${manual || redo ? this.scoreOrRedo(touched, falling, redo) : nothing}
        ${manual ? this.missButton() : nothing}
        <button
          class="button foul"
          aria-pressed=${this.rules.foul.kind === 'penalty' ? foul : nothing}
          @click=${() => this.turn.send({ type: 'foul' })}
        >
          ${msg('Foul')}
        </button>
        <button
          class="button undo"
          aria-disabled=${!entered && !correction && steps.length === 0}
          @click=${() => send(this, 'undo')}
        >
          ${icon(undoPicture)} ${entered ? UNDO_ENTERED[entered] : undoLabel(this.game)}
        </button>
        ${manual ? this.lastControl() : nothing}
      </div>
    `;
  }

  private get flipped(): boolean {
    return this.game.flipped ?? this.houseFlipped.value;
  }

  private throwButton(): TemplateResult {
    const throwBall = (): void => this.turn.send({ type: 'throw' });
    // Not translated: classes.
    const look = 'primary main';
    return pictureButton(msg('Throw'), ballPicture, throwBall, look);
  }

  /** A listener for a finger's landing on the button that enters this ball. */
  private preparing(ball: TurnEvent): (event: PointerEvent) => void {
    return ({ pointerType }) => {
      if (pointerType === 'touch') this.preview.prepare(ball);
    };
  }

  private missButton(): TemplateResult {
    return html`
      <button
        class="button miss"
        @pointerdown=${this.preparing({ type: 'miss' })}
        @click=${() => this.preview.bowl({ type: 'miss' })}
      >
        ${msg('Miss')}
      </button>
    `;
  }

  private clearButton(frame: Frame, touched: string[]): TemplateResult {
    return html`
      <button
        class="button main ${touched.length > 0 ? '' : 'primary'}"
        data-steady
        @pointerdown=${this.preparing({ type: 'clear' })}
        @click=${() => this.preview.bowl({ type: 'clear' })}
      >
        ${CLEARANCES[frame.nextClearance ?? 'late']}
      </button>
    `;
  }

  /**
   * Score, or Redo while no pin is touched. They are one element, so that it keeps the focus, which
   * the short cuts need.
   */
  private scoreOrRedo(touched: string[], falling: string[], undone?: Game): TemplateResult {
    const { flipped } = this;
    const ready = touched.length > 0;
    const points = falling.reduce((sum, id) => sum + (deckOf(this.rules).spot(id)?.value ?? 0), 0);
    const hint = flipped ? msg('Touch the pins still standing') : msg('Touch the pins that fell');
    const score = ready
      ? msg(str`Score ${points}`, {
          id: 'enter-points',
          desc: 'A button that counts a ball worth so many points',
        })
      : hint;
    return html`
      <button
        class="button enter ${ready ? 'primary' : ''} ${undone ? 'redo' : ''}"
        data-steady
        aria-disabled=${!ready && !undone}
        @pointerdown=${ready ? this.preparing({ type: 'confirm', flipped }) : nothing}
        @click=${() => (undone ? this.redo() : this.preview.bowl({ type: 'confirm', flipped }))}
      >
        ${undone ? html`${icon(redoPicture)} ${redoLabel(this.rules, undone)}` : score}
      </button>
    `;
  }

  private redo(): void {
    // A random game has no Score, so there the last Redo takes its own button away.
    if (this.game.entry === 'random') this.focus();
    send(this, 'redo');
  }

  private lastControl(): TemplateResult {
    if (this.game.correction) {
      return textButton(msg('Cancel'), () => send(this, 'cancel-correction'), 'other');
    }
    return html`
      <button
        class="button other"
        aria-pressed=${this.flipped}
        @click=${() => send(this, 'flip', !this.flipped)}
      >
        ${icon(flipPicture)} ${msg('Flip deck')}
      </button>
    `;
  }
}
