import back from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg, sayError } from '../../../../language/say.ts';
import { baseStyles, icon, send } from '../../../host.ts';
import type { TwoLetterChance } from '../engine/advice.ts';
import { coordinate } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { placedTiles } from '../rules/play.ts';
import { visibleState } from '../strategies/visible-state.ts';
import { forPoints } from './panels.ts';
import type { Session } from './session.ts';

/**
 * The two-letter words that the player can place now, and all that there are.
 *
 * @fires mark - `detail` is the squares on which the chosen word can go.
 * @fires lay - `detail` is the `Placement` that was chosen.
 */
@customElement('uwo-words-help')
export class UwoWordsHelp extends LitElement {
  @property({ attribute: false }) session!: Session;
  /** The game, while the rack of the player to move is on show. */
  @property({ attribute: false }) game?: Game;

  @state() private chances?: TwoLetterChance[];
  @state() private chosen?: TwoLetterChance;
  @state() private problem?: string;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.3rem;
      }
      h2 {
        font-size: 1rem;
      }
      .row {
        flex-wrap: wrap;
        gap: 0.3rem;
      }
      .button {
        padding: 0 0.5rem;
        box-shadow: none;
      }
      .all {
        word-spacing: 0.35em;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) void this.look();
  }

  override render(): TemplateResult {
    const words = this.session.twoLetterWords.join(' ');
    return html`
      ${this.game ? this.now() : nothing}
      <h2>${msg('All two-letter words')}</h2>
      <p class="all">
        ${words ? html`<span lang="en">${words}</span>` : msg('This dictionary has none.')}
      </p>
    `;
  }

  private now(): TemplateResult {
    const { chances, chosen } = this;
    if (!chances) return html`<p class="soft">${this.problem ?? msg('Looking…')}</p>`;
    if (chances.length === 0) return html`<p>${msg('No two-letter word fits just now.')}</p>`;
    return html`
      <h2>
        ${chosen ? msg(str`Where ${chosen.word} can go`) : msg('Two-letter words you can place')}
      </h2>
      <div class="row">
        ${(chosen ? [chosen] : chances).map(
          (chance) => html`
            <button
              class="button"
              aria-pressed=${!!chosen}
              @click=${() => this.choose(chosen ? undefined : chance)}
            >
              ${chosen ? icon(back) : nothing} ${chance.word}
            </button>
          `,
        )}
        ${chosen?.plays.map(
          (play) => html`
            <button class="button" @click=${() => send(this, 'lay', play)}>
              ${forPoints(
                placedTiles(play)
                  .map((square) => coordinate(square))
                  .join(' '),
                play.score,
              )}
            </button>
          `,
        )}
      </div>
    `;
  }

  private choose(chance: TwoLetterChance | undefined): void {
    this.chosen = chance;
    send(this, 'mark', chance?.plays.flatMap(placedTiles) ?? []);
    this.scrollIntoView({ block: 'nearest' });
  }

  private async look(): Promise<void> {
    const { game } = this;
    this.chances = this.chosen = this.problem = undefined;
    if (!game) return;
    try {
      const chances = await this.session.worker.ask((engine) =>
        engine.twoLetterChances(visibleState(game)),
      );
      if (game === this.game) this.chances = chances;
    } catch (error) {
      this.problem = sayError(error);
    }
  }
}
