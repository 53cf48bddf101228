import { css, html, nothing, type TemplateResult } from 'lit';
import { str } from '../../language/phrase.ts';
import { msg, msgParts } from '../../language/say.ts';
import { isBye, type Match } from '../../league/tournaments/match.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { standingsOf } from '../../league/tournaments/standings.ts';
import { drawnName } from '../../league/tournaments/stored-names.ts';
import type { Seed } from '../../league/tournaments/strategy.ts';
import { entrantAt, entrantKind, type Tournament } from '../../league/tournaments/tournament.ts';
import { fittedName } from './match-box.ts';
import { ENTRANT_HEADINGS, resultOf } from '../../league/tournaments/wording.ts';

/** The table shares out `--width` and `--height` between `--teams` columns and rows. */
export const crossTableStyles = css`
  .cross {
    width: var(--width);
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(4mm, 0.55 * var(--cell-height), 0.3 * var(--width) / (var(--teams) + 2));
    line-height: 1;
    text-align: center;
    white-space: nowrap;
    --cell-height: min(18mm, var(--height) / (var(--teams) + 1) - 0.3mm);
  }
  .cross :is(th, td) {
    height: var(--cell-height);
    padding: 0;
    border: var(--hair) solid var(--text);
  }
  .cross thead th {
    font-weight: 400;
  }
  .cross .team {
    width: 20%;
  }
  .cross .tally {
    width: 4em;
    font-size: 0.85em;
  }
  .cross .name {
    height: calc(var(--cell-height) - 0.4mm);
    margin-inline: 1mm;
    text-align: start;
    white-space: normal;
    --largest: min(4mm, 66cqh);
  }
  .cross .self {
    background: linear-gradient(to top right, #fff 49%, #000 0 51%, #fff 0);
  }
  .cross small {
    display: block;
    font-size: 0.7em;
  }
  .cross .win {
    font-weight: 700;
    text-decoration: underline;
  }
  .notes {
    margin-top: 2mm;
    font-size: 2.6mm;
  }
`;

/** For paper: the standings, with every team's total against every other. */
export function crossTable(progress: Progress): TemplateResult {
  const { tournament, rounds } = progress;
  const kind = entrantKind(tournament);
  const standings = standingsOf(progress);
  const matches = rounds.flatMap((round) => round.matches).filter((match) => !isBye(match));
  const playOffs = matches.filter((match) => match.section);
  const meeting = (a: Seed, b: Seed): Match | undefined =>
    matches.find(({ teams }) => teams.includes(a) && teams.includes(b));
  // The notes take a line, and most of another for each play-off match.
  const height = `--height: calc(100cqh - ${6 + 2.6 * playOffs.length}mm)`;

  return html`
    <table class="cross" .style=${`--teams: ${standings.length}; ${height}`}>
      <thead>
        <tr>
          <th scope="col" class="tally">${msg('No.')}</th>
          <th scope="col" class="team">${ENTRANT_HEADINGS[kind].one}</th>
          ${standings.map((_, index) => html`<th scope="col">${index + 1}</th>`)}
          ${[msg('Won'), msg('Lost'), msg('Pins')].map((word) => html`<th scope="col" class="tally">${word}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${standings.map(
          ({ seed, won, lost, pins }, index) => html`
            <tr>
              <td>${index + 1}</td>
              <th scope="row">${fittedName(entrantAt(tournament, seed).name)}</th>
              ${standings.map((other) =>
                other.seed === seed
                  ? html`<td class="self"></td>`
                  : cell(seed, meeting(seed, other.seed)),
              )}
              <td><b>${won}</b></td>
              <td>${lost}</td>
              <td>${pins}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
    <p class="notes">
      ${kind === 'team' ? msg('Each row has a team’s totals against the numbered teams.') : msg('Each row has the totals against the numbered opponents.')}
      ${msg('A win is underlined, the last roll-off is in brackets, and F is a forfeit.')}
      ${playOffs.map((match) => html`${playOffNote(tournament, match)} `)}
    </p>
  `;
}

function playOffNote(tournament: Tournament, match: Match): unknown {
  const section = html`<b>${drawnName(match.section ?? '')}</b>`;
  return msgParts(str`${section}: ${resultOf(tournament, match)}`);
}

function cell(seed: Seed, match: Match | undefined): TemplateResult {
  const entries = match?.sides.find((side) => side.seed === seed)?.entries ?? [];
  const [game, ...rollOffs] = entries.map((entry) =>
    entry.type === 'forfeit'
      ? msg('F', { id: 'forfeit-letter', desc: 'The letter for a forfeit' })
      : entry.total,
  );
  const won = match?.winner === seed;
  return html`<td>
    <span class=${won ? 'win' : ''}>${game ?? (won ? msg('won') : '')}</span>
    ${rollOffs.length > 0 ? html`<small>(${rollOffs.at(-1)})</small>` : nothing}
  </td>`;
}
