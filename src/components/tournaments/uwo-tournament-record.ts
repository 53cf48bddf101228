import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dayOf } from '../../language/formats.ts';
import { msg, say } from '../../language/say.ts';
import {
  latestTournaments,
  TOURNAMENTS,
  type StoredProgress,
} from '../../storage/tournaments/index.ts';
import { leagueStyles } from '../history/league.styles.ts';
import { link } from '../history/links.ts';
import { LiveController } from '../ui/live-controller.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import { statusOf } from '../../league/tournaments/wording.ts';
import { olderButton } from './older-button.ts';

const PAST_AT_ONCE = 3;

/** The current and past tournaments of a team or a player, for their page. */
@customElement('uwo-tournament-record')
export class UwoTournamentRecord extends LitElement {
  /** The key of the team or the player. */
  @property() key = '';

  @state() private most = PAST_AT_ONCE;

  private readonly latest = new LiveController(
    this,
    TOURNAMENTS,
    () => latestTournaments(this.most, this.key),
    () => `${this.most} ${this.key}`,
  );

  static override styles = [
    leagueStyles,
    css`
      .more {
        align-self: start;
      }
      li {
        flex-wrap: wrap;
        overflow-wrap: anywhere;
      }
    `,
  ];

  override render(): unknown {
    return this.latest.renderLatest(
      ({ running, finished, older }) => html`
        <div class="cards">
          ${this.list(msg('Current tournaments'), running)}
          ${this.list(msg('Past tournaments'), finished, older)}
        </div>
      `,
    );
  }

  private list(title: string, found: StoredProgress[], older = 0): TemplateResult {
    const items = found.map((progress) => {
      const { key, date } = progress.tournament;
      const name = say(tournamentName(progress.tournament));
      return html`<li class="row">
        ${link('tournaments', key, name, 'button')}
        <span class="soft">${dayOf(date)} · ${statusOf(progress)}</span>
      </li>`;
    });
    return html`
      <div class="panel stack">
        <h2 class="heading">${title}</h2>
        ${
          found.length > 0
            ? html`<ul class="stack" aria-label=${title}>
                ${items}
              </ul>`
            : html`<p class="soft">${msg('None.')}</p>`
        }
        ${olderButton(older, (more) => (this.most += more))}
      </div>
    `;
  }
}
