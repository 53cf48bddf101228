import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { FULL_GAME } from '../../../bowling/line.ts';
import { str, translated, wordingOf, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { countedGames, placesIn } from '../../../league/tournaments/entering.ts';
import type { Progress } from '../../../league/tournaments/progress.ts';
import { entrantAt } from '../../../league/tournaments/tournament.ts';
import type { SavedGame, TournamentStore } from '../../../storage/tournaments/index.ts';
import '../../history/uwo-indexing.ts';
import { whenOf } from '../../ui/wording.ts';
import { confirm } from '../../ui/ask.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import { additionOf, fillingOf, workingOf } from '../arithmetic.ts';

const AT_A_TIME = 20;

/**
 * A team's saved games of the tournament's kind, newest first, each with its arithmetic.
 *
 * @fires game - One was chosen. `detail` is its `GameEntry`.
 */
@customElement('uwo-saved-games')
export class UwoSavedGames extends LitElement {
  @property({ attribute: false }) store!: TournamentStore;
  @property({ attribute: false }) progress!: Progress;
  @property({ type: Number }) seed = 0;

  @state() private found?: { games: SavedGame[]; more: boolean };
  @state() private problem?: Wording;

  static override styles = [
    baseStyles,
    css`
      :host,
      ul {
        display: grid;
        align-content: start;
        gap: 0.5rem;
        list-style: none;
      }
      li .button {
        justify-content: space-between;
        width: 100%;
        padding: 0.5rem 1rem;
        border-radius: var(--option-radius);
        font-size: 1.15rem;
        line-height: 1.25;
        text-align: start;
      }
      small {
        display: block;
        font-weight: 400;
      }
      mark {
        padding: 0.1rem 0.5rem;
        border-radius: var(--field-radius);
        background: var(--accent);
        color: var(--on-accent);
        font-size: 0.85em;
        white-space: nowrap;
      }
      .figures {
        font-size: calc(2rem * var(--figures-scale));
        line-height: 1;
      }
    `,
  ];

  protected override firstUpdated(): void {
    void this.load();
  }

  override render(): unknown {
    const { tournament } = this.progress;
    if (this.problem) return html`<uwo-notice tone="error">${this.problem}</uwo-notice>`;
    if (!this.found) {
      return html`<uwo-indexing></uwo-indexing>
        <uwo-notice>${msg('Looking for saved games…')}</uwo-notice>`;
    }
    if (this.found.games.length === 0) {
      const { name } = entrantAt(tournament, this.seed);
      const kind = translated(tournament.kind.title);
      return html`<uwo-notice>${msg(str`${name} has no saved ${kind} game yet.`)}</uwo-notice>`;
    }
    const counted = countedGames(this.progress);
    return html`
      <ul aria-label=${msg('Saved games')}>
        ${this.found.games.map((game) => this.item(game, counted.get(game.gameKey)))}
      </ul>
      ${this.found.more ? html`<button class="button" @click=${this.load}>${msg('Older games')}</button>` : nothing}
    `;
  }

  private item(game: SavedGame, countedIn: Wording | undefined): TemplateResult {
    const { bowlers, frames, total } = game.entry;
    const facts = [
      whenOf(game),
      frames !== FULL_GAME && msg(str`${frames} {frame|frames}`),
      game.random && msg('Random'),
    ];
    const { tournament } = this.progress;
    const places = placesIn(tournament, entrantAt(tournament, this.seed));
    const working = [
      ...bowlers.map((one) => workingOf(one, frames)),
      fillingOf(bowlers, frames, places),
    ];
    return html`
      <li>
        <button class="button" @click=${() => this.choose(game, countedIn)}>
          <span>
            ${facts.filter(Boolean).join(' · ')}
            ${countedIn ? html`<mark>${msg(str`Counted in ${countedIn}`)}</mark>` : nothing}
            <small
              >${[...working, additionOf(bowlers, frames, places)].filter(Boolean).join(' · ')}</small
            >
          </span>
          <span class="figures">${total}</span>
        </button>
      </li>
    `;
  }

  private async load(): Promise<void> {
    try {
      this.found = await this.store.savedGames(
        this.seed,
        (this.found?.games.length ?? 0) + AT_A_TIME,
      );
    } catch (error) {
      this.problem = wordingOf(error);
    }
  }

  private async choose({ entry }: SavedGame, countedIn: Wording | undefined): Promise<void> {
    const round = countedIn ?? '';
    const message = msg(str`This game has already counted in this tournament (${round}).`);
    const sure =
      !countedIn ||
      (await confirm(msg('Count it again?'), message, msg('Yes, count it'), msg('No'), 'primary'));
    if (sure) this.dispatchEvent(new CustomEvent('game', { detail: entry }));
  }
}
