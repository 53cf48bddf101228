import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import type { Keyed } from '../../../league/problems.ts';
import type { Player } from '../../../league/roster/player.ts';
import { liveRoster } from '../../roster/admin/live-roster.ts';
import '../../roster/admin/uwo-player-finder.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';

/**
 * Asks whose scores a file holds, where it names nobody.
 *
 * @fires bowler-change - `detail` is the player.
 */
@customElement('uwo-whose-scores')
export class UwoWhoseScores extends LitElement {
  @property({ attribute: false }) question: Wording = '';
  /** The name that has been given, if one has. */
  @property() bowler?: string;

  @state() private choosing = false;

  private readonly players = liveRoster(this, ({ players }) => players);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.3rem;
        margin-block: 0.5rem;
      }
      .row {
        flex-wrap: wrap;
      }
      .question {
        font-weight: 600;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <p class="question">${this.question}</p>
      <div class="row">
        <button
          class="button ${this.bowler ? '' : 'primary'}"
          @click=${() => (this.choosing = true)}
        >
          ${this.bowler ? msg('Choose another bowler') : msg('Choose the bowler')}
        </button>
        ${
          this.bowler
            ? html`<p>${msgParts(str`All were bowled by ${html`<b>${this.bowler}</b>`}.`)}</p>`
            : html`<p class="soft">
                ${msg('If a column has the names, press Change columns instead.')}
              </p>`
        }
      </div>
      ${this.choosing ? this.dialog() : nothing}
    `;
  }

  private dialog(): unknown {
    const pick = ({ detail }: CustomEvent<Keyed<Player>>): void => {
      this.choosing = false;
      this.dispatchEvent(new CustomEvent('bowler-change', { detail }));
    };
    return this.players.render(
      (players) => html`
        <uwo-dialog
          heading=${msg('Whose scores are these?')}
          @dismiss=${() => (this.choosing = false)}
        >
          <uwo-player-finder autofocus .players=${players} @pick=${pick}></uwo-player-finder>
        </uwo-dialog>
      `,
    );
  }
}
