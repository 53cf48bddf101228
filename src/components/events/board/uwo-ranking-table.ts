import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { gamesInPlay, type GameInPlay } from '../../../league/events/board/games-in-play.ts';
import { hasNeeds, remarkOn, titleIn, writtenNeeds } from '../../../league/events/board/wording.ts';
import type { EventProgress } from '../../../league/events/progress.ts';
import type { Ranking, Standing } from '../../../league/events/ranking.ts';
import { writtenTotal, type CountedGame } from '../../../league/events/series.ts';
import { sumOf, upTo } from '../../../league/lists.ts';
import { rulesOf } from '../../../plugins/game-rules.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { baseStyles } from '../../ui/styles.ts';
import { watchSize } from '../../ui/while-connected.ts';
import { $onScreens } from './on-screens.ts';
import { nameOf, placeWidth, rowStyles, widthFor } from './rows.ts';
import { rankingStyles } from './uwo-ranking-table.styles.ts';

/** A column to the right of the name. */
interface Column {
  title: string;
  /** In `em`. */
  width: number;
  look: 'game' | 'extra' | 'total' | 'now' | 'needs';
  cell(row: Standing): unknown;
}

/** In `em`: the space beside the name, and the least that the name must be left. */
const [FOR_THE_GAP, FOR_THE_NAME] = [0.5, 8.5];

/** With more rows, those out of sight are not laid out. */
const MANY_ROWS = 40;

/** One division's leaderboard, or a page of it. Its lengths follow its font size. */
@customElement('uwo-ranking-table')
export class UwoRankingTable extends LitElement {
  @property({ attribute: false }) progress!: EventProgress;
  @property({ attribute: false }) ranking!: Ranking;
  /** They score the games in progress, which do not show without them. */
  @property({ attribute: false }) plugins?: Registry;
  /** The index of the first row to show, and how many. */
  @property({ type: Number }) first = 0;
  @property({ type: Number }) count = Infinity;

  /** In `em`. */
  @state() private width = Infinity;
  private readonly onScreens = new StoreController(this, $onScreens);

  static override styles = [baseStyles, rowStyles, rankingStyles];

  constructor() {
    super();
    watchSize(this, () => {
      this.width = Math.floor(this.clientWidth / parseFloat(getComputedStyle(this).fontSize));
    });
  }

