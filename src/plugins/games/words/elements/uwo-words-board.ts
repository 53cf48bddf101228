import star from '@phosphor-icons/core/fill/star-fill.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { phrase, type Phrase } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { baseStyles, icon, send } from '../../../host.ts';
import { along, CENTRE, COLUMN_NAMES, coordinate, crosswise, emptyBoard } from '../rules/board.ts';
import { isOnBoard, premiumAt, sameSquare, SIZE, tileAt } from '../rules/board.ts';
import type { Board, Direction, Square } from '../rules/board.ts';
import { handTileAt, type Hand } from '../rules/hand.ts';
import { placedTiles, type Placement, type Play } from '../rules/play.ts';
import { standardTiles } from '../rules/tiles.ts';
import { tileFace, tileName, tileStyles } from './tile.ts';
import { boardStyles } from './uwo-words-board.styles.ts';

const INDEXES = Array.from({ length: SIZE }, (_, index) => index);
/** What a premium square shows, and how it is read out. */
const PREMIUMS: Record<string, { mark: Phrase; name: Phrase }> = {
  DL: { mark: phrase('DL'), name: phrase('double letter') },
  TL: { mark: phrase('TL'), name: phrase('triple letter') },
  DW: { mark: phrase('DW'), name: phrase('double word') },
  TW: { mark: phrase('TW'), name: phrase('triple word') },
};
const ARROWS: Record<string, [Direction, number]> = {
  ArrowLeft: ['across', -1],
  ArrowRight: ['across', 1],
  ArrowUp: ['down', -1],
  ArrowDown: ['down', 1],
};

function premiumLabel(square: Square): string | undefined {
  const { letter, word } = premiumAt(square);
  return { 21: 'DL', 31: 'TL', 12: 'DW', 13: 'TW' }[letter * 10 + word];
}

/**
 * The board. Arrow keys move about it, letters are typed along it, and Space turns the typing.
 *
 * @fires square - A square was touched. `detail` is the `Square`.
 * @fires letter - A letter was typed. `detail` is a `PlacedTile`. Cancel it if it was not placed.
 * @fires lift - Backspace was pressed on a tile. `detail` is its id.
 * @fires enter - Enter was pressed with no tile selected.
 */
@customElement('uwo-words-board')
export class UwoWordsBoard extends LitElement {
  @property({ attribute: false }) board: Board = emptyBoard;
  @property({ attribute: false }) tileSet = standardTiles;
  /** The player's tiles, some of which may be on the board. */
  @property({ attribute: false }) hand: Hand = [];
  /** The play to pick out among the tiles on the board. */
  @property({ attribute: false }) latest?: Placement;
  /** The play whose score to show on its last tile. */
  @property({ attribute: false }) scored?: Play;
  @property({ attribute: false }) marks: readonly Square[] = [];
  /** Where the tile being dragged would land. */
  @property({ attribute: false }) target?: Square;
  @property({ attribute: false }) selected?: number;
  @property({ attribute: false }) carried?: number;

  @state() private cursor: Square = { row: CENTRE, column: CENTRE };
  @state() private direction: Direction = 'across';
  @query('[role=grid]') private grid!: HTMLElement;

  static override styles = [baseStyles, tileStyles, boardStyles];

  /** The free square for a tile let go at a point: the one under it, or the nearest beside it. */
  squareAt(x: number, y: number): Square | undefined {
    const { left, top, width, height } = this.grid.getBoundingClientRect();
    const [across, down] = [((x - left) / width) * SIZE - 0.5, ((y - top) / height) * SIZE - 0.5];
    const distance = ({ row, column }: Square): number => Math.hypot(row - down, column - across);
    const around = (middle: number): number[] => [-1, 0, 1].map((by) => Math.round(middle) + by);
    return around(down)
      .flatMap((row) => around(across).map((column) => ({ row, column })))
      .filter(
        (square) => isOnBoard(square) && !tileAt(this.board, square) && distance(square) < 1.1,
      )
      .sort((one, other) => distance(one) - distance(other))[0];
  }

