import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say, sayError } from '../../../../language/say.ts';
import { ActorController, baseStyles, keepAwake, toggleButton } from '../../../host.ts';
import type { MatchContext } from '../machines/match-context.ts';
import type { MatchActor } from '../machines/match-machine.ts';
import { SIZE, tileAt, type PlacedTile, type Square } from '../rules/board.ts';
import { handTileAt, tileFor, tilesDown, type Hand } from '../rules/hand.ts';
import { timeUsed, type Game } from '../rules/game.ts';
import { formPlay, type FormedPlay, type Placement } from '../rules/play.ts';
import { tileSetOf } from '../rules/tiles.ts';
import { controls, hideButton, zoomOutButton } from './controls.ts';
import { DragController } from './drag-controller.ts';
import { forPoints, lastTurnNews, playsPanel, scoreStrip, unseenPanel } from './panels.ts';
import type { Session } from './session.ts';
import { tableStyles } from './table.styles.ts';
import { tileFace, tileStyles } from './tile.ts';
import './uwo-words-blank.ts';
import './uwo-words-board.ts';
import type { UwoWordsBoard } from './uwo-words-board.ts';
import './uwo-words-help.ts';
import { matchStyles } from './uwo-words-match.styles.ts';
import './uwo-words-rack.ts';
import type { UwoWordsRack } from './uwo-words-rack.ts';
import './uwo-words-zoom.ts';
import type { Point, UwoWordsZoom } from './uwo-words-zoom.ts';

const PANEL_NAMES = { plays: phrase('Plays'), tiles: phrase('Tiles'), help: phrase('Help') };

type Panel = keyof typeof PANEL_NAMES;
type Place = { square?: Square; slot?: number };

const NO_TILES: Hand = [];

/** A word game in play: the board, the rack, and what a player may look up. */
@customElement('uwo-words-match')
export class UwoWordsMatch extends LitElement {
  @property({ attribute: false }) actor!: MatchActor;
  @property({ attribute: false }) session!: Session;

  @state() private panel: Panel = 'plays';
  /** The tile that was touched, and waits for a square. */
  @state() private selected?: number;
  @state() private marks: Square[] = [];
  @state() private zoomedTo?: Point;
  @query('uwo-words-zoom') private zoom!: UwoWordsZoom;
  @query('uwo-words-board') private board!: UwoWordsBoard;
  @query('uwo-words-rack') private rack!: UwoWordsRack;
  @query('.ghost') private ghost!: HTMLElement;

  private drawn?: Game;
  private offeredTo?: Game;
  private readonly drag = new DragController<Place>(
    this,
    {
      allowed: () => this.isArranging,
      placeAt: (x, y) => {
        const square = this.zoom.hides(x, y) ? undefined : this.board.squareAt(x, y);
        return square ? { square } : { slot: this.rack.slotAt(x, y) };
      },
      drop: (id, place) => this.move(id, place ?? {}),
    },
    () => this.ghost,
  );

  static override styles = [baseStyles, tableStyles, tileStyles, matchStyles];

  constructor() {
    super();
    keepAwake(this);
    new ActorController(this, () => this.actor);
  }

  private get context(): MatchContext {
    return this.actor.getSnapshot().context;
  }

  private get isArranging(): boolean {
    return this.actor.getSnapshot().matches({ person: 'arranging' });
  }

  /** The tiles of the player who has the screen. */
  private get hand(): Hand | undefined {
    const { hands, viewer } = this.context;
    return viewer === undefined ? undefined : hands[viewer];
  }

  protected override willUpdate(): void {
    const { game } = this.context;
    if (!this.isArranging) this.selected = undefined;
    if (game !== this.drawn) this.marks = [];
    this.drawn = game;
    const isHinting = this.actor.getSnapshot().matches({ person: 'hinting' });
    if (isHinting || tilesDown(this.hand ?? []).length === 0) this.zoomedTo = undefined;
  }

  override render(): TemplateResult {
    const { actor, hand, drag } = this;
    const { game, spent, refusal } = this.context;
    const { seats, clockMinutes: minutes } = game.setup;
    const tileSet = tileSetOf(game.setup.tileSet);
    const { play, status } = this.preview();
    const carried = hand?.find(({ id }) => id === drag.carried);
    const clocks = timeUsed(game).map((used, seat) => {
      const isTimed = minutes && !seats[seat]?.level;
      return isTimed ? { minutes, used: used + (seat === game.toMove ? spent : 0) } : undefined;
    });
    return html`
      <div class="room">
        <div class="table">
          ${scoreStrip(seats, game.scores, [game.toMove], clocks)}
          <uwo-words-zoom .point=${this.zoomedTo}>
            <uwo-words-board
              .board=${game.board}
              .tileSet=${tileSet}
              .hand=${hand ?? NO_TILES}
              .latest=${game.turns.findLast((turn) => turn.play)?.play}
              .scored=${play}
              .marks=${this.marks}
              .target=${drag.place?.square}
              .selected=${this.selected}
              .carried=${drag.carried}
              @square=${this.onSquare}
              @letter=${this.onLetter}
              @lift=${({ detail }: CustomEvent<number>) => this.move(detail, {})}
              @enter=${() => actor.send({ type: 'play' })}
            ></uwo-words-board
          ></uwo-words-zoom>
          <div class="side">
            ${this.tabs()}
            <section class="panel scroll" aria-label=${PANEL_NAMES[this.panel]} tabindex="0">
              ${this.panelContent()}
            </section>
            <div class="row news">
              ${this.zoomedTo ? zoomOutButton(() => (this.zoomedTo = undefined)) : nothing}
              <p class="status ${refusal ? 'error' : ''}" role="status">
                ${say(refusal) ?? status}
              </p>
              ${hideButton(actor)}
            </div>
            <uwo-words-rack
              .hand=${hand}
              .tileSet=${tileSet}
              .selected=${this.selected}
              .carried=${drag.carried}
              .target=${drag.place?.slot}
              @pick=${this.onPick}
              @slide=${({ detail }: CustomEvent<Place & { id: number }>) => this.move(detail.id, detail)}
            ></uwo-words-rack>
            <div class="row buttons controls">${controls(actor, play?.score)}</div>
          </div>
        </div>
      </div>
      <div class="ghost">
        ${carried ? tileFace(carried.placed?.letter ?? carried.tile, tileSet, 'fresh') : nothing}
      </div>
      ${
        actor.getSnapshot().matches({ person: 'namingBlank' })
          ? html`<uwo-words-blank @named=${this.onNamed}></uwo-words-blank>`
          : nothing
      }
    `;
  }

