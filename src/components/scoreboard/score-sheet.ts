import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { FULL_GAME } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str, type Wording } from '../../language/phrase.ts';
import { msg, pageLanguage } from '../../language/say.ts';
import { sheetSkins } from '../../skins/sheets.ts';
import { afterPaint } from '../ui/after-paint.ts';
import { watchSize } from '../ui/while-connected.ts';
import { moveBetweenFrames } from './frame-keys.ts';
import { boxesIn, sheetRow, type RowOptions, type SheetLine } from './sheet-row.ts';
import { TurnFollower } from './turn-follower.ts';
import { sheetStyles } from './uwo-scoreboard.styles.ts';

/** A frame of one line. Both count from 0. */
export interface SheetPlace {
  line: number;
  frame: number;
}

/**
 * The score sheet. It stands alone: give it a game and lines, and it scores and draws them.
 * Where not all frames fit, they scroll between the names and the totals. Where not all rows
 * fit the height that it is allowed, it follows the turn and says how many more there are.
 * Its custom properties and parts are listed in `src/scoreboard.ts`.
 *
 * @fires frame-pick - A finished frame was touched, if `correctable`. `detail` is a `SheetPlace`.
 */
export class ScoreSheet extends LitElement {
  @property({ attribute: false }) game?: PinGame;
  @property({ type: Number }) frames = FULL_GAME;
  @property({ reflect: true }) skin?: string;
  @property({ attribute: false }) lines: SheetLine[] = [];
  /** The frame being bowled, which is lit and kept in view. */
  @property({ attribute: false }) active?: SheetPlace;
  @property({ type: Boolean }) correctable = false;
  /** The line to keep in view while none is lit. */
  @property({ attribute: false }) followed?: number;

  @state() private scrolls = false;
  /** What the foot says of the rows that are out of view. */
  @state({ hasChanged: (now, before) => String(now) !== String(before) }) private more: Wording =
    '';
  @query('.sheet') private sheet!: HTMLElement;

  private follower?: TurnFollower;

  static override styles = [sheetStyles, sheetSkins];

  constructor() {
    super();
    watchSize(this, () => {
      this.fit();
      // Fitting the rows can resize the sheet, which a browser reports as an error if done here.
      requestAnimationFrame(() => this.fitRows());
    });
  }

  override render(): TemplateResult {
    return html`
      <div
        class="sheet ${this.scrolls ? 'scrolls' : ''}"
        part="sheet"
        role="group"
        aria-label=${msg('Score sheet', { id: 'score-sheet-table' })}
        tabindex=${this.scrolls || this.more ? 0 : nothing}
        @keydown=${moveBetweenFrames}
        @scroll=${this.onScroll}
      >
        ${this.game ? this.table(this.game) : nothing}
        <div class="more" aria-hidden="true">${this.more}</div>
      </div>
    `;
  }

