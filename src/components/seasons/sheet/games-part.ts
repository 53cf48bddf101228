import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { upTo } from '../../../league/lists.ts';
import { realSides, type Side } from '../../../league/seasons/match.ts';
import { numberOf, type Season } from '../../../league/seasons/season.ts';
import {
  bowlerRows,
  hasBowlerPoints,
  marksIn,
  teamPoints,
  type BowlerRow,
} from '../../../league/seasons/sheet/week-games.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';
import { keyTo, marked, numbered, sheetTable } from './sheet-table.ts';

/** Each bowler's games of the week, with the teams that met side by side. */
export function bowlersGames({ season, results: week }: WeeklySheet): unknown {
  const matches = (week?.matches ?? [])
    .map((match) => realSides(match).map((side) => ({ side, rows: bowlerRows(side) })))
    .map((teams) => teams.filter(({ rows }) => rows.length > 0))
    .filter((teams) => teams.length > 0);
  if (!week || matches.length === 0) return nothing;
  const marks = marksIn(matches.flat().flatMap(({ rows }) => rows));
  return html`
    <section>
      <h2>
        ${msg(str`Bowlers’ games of week ${week.number}`)}
        <small
          >${keyTo(marks)}
          ${hasBowlerPoints(season) ? msg('Scores in bold took points') : ''}</small
        >
      </h2>
      ${matches.map(
        (teams) => html`
          <div class="grid games ${season.games > 4 ? 'wide' : ''}">
            ${teams.map(({ side, rows }) => teamTable(season, side, rows))}
          </div>
        `,
      )}
    </section>
  `;
}

function teamTable(season: Season, side: Side, rows: readonly BowlerRow[]): TemplateResult {
  const [withHandicap, withPoints] = [season.rules.percent > 0, hasBowlerPoints(season)];
  const titles = [
    numbered(side.name, numberOf(season, side.team)),
    ...(withHandicap ? [msg('Avg'), msg('Hcp')] : [msg('Avg')]),
    ...upTo(season.games).map((game) => msg(str`G${game}`)),
    ...(withPoints ? [msg('Ser.'), msg('Pts')] : [msg('Ser.')]),
  ];
  const bowler = (row: BowlerRow): TemplateResult => html`
    <tr>
      <th scope="row" class="who">${marked(row.name, row.substitute && 's')}</th>
      <td class="aside">${row.average}</td>
      ${withHandicap ? html`<td class="aside">${marked(row.handicap, row.setByHand && 'h')}</td>` : nothing}
      ${row.games.map((game) => html`<td class=${game?.won ? 'won' : ''}>${marked(game?.pins ?? '–', game?.mark)}</td>`)}
      <td class=${row.wonSeries ? 'won' : ''}>${row.series}</td>
      ${withPoints ? html`<td>${pointsOf(row.points)}</td>` : nothing}
    </tr>
  `;
  const title = withHandicap ? msg('Team, with handicap') : msg('Team');
  const team = html`
    <tr class="sum">
      <th scope="row" class="who" colspan=${withHandicap ? 3 : 2}>
        ${side.forfeited ? msg('Forfeit: these count only for averages') : title}
      </th>
      ${[...side.games, side].map((one, at) => {
        const look = withPoints && side.won[at] ? 'won' : '';
        return html`<td class=${look}>${side.forfeited ? '' : (one?.total ?? '–')}</td>`;
      })}
      ${withPoints ? html`<td>${pointsOf(teamPoints(side))}</td>` : nothing}
    </tr>
  `;
  return sheetTable(msg(str`Games of ${side.name}`), titles, [rows.map(bowler), team]);
}
