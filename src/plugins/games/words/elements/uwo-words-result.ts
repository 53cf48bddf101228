import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { baseStyles, decodeText, send } from '../../../host.ts';
import { readRecord } from '../gcg/read.ts';
import { writeGcg } from '../gcg/write.ts';
import { plainWord } from '../lexicon/word-list.ts';
import { winners, type Adjustment } from '../rules/ending.ts';
import type { Game } from '../rules/game.ts';
import { tileSetOf } from '../rules/tiles.ts';
import { playsPanel, pointsRow, scoreStrip } from './panels.ts';
import { saveRecord } from './save-record.ts';
import { tableStyles } from './table.styles.ts';
import { tileFace, tileStyles } from './tile.ts';
import './uwo-words-board.ts';

function bannerFor(players: number, winners: number): string {
  if (players === 1) return msg('DONE', { id: 'tiles-done', desc: 'Up to six letters' });
  return winners > 1
    ? msg('TIE', { id: 'tiles-tie', desc: 'Up to six letters' })
    : msg('WINNER', { id: 'tiles-winner', desc: 'Up to six letters' });
}

function reasonFor({ reason, tiles }: Adjustment): string {
  const left = tiles.replaceAll('?', ` ${msg('blank')} `).trim();
  if (reason === 'tiles-left') return msg(str`Left with ${left}`);
  return reason === 'going-out' ? msg('Went out') : msg('Over the clock');
}

function adjustmentRow(name: string | undefined, change: Adjustment): TemplateResult {
  return pointsRow(name, reasonFor(change), `${change.points > 0 ? '+' : ''}${change.points}`);
}

/**
 * A finished word game.
 *
 * @fires review - `detail` is the game as a `GameRecord`.
 * @fires start - `detail` is the same `Setup`, with the next player starting.
 * @fires new - Another game is to be set up. `detail` is this `Game`.
 */
@customElement('uwo-words-result')
export class UwoWordsResult extends LitElement {
  @property({ attribute: false }) game!: Game;

  static override styles = [
    baseStyles,
    tableStyles,
    tileStyles,
    css`
      h2 {
        --heading-size: 1.5rem;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .banner {
        justify-content: center;
        gap: 0.05em;
        padding-top: 0.1em;
        font-size: 2.9rem;
      }
      .ending {
        margin-bottom: 0.3rem;
        border-bottom: 0.125rem solid var(--line);
      }
    `,
  ];

  override render(): TemplateResult {
    const { game } = this;
    const { seats } = game.setup;
    const won = winners(game.scores);
    const names = seats.map(({ name }) => name);
    const tileSet = tileSetOf(game.setup.tileSet);
    // It is laid out in tiles, which have no accents.
    const banner = plainWord(bannerFor(seats.length, won.length));
    return html`
      <div class="room">
        <div class="table">
          ${scoreStrip(seats, game.scores, won)}
          <uwo-words-board .board=${game.board} .tileSet=${tileSet}></uwo-words-board>
          <div class="side">
            <div class="row banner">
              ${[...banner].map(
                (letter, order) =>
                  html`<span .style=${`--order: ${order * 2}`}
                    >${tileFace(letter, tileSet, 'latest')}</span
                  >`,
              )}
            </div>
            <h2 class="heading" tabindex="-1">${this.verdict(won, names)}</h2>
            <section class="panel scroll" aria-label=${msg('Plays')} tabindex="0">
              <table class="ending" aria-label=${msg('At the end')}>
                <tbody>
                  ${game.ending?.map((change) => adjustmentRow(names[change.seat], change))}
                </tbody>
              </table>
              ${playsPanel(game)}
            </section>
            <div class="row buttons">
              <button
                class="button"
                @click=${() => send(this, 'review', readRecord(writeGcg(game), decodeText))}
              >
                ${msg('Review', { id: 'word-review' })}
              </button>
              <button class="button" @click=${() => saveRecord(game)}>
                ${msg('Save game', { id: 'word-save-game' })}
              </button>
              <button class="button" @click=${() => send(this, 'new', game)}>
                ${msg('New game')}
              </button>
              <button class="button primary" @click=${this.playAgain}>${msg('Play again')}</button>
            </div>
          </div>
        </div>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }

  private verdict(won: number[], names: string[]): string {
    const score = Math.max(...this.game.scores);
    const who = names.filter((_, seat) => won.includes(seat));
    if (names.length === 1) return msg(str`${who} scores ${score}`);
    return won.length > 1 ? msg(str`${who} tie on ${score}`) : msg(str`${who} wins with ${score}`);
  }

  private playAgain(): void {
    const { setup } = this.game;
    send(this, 'start', { ...setup, seats: [...setup.seats.slice(1), ...setup.seats.slice(0, 1)] });
  }
}