  /** Shows the figures of a line's `coming` ball. That needs no render, layout or paint. */
  showComing(): void {
    for (const figure of this.sheet.querySelectorAll('[data-coming]')) {
      figure.setAttribute('data-coming', 'shown');
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    // A swipe through the rows changes only the foot, and must not send the frames back.
    if (changed.size === 1 && (changed as PropertyValues).has('more')) return;
    // Measuring forces a layout, which a sheet that fits must not pay for on every ball.
    if (this.scrolls || changed.has('frames') || changed.has('game')) this.fit();
    const rowsChanged = changed.has('lines') && changed.get('lines')?.length !== this.lines.length;
    const mayHaveResized = rowsChanged || changed.has('skin');
    void afterPaint().then(() => {
      this.settle();
      if (mayHaveResized) this.fitRows();
      this.follower?.follow(this.lineUp, this.lines[this.lineUp]?.balls.length);
    });
  }

  /** The line whose turn it is, or -1. */
  private get lineUp(): number {
    return this.followed ?? this.active?.line ?? -1;
  }

  private fitRows(): void {
    if (!this.sheet) return;
    // An embedded sheet is drawn anew after it has shown a problem.
    if (this.follower?.sheet !== this.sheet) this.follower = new TurnFollower(this.sheet);
    this.follower.measure(this.lineUp);
    this.more = this.follower.more;
  }

  private onScroll(): void {
    this.coverCutFrame();
    this.more = this.follower?.more ?? '';
  }

  /** A figure is `data-fresh` for its first painting, so that a skin's animation need not delay it. */
  private settle(): void {
    for (const figure of this.sheet.querySelectorAll('[data-fresh]:not([data-coming])')) {
      figure.removeAttribute('data-fresh');
    }
  }

  private table(game: PinGame): TemplateResult {
    const { frames, lines, active } = this;
    const [usual, last] = [boxesIn(game, false), boxesIn(game, true)];
    const boxes = Array.from({ length: frames }, (_, at) => (at === frames - 1 ? last : usual));
    const allBoxes = boxes.reduce((sum, count) => sum + count, 0);
    return html`
      <table .style=${`--boxes: ${allBoxes}; --per-frame: ${game.ballsPerFrame}`}>
        <thead>
          <tr>
            <th class="name" scope="col">${msg('Bowler')}</th>
            ${guard([game, frames, active?.frame, pageLanguage()], () =>
              boxes.map(
                (count, at) => html`
                  <th
                    scope="col"
                    aria-label=${msg(str`Frame ${at + 1}`)}
                    class=${at === active?.frame ? 'now' : ''}
                    .style=${`--span: ${count}`}
                  >
                    ${at + 1}
                  </th>
                `,
              ),
            )}
            <th class="total" scope="col">${msg('Total')}</th>
          </tr>
        </thead>
        <tbody>
          ${lines.map((line, index) => this.row(game, boxes, line, index))}
        </tbody>
      </table>
    `;
  }

  private row(game: PinGame, boxes: number[], line: SheetLine, index: number): unknown {
    const options: RowOptions = {
      boxes,
      activeFrame: this.active?.line === index ? this.active.frame : undefined,
      pick: this.correctable ? (frame) => this.pick({ line: index, frame }) : undefined,
    };
    // Compared as text, so that a line changed in place is drawn again too.
    const drawn = [
      game,
      boxes.length,
      JSON.stringify(line),
      options.activeFrame,
      this.correctable,
      pageLanguage(),
    ];
    return guard(drawn, () => sheetRow(game, line, options));
  }

  private pick(detail: SheetPlace): void {
    this.dispatchEvent(new CustomEvent('frame-pick', { detail, bubbles: true }));
  }

  /** Scrolls so that the frame in play, or else the latest one, is the last in view. */
  private fit(): void {
    const { sheet } = this;
    if (!sheet) return;
    this.scrolls = sheet.scrollWidth > sheet.clientWidth + 1;
    const begun = [...sheet.querySelectorAll<HTMLTableCellElement>('td.begun')];
    const latest = begun.sort((a, b) => a.cellIndex - b.cellIndex).at(-1);
    const frame = sheet.querySelector<HTMLElement>('td.now') ?? latest;
    const totals = sheet.querySelector<HTMLElement>('.total');
    if (!frame || !totals) return;
    sheet.scrollLeft =
      frame.offsetLeft + frame.offsetWidth + totals.offsetWidth - sheet.clientWidth;
    this.coverCutFrame();
  }

  /** The names' column widens over a frame that it would cut, where 120 could be read as 20. */
  private coverCutFrame(): void {
    const { sheet } = this;
    const [names, ...frames] = sheet.querySelectorAll<HTMLElement>('thead th');
    const edge = sheet.scrollLeft + (names?.offsetWidth ?? 0);
    const cut = frames.findLast(({ offsetLeft }) => offsetLeft < edge - 2);
    const showing = cut ? cut.offsetLeft + cut.offsetWidth - edge : 0;
    sheet.style.setProperty('--cover', `${showing > 0 ? showing + 1 : 0}px`);
  }
}
