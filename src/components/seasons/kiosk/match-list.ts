import { css, html, nothing, type TemplateResult } from 'lit';
import { joined, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { NO_LANE } from '../../../league/seasons/fixtures.ts';
import { realSides, teamsIn } from '../../../league/seasons/match.ts';
import { isRollOff } from '../../../league/seasons/season.ts';
import type { Seat, Series } from '../../../league/seasons/series.ts';
import { lanesOf, pointsOf } from '../../../league/seasons/wording.ts';
import '../../ui/uwo-notice.ts';

/** What `matchList` needs. */
export const matchListStyles = css`
  .matches {
    display: grid;
    align-content: safe center;
    gap: 0.75rem;
  }
  .matches > .button {
    justify-self: center;
  }
  h2 {
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.75rem;
  }
  li {
    justify-self: center;
    width: 100%;
    max-width: 40rem;
  }
  li > .row {
    justify-content: space-between;
  }
  .figures {
    color: var(--highlight);
    font-size: calc(1.4rem * var(--figures-scale));
  }
  .sides {
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
  li .button {
    flex-direction: column;
    gap: 0.2rem;
    min-height: 5.5rem;
    padding: 0.375rem;
    border-radius: var(--option-radius);
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  li .button.primary {
    min-height: 3.75rem;
  }
  small {
    font-size: 0.8rem;
    font-weight: 400;
  }
`;

/** Tonight's matches by their lanes. Each can be scored here for both teams, or for one. */
export function matchList(
  tonight: Series[],
  take: (seat: Seat) => void,
  below: unknown,
): TemplateResult {
  const matches = html`
    <h2 class="heading">${msg('Who bowls at this screen?')}</h2>
    <ul>
      ${tonight.map((series) => matchItem(series, take))}
    </ul>
  `;
  const none = html`<uwo-notice>${msg('There is no match tonight.')}</uwo-notice>`;
  return html`<div class="matches">${tonight.length > 0 ? matches : none} ${below}</div>`;
}

function matchItem({ progress, match }: Series, take: (seat: Seat) => void): TemplateResult {
  const { season } = progress;
  const sit = (teams: string[]): void => take({ season: season.key, week: match.week, teams });
  const [left, right] = match.sides;
  const week = isRollOff(season, match.week) ? msg('roll-off') : msg(str`week ${match.week}`);
  return html`
    <li class="panel stack">
      <div class="row">
        <h3 class="heading">
          ${left.lane === NO_LANE ? msg('Any free lane') : msg(str`Lanes ${lanesOf(match)}`)}
        </h3>
        ${match.begun && !match.bye ? html`<span class="figures">${pointsOf(left.points)} – ${pointsOf(right.points)}</span>` : nothing}
      </div>
      <p class="soft">${joined([season.name, week, match.postponed && msg('postponed')], ', ')}</p>
      <div class="sides">
        ${realSides(match).map(
          ({ team, name, lane, forfeited }) => html`
            <button class="button" @click=${() => sit([team.key])}>
              ${name}
              <small
                >${forfeited ? msg('Forfeited: for averages only') : match.bye ? msg('No opponent tonight') : msg(str`Lane ${lane} only`)}</small
              >
            </button>
          `,
        )}
      </div>
      <button
        class="button primary"
        aria-label=${msg(str`Both teams: ${left.name} and ${right.name}`)}
        ?hidden=${match.bye}
        ?disabled=${left.forfeited || right.forfeited}
        @click=${() => sit(teamsIn(match))}
      >
        ${msg('Both teams')}
      </button>
    </li>
  `;
}