  override render(): TemplateResult {
    const { ranking, first } = this;
    const rows = ranking.standings.slice(first, first + this.count);
    const columns = this.columnsFor(rows);
    const widths = columns.map(({ width }) => `${width}em`).join(' ');
    return html`
      <table
        aria-label=${titleIn(msg('Leaderboard'), ranking.name)}
        class=${rows.length > MANY_ROWS ? 'many' : ''}
        .style=${`--place-column: ${placeWidth()}em; --figure-columns: ${widths}`}
      >
        <thead>
          <tr>
            <th scope="col" class="place">${msg('Place')}</th>
            <th scope="col" class="name">${msg('Name')}</th>
            ${columns.map(({ title, look }) => html`<th scope="col" class=${look}>${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            rows,
            ({ entry }) => entry.key,
            (row, at) => this.row(row, first + at + 1 === ranking.cutLine, columns),
          )}
        </tbody>
      </table>
    `;
  }

  private row(row: Standing, isLastIn: boolean, columns: readonly Column[]): TemplateResult {
    const room = this.width - placeWidth() - FOR_THE_GAP - sumOf(columns, ({ width }) => width);
    const cells = columns.map((column) => column.cell(row));
    const drawCells = (): unknown =>
      columns.map(({ look }, at) => html`<td class=${look}>${cells[at]}</td>`);
    const looks = {
      in: row.makesCut && this.ranking.cutLine !== undefined,
      first: row.place === 1,
      out: row.entry.status === 'withdrawn',
    };
    return html`
      <tr class=${classMap(looks)}>
        <td class="place"><span class="medal figures">${row.place ?? '–'}</span></td>
        <th scope="row" class="name">${nameOf(row, room, say(remarkOn(this.ranking, row)))}</th>
        ${guard([...cells, ...columns.map(({ look }) => look)], drawCells)}
      </tr>
      ${isLastIn ? cutLine(2 + columns.length) : nothing}
    `;
  }

  /** The fullest set that fits. */
  private columnsFor(rows: readonly Standing[]): Column[] {
    const { progress, plugins } = this;
    const { event } = progress;
    const inPlay = gamesInPlay(
      progress,
      this.onScreens.value,
      (game) => plugins && rulesOf(plugins, game).rules,
    );
    // A pair's or a team's figures are longer.
    const digit = event.entrySize > 1 ? 0.5 : 0;
    const column = (
      title: string,
      look: Column['look'],
      width: number,
      cell: Column['cell'],
    ): Column => ({
      title,
      look,
      width: widthFor(width, title),
      cell,
    });

    const total = column(msg('Total'), 'total', 4 + digit, (row) =>
      row.played > 0 ? writtenTotal(event, row.total) : '–',
    );
    const isNarrow = this.width < 26;
    const now = column(
      isNarrow ? msg('Now') : msg('Bowling now'),
      'now',
      isNarrow ? 3.9 : 6.6,
      (row) => inProgress(inPlay.get(row.entry.key), isNarrow),
    );
    const needsOf = (row: Standing): string | undefined => say(writtenNeeds(event, row));
    const needsWidth = widthFor(3.6, ...rows.map((row) => needsOf(row) ?? ''));
    const needs = column(msg('Needs'), 'needs', needsWidth, (row) => needed(needsOf(row)));
    const always = [
      total,
      ...(rows.some(({ entry }) => inPlay.has(entry.key)) ? [now] : []),
      ...(hasNeeds(rows) ? [needs] : []),
    ];

    const eachGame = upTo(event.games).map((game) =>
      column(
        event.games > 6 ? String(game) : msg(str`Game ${game}`),
        'game',
        (event.games > 6 ? 2.4 : 3) + digit,
        (row) => pinsOf(row.games[game - 1]),
      ),
    );
    const played = column(msg('Games'), 'extra', 2.9, (row) => row.played);
    const latest = column(
      msg('Latest', { id: 'latest-game', desc: 'The heading over the last game bowled' }),
      'game',
      3 + digit,
      (row) => pinsOf(row.games.findLast(Boolean)),
    );
    const basis = {
      scratch: [],
      handicap: [column(msg('Handicap'), 'extra', 3.8, (row) => row.handicap)],
      'over-average': [column(msg('Average'), 'extra', 3.6, (row) => row.average)],
    }[event.rankedBy];

    const remarks = rows.map((row) => say(remarkOn(this.ranking, row)) ?? '');
    const forTheName = widthFor(FOR_THE_NAME, ...remarks);
    const fits = (some: Column[]): boolean =>
      placeWidth() + FOR_THE_GAP + forTheName + sumOf([...some, ...always], ({ width }) => width) <=
      this.width;
    const choices = [
      [...basis, ...eachGame],
      eachGame,
      [...basis, played, latest],
      [played, latest],
      [played],
    ];
    return [...(choices.find(fits) ?? []), ...always];
  }
}

function cutLine(columns: number): TemplateResult {
  return html`<tr class="cut">
    <td colspan=${columns}><span>${msg('Cut line')}</span></td>
  </tr>`;
}

function pinsOf(game: CountedGame | undefined): unknown {
  if (!game) return nothing;
  return game.scores.every((score) => score === null) ? '–' : game.scratch;
}

function needed(needs: string | undefined): unknown {
  if (needs === undefined) return nothing;
  return /\d/.test(needs) ? needs : html`<small>${needs}</small>`;
}

function inProgress(game: GameInPlay | undefined, isNarrow: boolean): unknown {
  if (!game) return nothing;
  const { pins, lane, frame } = game;
  return html`
    <span class="in-play">
      <b class="figures">${pins}</b>
      <small class=${isNarrow ? 'unseen' : ''}>
        ${lane ? html`<span>${lane}</span>` : nothing}
        <span>${frame ? msg(str`Frame ${frame}`) : msg('Finished')}</span>
      </small>
    </span>
  `;
}
