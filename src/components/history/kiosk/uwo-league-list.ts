import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fullName } from '../../../bowling/game.ts';
import { str } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { $roster, type StoredRoster } from '../../../storage/roster/index.ts';
import '../../kiosk/uwo-finder.ts';
import type { Findable } from '../../kiosk/uwo-finder.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';

/**
 * The league's players or its teams, for finding one by touch.
 *
 * @fires visit - One was touched. `detail` is a `LinkTarget`.
 */
@customElement('uwo-league-list')
export class UwoLeagueList extends LitElement {
  @property() of: 'players' | 'teams' = 'players';

  private readonly roster = new StoreController(this, $roster);

  static override styles = [
    baseStyles,
    css`
      uwo-finder.panel {
        height: 100%;
        padding: 0.5rem 0.75rem;
      }
      @media (width < 640px) {
        uwo-finder.panel {
          padding-inline: 0.25rem;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { value, error } = this.roster.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    if (!value) return nothing;
    if (value[this.of].length === 0) {
      return html`<uwo-notice
        >${this.of === 'players' ? msg('There are no players yet. They are added on the admin page.') : msg('There are no teams yet. They are added on the admin page.')}</uwo-notice
      >`;
    }
    return html`
      <uwo-finder
        class="panel"
        label=${this.of === 'players' ? msg('Find by name or id') : msg('Find by name')}
        .items=${this.items(value)}
        @pick=${({ detail: key }: CustomEvent<string>) => send(this, 'visit', { to: this.of, key })}
      ></uwo-finder>
    `;
  }

  private items({ players, teams }: StoredRoster): Findable[] {
    if (this.of === 'players') {
      return players.map((player) => ({
        key: player.key,
        title: fullName(player),
        detail: [player.id, player.memberNumber].filter(Boolean).join(' · '),
      }));
    }
    return teams.map(({ key, name, rank, members }) => ({
      key,
      title: name,
      detail: msg(str`Rank ${rank}, ${members.length} {player|players}`),
    }));
  }
}
