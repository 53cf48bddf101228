import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Owner, Result } from '../../league/history/results.ts';
import type { Summary } from '../../league/history/summary.ts';
import { sumOf } from '../../league/lists.ts';
import { HISTORY, resultPage, type Figures } from '../../storage/history/index.ts';
import { textButton } from '../ui/buttons.ts';
import '../ui/uwo-notice.ts';
import '../ui/uwo-out-of-reach.ts';
import '../ui/table/uwo-paged-table.ts';
import type { RowSource } from '../ui/table/uwo-paged-table.ts';
import type { Column } from '../ui/table/uwo-table.ts';
import { leagueStyles } from './league.styles.ts';
import type { LiveController } from '../ui/live-controller.ts';
import type { PagePart } from './page-parts.ts';
import { gameColumns } from './game-columns.ts';
import { figure } from './terms.ts';
import { titleOf } from '../ui/wording.ts';

/** Results are small, and this is more than a lifetime's of one bowler. */
const MOST_SORTED = 50_000;

function gamesOf(owner: Owner): RowSource<Result> {
  return {
    collections: HISTORY,
    mostSorted: MOST_SORTED,
    read: (_typed, page) => resultPage(owner, page),
  };
}

/** What a player's page and a team's page have in common: facts, form, added parts and games. */
export abstract class ProfilePage<Profile extends Figures> extends LitElement {
  @property() key = '';
  /** The pin games that are installed. */
  @property({ attribute: false }) kinds: readonly PinGame[] = [];
  /** Keeps the games behind a button. */
  @property({ type: Boolean, attribute: 'games-on-request' }) gamesOnRequest = false;
  /** Draws the top of the page in place of its name. It gets nothing for a record that is gone. */
  @property({ attribute: false }) header?: (profile: Profile | undefined) => unknown;

  @state() private gamesAskedOf?: string;

  static override styles = leagueStyles;

  protected abstract readonly profile: LiveController<string, Profile | undefined>;
  protected abstract readonly who: 'players' | 'teams';
  protected abstract readonly parts: readonly PagePart<Profile>[];
  /** What to say of a record that is gone. */
  protected abstract readonly gone: Wording;
  protected abstract nameOf(profile: Profile): string;
  /** Terms and their descriptions, for a `dl`. */
  protected abstract facts(profile: Profile): TemplateResult;
  /** The columns that follow those of every list of games. */
  protected abstract scoreColumns(): Column<Result>[];

  override render(): unknown {
    return this.profile.render(
      (profile) => html`
        ${this.header?.(profile)}
        ${profile ? this.page(profile) : html`<uwo-notice>${this.gone}</uwo-notice>`}
      `,
    );
  }

  private page(profile: Profile): TemplateResult {
    return html`
      <div class="panel stack">
        ${this.header ? nothing : html`<h2 class="heading">${this.nameOf(profile)}</h2>`}
        <dl>${this.facts(profile)}</dl>
      </div>
      ${this.form(profile.summaries)} ${this.parts.map((part) => part(profile, this.kinds))}
      ${this.games(profile)}
    `;
  }

  private form(summaries: readonly Summary[]): unknown {
    if (summaries.length === 0) return nothing;
    return html`
      <div class="cards">
        ${summaries.map(
          ({ kind, games, average, best }) => html`
            <div class="panel stack">
              <h2 class="heading">${titleOf(kind, this.kinds)}</h2>
              <dl>
                ${figure(msg('Best'), best)} ${figure(msg('Average'), average)}
                ${figure(msg('Games'), games)}
              </dl>
            </div>
          `,
        )}
      </div>
    `;
  }

  private games({ summaries, outOfReach }: Figures): TemplateResult {
    if (outOfReach) return html`<uwo-out-of-reach .message=${outOfReach}></uwo-out-of-reach>`;
    const count = sumOf(summaries, ({ games }) => games);
    if (count > 0 && this.gamesOnRequest && this.gamesAskedOf !== this.key) {
      return textButton(msg(str`Show ${count} {game|games}`), () => this.showGames(), 'more');
    }
    const columns = (): Column<Result>[] => [...gameColumns(this.kinds), ...this.scoreColumns()];
    return html`
      <div class="panel stack">
        <h2 id="games" class="heading" tabindex="-1">${msg('Games')}</h2>
        ${
          count === 0
            ? html`<p class="soft">${msg('No games yet.')}</p>`
            : html`<uwo-paged-table
                label=${msg('games')}
                .pageSize=${20}
                .remember=${!this.gamesOnRequest}
                .source=${guard([this.key], () => gamesOf(`${this.who}/${this.key}`))}
                .columns=${guard([this.kinds], columns)}
              ></uwo-paged-table>`
        }
      </div>
    `;
  }

  private async showGames(): Promise<void> {
    this.gamesAskedOf = this.key;
    await this.updateComplete;
    const heading = this.renderRoot.querySelector<HTMLElement>('#games');
    heading?.focus();
    heading?.parentElement?.scrollIntoView();
  }
}
