import { html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../language/say.ts';
import { titleOf } from '../../league/centre/centre.ts';
import type { partyRanking } from '../../league/phones/party.ts';

/** A party's one ranking, for a phone and for paper. */
export function rankingTable(ranking: ReturnType<typeof partyRanking>): TemplateResult {
  const isSpread = new Set(ranking.map(({ part }) => part)).size > 1;
  return html`
    <table class="ranking">
      <thead>
        <tr>
          <th scope="col">${msg('Place')}</th>
          <th scope="col">${msg('Bowler')}</th>
          <th scope="col">${msg('Games')}</th>
          <th scope="col">${msg('Total')}</th>
        </tr>
      </thead>
      <tbody>
        ${ranking.map(
          ({ place, name, lane, scores, total }) => html`
            <tr class=${place === 1 && total > 0 ? 'first' : ''}>
              <td>${place}</td>
              <th scope="row">
                ${name} ${isSpread ? html`<small>${titleOf(lane)}</small>` : nothing}
              </th>
              <td>${scores.join(' + ')}</td>
              <td class="figures">${total}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}
