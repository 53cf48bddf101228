import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fullName } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { scoringTeams } from '../../league/history/results.ts';
import { teamGameTotal } from '../../league/games/team-total.ts';
import { $wornSkin } from '../../skins/wear.ts';
import { gameProfile, HISTORY, type GameProfile } from '../../storage/history/index.ts';
import '../scoreboard/uwo-scoreboard.ts';
import '../ui/uwo-notice.ts';
import { leagueStyles } from './league.styles.ts';
import { link } from './links.ts';
import { LiveController } from '../ui/live-controller.ts';
import { titleOf, whenOf } from '../ui/wording.ts';

/**
 * A finished game: its sheet where there can be one, and always its totals.
 *
 * @fires visit - A player or the team was touched. See `link`.
 */
@customElement('uwo-past-game')
export class UwoPastGame extends LitElement {
  @property() key = '';
  /** The pin games that are installed. */
  @property({ attribute: false }) kinds: readonly PinGame[] = [];
  /** Draws the top of the page in place of its date. It gets nothing for a game that is gone. */
  @property({ attribute: false }) header?: (game: GameProfile | undefined) => unknown;

  private readonly game = new LiveController(this, HISTORY, gameProfile, () => this.key);
  private readonly skin = new StoreController(this, $wornSkin);

  static override styles = [
    leagueStyles,
    css`
      @media (width >= 1200px) {
        uwo-scoreboard {
          --uwo-sheet-size: 1.25rem;
        }
      }
      ul {
        display: flex;
        flex-wrap: wrap;
        gap: 0.75rem 2rem;
      }
      li {
        max-width: 100%;
        min-height: 3rem;
        overflow-wrap: anywhere;
      }
      li .figures {
        flex: none;
        color: var(--highlight);
        font-size: calc(1.75rem * var(--figures-scale));
      }
    `,
  ];

  override render(): unknown {
    return this.game.render(
      (game) => html`
        ${this.header?.(game)}
        ${game ? this.page(game) : html`<uwo-notice>${msg('This game is not in the records.')}</uwo-notice>`}
      `,
    );
  }

  private page(game: GameProfile): TemplateResult {
    const { lines, frames, remaining } = game;
    const entry = (to: string, key: string, name: string, total: number): TemplateResult => html`
      <li class="row">
        ${remaining.has(key) ? link(to, key, name, 'button') : name}
        <span class="figures">${total}</span>
      </li>
    `;
    return html`
      <div class="panel stack">
        ${
          this.header
            ? nothing
            : html`<h2 class="heading">${whenOf(game)}</h2>
                <p class="soft">${describeGame(game, this.kinds)}</p>`
        }
        <ul aria-label=${msg('Totals')}>
          ${lines.map((line) => entry('players', line.playerKey ?? '', fullName(line), line.total))}
          ${scoringTeams(game).map(({ key, name, scores }) => entry('teams', key, msg(str`Team: ${name}`), teamGameTotal(scores, frames)))}
        </ul>
      </div>
      ${correction(game)} ${this.sheet(game)}
    `;
  }

  private sheet(game: GameProfile): unknown {
    const rules = this.kinds.find(({ id }) => id === game.kind);
    const lines = game.lines.flatMap((line) =>
      line.frames ? { name: fullName(line), balls: line.frames.flat() } : [],
    );
    if (lines.length === 0) {
      if (game.asBowled) return nothing;
      const why = game.lines.some((line) => line.team)
        ? msg('This game was typed from paper, so it has totals but no sheet.')
        : msg('This game was imported, so it has totals but no sheet.');
      return html`<uwo-notice>${why}</uwo-notice>`;
    }
    if (!rules) {
      return html`<uwo-notice
        >${msg(str`The sheet needs “${game.kind}”, which is not installed.`)}</uwo-notice
      >`;
    }
    return html`
      <uwo-scoreboard
        .game=${rules}
        .frames=${game.frames}
        .skin=${this.skin.value}
        .lines=${lines}
      ></uwo-scoreboard>
    `;
  }
}

/** A corrected score has no row on the sheet, since its balls no longer add up to it. */
function correction({ asBowled }: GameProfile): unknown {
  if (!asBowled) return nothing;
  const scores = asBowled.map((line) => `${fullName(line)} ${line.total}`).join(', ');
  return html`<uwo-notice
    >${msg(str`The desk has corrected this game. The lane had ${scores}.`)}</uwo-notice
  >`;
}

/** “Ten-pin, 10 frames, thrown at random”. */
export function describeGame(game: GameProfile, kinds: readonly PinGame[]): string {
  const title = titleOf(game.kind, kinds);
  return game.random
    ? msg(str`${title}, ${game.frames} frames, thrown at random`)
    : msg(str`${title}, ${game.frames} frames`);
}
