import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { listed } from '../../language/formats.ts';
import { str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { OpenGame } from '../../league/games/game-record.ts';
import { fullName } from '../../bowling/game.ts';
import { textButton } from '../ui/buttons.ts';
import { confirm } from '../ui/ask.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';

/**
 * Says why a stored game cannot be resumed, and offers to take it off the lane.
 *
 * @fires keep - The game is finished, and should be filed with the totals that it has.
 * @fires erase - The game should be erased.
 */
@customElement('uwo-stuck-game')
export class UwoStuckGame extends LitElement {
  @property({ attribute: false }) record!: OpenGame;
  @property() problem: Wording = '';

  static override styles = [
    baseStyles,
    css`
      .row {
        flex-wrap: wrap;
        justify-content: end;
      }
      p {
        flex: 1 1 16rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { team, group, game, lines } = this.record;
    const party = team?.name ?? group ?? listed(game.bowlers.map(fullName));
    return html`
      <uwo-notice tone="error">
        <div class="row">
          <p>
            <b>${msg(str`The game of ${party} cannot go on.`)}</b> ${this.problem}
            ${msg('It resumes once the plugin is back as it was.')}
          </p>
          ${
            lines.length > 0
              ? textButton(msg('Keep its scores'), () => send(this, 'keep'))
              : textButton(msg('Erase the game'), () => this.askToErase())
          }
        </div>
      </uwo-notice>
    `;
  }

  private async askToErase(): Promise<void> {
    const message = msg('Its names and balls will be erased.');
    const sure = await confirm(
      msg('Erase this game?'),
      message,
      msg('Yes, erase'),
      msg('No, let it wait'),
    );
    if (sure) send(this, 'erase');
  }
}