  override render(): TemplateResult {
    const latest = this.latest ? placedTiles(this.latest) : [];
    const scored = this.scored && placedTiles(this.scored).at(-1);
    return html`
      <div class="frame">
        <div class="rule columns" aria-hidden="true">
          ${[...COLUMN_NAMES].map((name) => html`<span data-name=${name}></span>`)}
        </div>
        <div class="rule rows" aria-hidden="true">
          ${INDEXES.map((row) => html`<span data-name=${row + 1}></span>`)}
        </div>
        <div
          role="grid"
          aria-label=${msg('Board', { id: 'word-board' })}
          class=${this.direction}
          data-repeats
        >
          ${INDEXES.map(
            (row) => html`
              <div role="row">
                ${INDEXES.map((column) => this.square({ row, column }, latest, scored))}
              </div>
            `,
          )}
        </div>
      </div>
    `;
  }

  private square(square: Square, latest: Square[], scored?: Square): TemplateResult {
    const is = (other?: Square): boolean => !!other && sameSquare(square, other);
    const own = handTileAt(this.hand, square);
    const letter = own?.placed?.letter ?? tileAt(this.board, square);
    const label = premiumLabel(square);
    const order = latest.findIndex(is);
    const isCentre = is({ row: CENTRE, column: CENTRE });
    const premium = PREMIUMS[label ?? ''];
    const holds = letter ? tileName(letter, this.tileSet) : say(premium?.name);
    return html`
      <div
        role="gridcell"
        class=${classMap({
          square: true,
          marked: this.marks.some(is),
          target: is(this.target),
          selected: !!own && own.id === this.selected,
          carried: !!own && own.id === this.carried,
        })}
        .style=${order < 0 ? '' : `--order: ${order}`}
        tabindex=${is(this.cursor) ? 0 : -1}
        aria-label=${[coordinate(square), holds, own && msg('not yet played')].filter(Boolean).join(', ')}
        data-tile=${own?.id ?? nothing}
        @click=${() => this.touch(square)}
        @keydown=${this.onKey}
      >
        <span
          class="ground ${label?.toLowerCase() ?? ''}"
          data-label=${label && (!letter || own) ? (isCentre ? '' : say(premium?.mark)) : nothing}
          aria-hidden="true"
          >${isCentre && !letter ? icon(star) : nothing}</span
        >
        ${letter ? tileFace(letter, this.tileSet, own ? 'fresh' : order < 0 ? 'settled' : 'latest') : nothing}
        ${is(scored) ? html`<span class="points">${this.scored?.score}</span>` : nothing}
      </div>
    `;
  }

  private touch(square: Square): void {
    this.cursor = square;
    send(this, 'square', square);
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const { cursor } = this;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) this.moveTo(along(cursor, ...arrow));
    else if (/^[a-z]$/i.test(key)) this.type(key.toUpperCase());
    else if (key === 'Backspace' || key === 'Delete') this.rubOut();
    else if (key !== 'Enter' && key !== ' ') return;
    else if (this.selected !== undefined) this.touch(cursor);
    else if (key === 'Enter') send(this, 'enter');
    else this.direction = crosswise(this.direction);
    event.preventDefault();
  }

  /** Typing a letter that is on the board already steps over it; so does typing the one after. */
  private type(letter: string): void {
    let square = this.cursor;
    while (tileAt(this.board, square) && tileAt(this.board, square)?.toUpperCase() !== letter) {
      square = along(square, this.direction, 1);
    }
    if (!isOnBoard(square)) return;
    if (tileAt(this.board, square) || send(this, 'letter', { ...square, letter })) {
      this.moveTo(along(square, this.direction, 1));
    }
  }

  private rubOut(): void {
    let square = this.cursor;
    if (!handTileAt(this.hand, square)) {
      do square = along(square, this.direction, -1);
      while (tileAt(this.board, square));
    }
    const own = handTileAt(this.hand, square);
    if (own) send(this, 'lift', own.id);
    this.moveTo(square);
  }

  private moveTo(square: Square): void {
    if (!isOnBoard(square)) return;
    this.cursor = square;
    (this.grid.children[square.row]?.children[square.column] as HTMLElement | undefined)?.focus();
  }
}
