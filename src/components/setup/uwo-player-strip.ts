import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fullName, type Entrant } from '../../bowling/game.ts';
import { str } from '../../language/phrase.ts';
import { msg, sayError } from '../../language/say.ts';
import { findPlayers, type Player } from '../../league/roster/player.ts';
import { searchable } from '../../league/problems.ts';
import type { Stored } from '../../storage/db/index.ts';
import { $roster } from '../../storage/roster/index.ts';
import { ask } from '../ui/ask.ts';
import { baseStyles } from '../ui/styles.ts';
import { entrantOf } from './line-ups.ts';

const MOST_SHOWN = 12;

/**
 * The league players who match what has been typed, by name or by id.
 *
 * @fires named - One was touched. `detail` is the `Entrant`.
 */
@customElement('uwo-player-strip')
export class UwoPlayerStrip extends LitElement {
  @property() typed = '';
  /** Who is in the game already, and so is not offered again. */
  @property({ attribute: false }) seated: Entrant[] = [];

  private readonly roster = new StoreController(this, $roster);

  static override styles = [
    baseStyles,
    css`
      .row {
        height: 4rem;
        margin: -0.25rem -0.375rem 0.25rem;
        padding: 0 0.375rem;
        overflow: auto hidden;
        scrollbar-width: none;
        white-space: nowrap;
      }
      .button {
        flex: none;
        border-radius: var(--option-radius);
      }
      p {
        white-space: normal;
      }
      small {
        font-weight: 400;
      }
    `,
  ];

  private get free(): Stored<Player>[] {
    const players = this.roster.value.value?.players ?? [];
    return players.filter(({ key }) => !this.seated.some(({ playerKey }) => playerKey === key));
  }

  /** A league player who is added as a guest would lose the score, so their namesake is asked. */
  async guestOrPlayer(guest: Entrant): Promise<Entrant | undefined> {
    const name = searchable(fullName(guest));
    const namesakes = this.free.filter((player) => searchable(fullName(player)) === name);
    if (!namesakes[0]) return guest;
    return ask<Entrant>({
      heading: msg(str`Are you ${fullName(namesakes[0])}?`),
      message: msg('A league player’s scores are kept, and a guest’s are not.'),
      answers: [
        ...namesakes.map((player) => ({
          label: msg(str`Yes, player ${player.id}`),
          value: entrantOf(player),
          look: 'primary' as const,
        })),
        { label: msg('No, a guest'), value: guest },
      ],
    });
  }

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.roster.value;
    if (error)
      return html`<p class="row soft">
        ${msg('League players cannot be listed.')} ${sayError(error)}
      </p>`;
    if (!value?.players.length) return nothing;

    const found = findPlayers(this.free, this.typed).slice(0, MOST_SHOWN);
    return html`
      <div class="row" role="group" aria-label=${msg('League players')}>
        ${
          found.length > 0
            ? html`<span class="soft">${msg('League:')}</span>`
            : html`<p class="soft">${msg('No other league player has this name or id.')}</p>`
        }
        ${found.map(
          (player) => html`
            <button
              class="button"
              @click=${() => this.dispatchEvent(new CustomEvent('named', { detail: entrantOf(player) }))}
            >
              ${fullName(player)} <small>${player.id}</small>
            </button>
          `,
        )}
      </div>
    `;
  }
}
