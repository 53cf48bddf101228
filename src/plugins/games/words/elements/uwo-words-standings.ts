import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { baseStyles } from '../../../../components/ui/styles.ts';
import '../../../../components/ui/uwo-notice.ts';
import { $standings } from '../kept/games.ts';
import { figureTableStyles } from './figure-table.styles.ts';

const HEADINGS = ['Player', 'Games', 'Wins', 'Average', 'Best game', 'Best word'];

/** The players' table: each league player's results at Lounge Words. */
@customElement('uwo-words-standings')
export class UwoWordsStandings extends LitElement {
  private readonly standings = new StoreController(this, $standings);

  static override styles = [
    baseStyles,
    figureTableStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  override render(): TemplateResult {
    const { value, error } = this.standings.value;
    if (error) return html`<uwo-notice tone="error">${error.message}</uwo-notice>`;
    if (!value) return html`<p class="soft">Loading…</p>`;
    if (value.length === 0) {
      return html`<p>No results yet. A league player who finishes a game joins the table.</p>`;
    }
    return html`
      <div class="wide" role="group" aria-label="Results" tabindex="0">
        <table>
          <thead>
            <tr>
              ${HEADINGS.map((heading) => html`<th scope="col">${heading}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${value.map(
              ({ name, games, wins, average, bestGame, bestWord }) => html`
                <tr>
                  <th scope="row">${name}</th>
                  ${[games, wins, average.toFixed(1), bestGame].map(
                    (figure) => html`<td class="figures">${figure}</td>`,
                  )}
                  <td>${bestWord ? `${bestWord.word} ${bestWord.score}` : 'None'}</td>
                </tr>
              `,
            )}
          </tbody>
        </table>
      </div>
    `;
  }
}
