import { css, html, type TemplateResult } from 'lit';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Progress } from '../../league/seasons/progress.ts';
import { partOf, partsOf } from '../../league/seasons/scoring/parts.ts';
import { standingsAfter, type Standing } from '../../league/seasons/standings.ts';
import { pointsOf } from '../../league/seasons/wording.ts';
import { pagesOf } from './paging.ts';
import { slide } from './slides.ts';

/** More rows would be too small to read from across the room. */
const MOST_ROWS = 8;

/** What `standingsSlides` need, beside `slideStyles`. */
export const standingsStyles = css`
  .standings.panel {
    padding: 0.5rem 1.5rem;
    container-type: size;
  }
  table {
    width: 100%;
    height: 100cqh;
    border-collapse: collapse;
    font-size: min(55cqh / (var(--rows) + 1), 5cqw);
    line-height: 1.1;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0 0.25em;
    text-align: end;
  }
  thead th {
    width: 5em;
    height: 1.8em;
    font-size: 0.6em;
  }
  thead th:first-child {
    width: 4.75em;
  }
  thead th:last-child {
    width: 7em;
  }
  table tr > :nth-child(2) {
    width: auto;
    padding-inline-start: 0.6rem;
    text-align: start;
  }
  tr > :first-child {
    text-align: center;
  }
  tbody tr {
    border-top: 0.125rem solid var(--line-soft);
  }
  td.figures {
    font-size: calc(1em * var(--figures-scale));
  }
  td.won {
    color: var(--highlight);
  }
`;

/** The standings of each running season that has any, over as many slides as they take. */
export function standingsSlides(seasons: readonly Progress[] = []): TemplateResult[] {
  return seasons.flatMap(({ season, weeks, latest }) => {
    if (season.finished || latest === 0) return [];
    const rows = standingsAfter(season, weeks.slice(0, latest), partOf(season, latest)).filter(
      ({ place }) => place,
    );
    const { name = '' } = partsOf(season)[partOf(season, latest)] ?? {};
    const stage =
      season.partsEndAfter.length > 0
        ? msg(str`${name}, after week ${latest}`)
        : msg(str`After week ${latest}`);
    return pagesOf(rows, MOST_ROWS).map(({ shown, room }) =>
      slide(season.name, stage, table(shown, room)),
    );
  });
}

function table(standings: readonly Standing[], room: number): TemplateResult {
  return html`
    <div class="panel standings" .style=${`--rows: ${room}`}>
      <table aria-label=${msg('Standings')}>
        <thead>
          <tr class="soft">
            ${[msg('Place'), msg('Team'), msg('Won'), msg('Lost'), msg('Pins')].map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${standings.map(
            ({ place, team, won, lost, total }) => html`
              <tr>
                <td class="figures">${place}</td>
                <th scope="row" class="clip">${team.name}</th>
                <td class="figures won">${pointsOf(won)}</td>
                <td class="figures">${pointsOf(lost)}</td>
                <td class="figures">${total}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    </div>
  `;
}
