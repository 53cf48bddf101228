import check from '@phosphor-icons/core/bold/check-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import type { Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { findPlayers, type Player } from '../../../league/roster/player.ts';
import type { Keyed } from '../../../league/problems.ts';
import { icon } from '../../ui/icon.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';

const MOST_SHOWN = 6;

/**
 * Finds a league player by a few letters or their id. Enter takes the first that is found.
 *
 * @fires pick - `detail` is the player.
 */
@customElement('uwo-player-finder')
export class UwoPlayerFinder extends LitElement {
  @property({ attribute: false }) players: readonly Keyed<Player>[] = [];
  /** Those to offer until something is typed. */
  @property({ attribute: false }) likely?: readonly Keyed<Player>[];
  /** The keys of those to mark as picked. */
  @property({ attribute: false }) picked: readonly string[] = [];
  @property() error?: Wording;

  @state() private typed = '';

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    baseStyles,
    css`
      .found {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
        gap: 0.5rem;
        margin-top: 0.5rem;
      }
      .button {
        border-radius: var(--option-radius);
      }
      .clip {
        flex: 1;
        line-height: 1.4;
        text-align: start;
      }
    `,
  ];

  override render(): TemplateResult {
    const found = this.found();
    return html`
      <uwo-field
        type="search"
        label=${msg('Find a player')}
        .hint=${this.hint(found.length)}
        .error=${this.error}
        .value=${this.typed}
        @input=${({ target }: Event) => (this.typed = (target as UwoField).value)}
        @enter=${() => this.typed && found[0] && this.pick(found[0])}
      ></uwo-field>
      <div class="found">
        ${found.slice(0, MOST_SHOWN).map(
          (player) => html`
            <button class="button" @click=${() => this.pick(player)}>
              ${this.picked.includes(player.key) ? icon(check) : nothing}
              <span class="clip">${fullName(player)}</span> <small>${player.id}</small>
            </button>
          `,
        )}
      </div>
    `;
  }

  private found(): readonly Keyed<Player>[] {
    if (this.typed.trim()) return findPlayers(this.players, this.typed);
    return this.likely?.length ? this.likely : this.players;
  }

  private hint(found: number): string {
    if (this.players.length === 0) return msg('The league has no players yet. Add them first.');
    if (found === 0) return msg('No player has that in their name or id.');
    return msg('Type a few letters of the name, or the id.');
  }

  private pick(player: Keyed<Player>): void {
    this.typed = '';
    this.dispatchEvent(new CustomEvent('pick', { detail: player }));
  }
}
