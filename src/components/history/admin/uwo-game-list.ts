import funnel from '@phosphor-icons/core/bold/funnel-bold.svg?raw';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { listed } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { GameFilter } from '../../../league/history/game-filter.ts';
import { scoringTeams } from '../../../league/history/results.ts';
import {
  countGames,
  HISTORY,
  searchGames,
  type ListedGame,
} from '../../../storage/history/index.ts';
import { gameColumns } from '../game-columns.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { titleOf, whenOf } from '../../ui/wording.ts';
import { recall, remember } from '../../ui/history-state.ts';
import { icon } from '../../ui/icon.ts';
import { dateSearchIn, monthSearchIn } from '../../ui/table/date-search.ts';
import '../../ui/table/uwo-paged-table.ts';
import type { RowSource } from '../../ui/table/uwo-paged-table.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import { actionsColumn } from '../../ui/admin/buttons.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import '../../ui/admin/uwo-empty.ts';
import '../../ui/admin/uwo-page-header.ts';
import { removeGame, scoresOf } from './remove-game.ts';
import './uwo-game-filter.ts';

const FILTER_KEY = 'games-filter';
const MOST_SORTED = 5000;

function howToBegin(): unknown {
  const link = html`<a href="#files">${msg('import past scores')}</a>`;
  return msgParts(
    str`A game appears here when league players finish it on the kiosk. You can also ${link}.`,
  );
}

/** The games in the records, a page at a time, to search and filter. */
@customElement('uwo-game-list')
export class UwoGameList extends LitElement {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  /** Undefined while the filter's fields are hidden, so that no unseen filter narrows the list. */
  @state() private filter = recall(FILTER_KEY) as GameFilter | undefined;

  private readonly count = new LiveController(this, HISTORY, countGames);
  private columns: Column<ListedGame>[] = [];
  private source?: RowSource<ListedGame>;

  static override styles = deskStyles;

  protected override willUpdate(changed: PropertyValues): void {
    const isOpening = !changed.get('filter') && !isSet(this.filter);
    // Showing the filter's empty fields leaves the list on its page.
    if (!this.source || (changed.has('filter') && !isOpening)) this.source = this.sourceOfGames();
    if (!changed.has('kinds')) return;
    this.columns = [
      ...gameColumns(this.kinds),
      { title: phrase('Team'), value: teamOf, minor: true },
      { title: phrase('Scores'), value: scoresOf, cell: scoresCell },
      actionsColumn<ListedGame>({
        name: (game) => msg(str`the game of ${whenOf(game)}`),
        remove: (game) => removeGame(game.gameKey, game),
      }),
    ];
  }

  override render(): TemplateResult {
    return html`
      <uwo-page-header
        heading=${msg('Games')}
        detail=${msg('Search by name, score or date. Open a game to see its sheet or correct it.')}
      ></uwo-page-header>
      ${this.count.render(
        (all) =>
          all === 0
            ? html`<uwo-empty heading=${msg('No games yet')}>${howToBegin()}</uwo-empty>`
            : html`<div class="panel">
                <uwo-paged-table
                  searchable
                  remember
                  label=${msg('games')}
                  .all=${all}
                  .source=${this.source}
                  .columns=${this.columns}
                  >${this.controls()}</uwo-paged-table
                >
              </div>`,
        html`<label class="row">${msg('Reading the games…')} <progress></progress></label>`,
      )}
    `;
  }

  private sourceOfGames(): RowSource<ListedGame> {
    const { filter } = this;
    return {
      collections: HISTORY,
      mostSorted: MOST_SORTED,
      isFiltered: isSet(filter),
      read: (typed, page) => {
        const { date, rest: words = typed } = dateSearchIn(typed) ?? {};
        const search = { ...filter, date, words, orMonth: monthSearchIn(typed)?.date };
        return searchGames({ ...search, titleOf: (kind) => titleOf(kind, this.kinds) }, page);
      },
    };
  }

  private controls(): TemplateResult {
    const { filter } = this;
    return html`
      <button
        slot="tools"
        class="button"
        aria-expanded=${Boolean(filter)}
        @click=${() => this.setFilter(filter ? undefined : {})}
      >
        ${icon(funnel)} ${filter ? msg('Clear filter') : msg('Filter')}
      </button>
      ${
        filter
          ? html`<uwo-game-filter
              .kinds=${this.kinds}
              .value=${filter}
              @filter=${({ detail }: CustomEvent<GameFilter>) => this.setFilter(detail)}
            ></uwo-game-filter>`
          : nothing
      }
    `;
  }

  private setFilter(filter: GameFilter | undefined): void {
    this.filter = filter;
    remember(FILTER_KEY, filter);
  }
}

function isSet(filter: GameFilter = {}): boolean {
  return Object.values(filter).some(Boolean);
}

/** Keeps each score on its bowler's line, where it cannot be taken for the next bowler's. */
function scoresCell({ lines }: ListedGame): TemplateResult[] {
  return lines.map((line, at) => {
    const text = `${fullName(line)} ${line.total}${at < lines.length - 1 ? ',' : ''}`;
    return html`<span .style=${'display: inline-block'}>${text}</span> `;
  });
}

/** A game that a member left has no team score, so it is not the team's. */
function teamOf(game: ListedGame): string {
  return listed(scoringTeams(game).map(({ name }) => name));
}