  protected override updated(): void {
    const take = this.renderRoot.querySelector<HTMLElement>('.take');
    if (!take || this.offeredTo === this.context.game) return;
    this.offeredTo = this.context.game;
    take.focus();
  }

  /** The play that the tiles on the board would make, and the line that tells of it. */
  private preview(): { play?: FormedPlay; status: string } {
    const snapshot = this.actor.getSnapshot();
    const { game } = snapshot.context;
    const name = game.setup.seats[game.toMove]?.name ?? '';
    const down = tilesDown(this.hand ?? []);
    if (snapshot.matches({ person: 'exchanging' }))
      return { status: msg('Touch the tiles to exchange.') };
    if (down.length === 0) {
      const turn = snapshot.matches('computer')
        ? msg(str`${name} is thinking…`)
        : msg(str`${name} to play.`);
      return { status: `${lastTurnNews(game)} ${turn}` };
    }
    try {
      const play = formPlay(game.board, down, tileSetOf(game.setup.tileSet));
      return { play, status: forPoints(play.words.join(', '), play.score) };
    } catch (refusal) {
      return { status: sayError(refusal) };
    }
  }

  private tabs(): TemplateResult {
    const { bag, setup } = this.context.game;
    const tab = (panel: Panel, label: Wording = PANEL_NAMES[panel]): TemplateResult =>
      toggleButton(label, panel === this.panel, () => ([this.panel, this.marks] = [panel, []]));
    const hint = html`
      <button
        class="button"
        aria-label=${msg('Show me a good play')}
        aria-disabled=${!this.actor.getSnapshot().matches('person')}
        @click=${() => this.actor.send({ type: 'hint' })}
      >
        ${msg('Good play')}
      </button>
    `;
    return html`
      <div class="row buttons tabs">
        ${tab('plays')} ${tab('tiles', msg(str`Bag ${bag.length}`))} ${tab('help')}
        ${setup.hints ? hint : nothing}
      </div>
    `;
  }

  private panelContent(): TemplateResult {
    const { game } = this.context;
    if (this.panel === 'plays') return playsPanel(game);
    if (this.panel === 'tiles') {
      return unseenPanel(game, this.hand?.map(({ tile }) => tile).join('') ?? '');
    }
    return html`
      <uwo-words-help
        .session=${this.session}
        .game=${this.actor.getSnapshot().matches('person') ? game : undefined}
        @mark=${({ detail }: CustomEvent<Square[]>) => ([this.marks, this.zoomedTo] = [detail, undefined])}
        @lay=${({ detail }: CustomEvent<Placement>) => this.actor.send({ type: 'lay', placement: detail })}
      ></uwo-words-help>
    `;
  }

  /** Moves a tile to a square or a slot; with neither, back to its own slot. */
  private move(id: number, { square, slot }: Place): void {
    this.selected = undefined;
    this.actor.send(square ? { type: 'put', id, square } : { type: 'rack', id, slot });
    if (square && this.zoom.hasSmallSquares) {
      this.zoomedTo = { x: (square.column + 0.5) / SIZE, y: (square.row + 0.5) / SIZE };
    }
  }

  private onSquare({ detail: square }: CustomEvent<Square>): void {
    const { selected } = this;
    const there = handTileAt(this.hand ?? [], square)?.id;
    if (selected === undefined) this.selected = there;
    else if (selected === there) this.move(selected, {});
    else if (!tileAt(this.context.game.board, square)) this.move(selected, { square });
  }

  private onPick({ detail: slot }: CustomEvent<number>): void {
    const picked = this.hand?.[slot];
    if (!picked) return;
    const { id, placed } = picked;
    if (!this.isArranging) this.actor.send({ type: 'mark', id });
    else if (placed) this.move(this.selected ?? id, { slot });
    else this.selected = id === this.selected ? undefined : id;
  }

  private onLetter(event: CustomEvent<PlacedTile>): void {
    const { letter, ...square } = event.detail;
    const tile = this.isArranging && tileFor(this.hand ?? [], letter);
    if (tile) this.actor.send({ type: 'put', id: tile.id, square, letter });
    else event.preventDefault();
  }

  private onNamed({ detail: letter }: CustomEvent<string | null>): void {
    this.actor.send(letter ? { type: 'name', letter } : { type: 'cancel' });
  }
}
