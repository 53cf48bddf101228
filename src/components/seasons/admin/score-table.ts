import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { fullName } from '../../../bowling/game.ts';
import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { upTo } from '../../../league/lists.ts';
import { placeFor } from '../../../league/seasons/line-up.ts';
import type { Side } from '../../../league/seasons/match.ts';
import { bankedAs, bankedOn } from '../../../league/seasons/night/banking.ts';
import { hasBowlersPoints, pointsOfLines } from '../../../league/seasons/night/figures.ts';
import type { Person, Place } from '../../../league/seasons/season.ts';
import type { Series } from '../../../league/seasons/series.ts';
import { numberOf, typedIn } from '../../ui/admin/form-parts.ts';
import '../../ui/uwo-notice.ts';
import { shortDate } from '../../../league/seasons/dates.ts';
import {
  linesOf,
  pointsCell,
  pointsHeading,
  pointsMark,
  sideTableStyles,
  sideTotals,
  totalOf,
  vacancyLines,
} from '../side-table.ts';
import type { TeamSheet } from './match/team-sheet.ts';
import { cellProblem, type GridRow } from './score-grid.ts';

/** What `scoreTable` needs. */
export const scoreTableStyles = [
  sideTableStyles,
  css`
    .cards {
      --least: 27rem;
    }
    .cards:has(.many) {
      --least: 40rem;
    }
    .sheet {
      overflow-x: auto;
    }
    tbody :is(th, td) {
      padding: 0.15rem 0.1rem;
    }
    td:has(input, button) {
      width: 4.25rem;
    }
    tbody th {
      min-width: 5.5rem;
      overflow-wrap: anywhere;
    }
    tbody th button.button {
      display: block;
      width: 100%;
      padding: 0;
      border-radius: var(--field-radius);
      outline-offset: -2px;
      line-height: 1.2;
      text-align: start;
    }
    td button.button {
      width: 100%;
      padding: 0;
      border-style: dashed;
      border-radius: var(--field-radius);
    }
  `,
];

/** What can be done on a sheet that is not only read. */
interface Editing {
  type: (person: Person, game: number, text: string) => void;
  /** Opens a bowler's banked games and handicap. */
  open: (person: Person) => void;
}

/** One team's sheet as it is drawn. `series` has the match as it would be if it were saved. */
interface Drawn {
  series: Series;
  side: Side;
  /** In the first game. */
  places: readonly Place[];
  most: number;
  editing?: Editing;
}

/** One team's paper sheet, with what it adds up to. Without `editing` it is only read. */
export function scoreTable(
  { rows, games }: TeamSheet,
  view: Omit<Drawn, 'places'>,
): TemplateResult {
  const { series, side, most } = view;
  const { rules, places } = series.progress.season;
  const drawn = { ...view, places: games[0]?.places ?? [] };
  const problem = rows
    .flatMap(({ cells }) => cells.map((cell) => cellProblem(cell, most)))
    .find(Boolean);
  return html`
    <div class="sheet">
      <table aria-label=${msg(str`Scores of ${side.name}`)} class=${games.length > 4 ? 'many' : ''}>
        <thead>
          <tr>
            <th scope="col">${msg('Bowler')}</th>
            ${games.map((_, at) => html`<th scope="col">${msg(str`Game ${at + 1}`)}</th>`)}
            <th scope="col">${msg('Total')}</th>
            ${hasBowlersPoints(rules) ? pointsHeading : nothing}
          </tr>
        </thead>
        <tbody>
          ${repeat(
            rows,
            ({ person }) => person.key,
            (row) => bowlerRow(drawn, row),
          )}
          ${upTo(places).map((nth) => vacantRow(drawn, nth - 1))}
        </tbody>
        ${sideTotals(series, side)}
      </table>
    </div>
    ${problem ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing}
  `;
}

function bowlerRow(drawn: Drawn, row: GridRow): TemplateResult {
  const { series, side, places, editing } = drawn;
  const { person, cells, banked } = row;
  const byPlace = hasBowlersPoints(series.progress.season.rules);
  const lines = linesOf(side, person.key);
  const points = pointsOfLines(side, lines);
  const pins = cells.map((cell, at) => {
    const typed = banked?.[at]?.score ?? numberOf(cell);
    return lines[at]?.pins ?? (side.games[at] || Number.isNaN(typed) ? undefined : typed);
  });
  const place = places.findIndex((one) => 'key' in one && one.key === person.key) + 1;
  const name = editing ? html`<u>${fullName(person)}</u>` : fullName(person);
  const who = html`<span data-place=${byPlace && place ? `${place}. ` : ''}>${name}</span>
    <small class="soft">${notesOn(drawn, row)}</small>`;
  return html`
    <tr>
      <th scope="row">
        ${editing ? html`<button class="button quiet" @click=${() => editing.open(person)}>${who}</button>` : who}
      </th>
      ${cells.map((_, game) => html`<td>${box(drawn, row, game)}${pointsMark(points[game])}</td>`)}
      <td class="figures">${totalOf(pins)}${pointsMark(points.at(-1))}</td>
      ${byPlace ? pointsCell(points) : nothing}
    </tr>
  `;
}

function box({ series, most, editing }: Drawn, row: GridRow, game: number): TemplateResult {
  const [cell = '', banked] = [row.cells[game], row.banked?.[game]];
  const label = msg(str`${fullName(row.person)}, game ${game + 1}`);
  if (banked) {
    const score = `${say(bankedAs(banked, series.match))} ${banked.score}`;
    return html`<button
      class="button"
      aria-label=${msg(str`${score}: ${label}`)}
      ?disabled=${!editing}
      @click=${() => editing?.open(row.person)}
    >
      ${banked.score}
    </button>`;
  }
  return html`<input
    class="figure"
    aria-label=${label}
    aria-invalid=${Boolean(cellProblem(cell, most))}
    autocomplete="off"
    maxlength="6"
    ?readonly=${!editing}
    .value=${live(cell)}
    @focus=${({ target }: Event) => (target as HTMLInputElement).select()}
    @input=${(event: Event) => editing?.type(row.person, game, typedIn(event))}
  />`;
}

function notesOn({ series, side }: Drawn, { person, as, cells, banked }: GridRow): string {
  const { progress, match, averages } = series;
  const team = side.team.key;
  const lines = linesOf(side, person.key);
  const place = placeFor(side.team, person);
  const rating = lines.find(Boolean)?.rating ?? averages.rate(place, team);
  const byHand = rating.byRule !== undefined;
  const handicap = byHand
    ? msg(str`Handicap ${rating.handicap}, set by hand`)
    : msg(str`Handicap ${rating.handicap}`);
  const gamesWhere = (test: (at: number) => unknown): string =>
    cells.flatMap((_, at) => (test(at) ? at + 1 : [])).join(', ');

  const all = bankedOn(progress, { week: match.week, team, bowler: person });
  const replaced = gamesWhere((at) => cells[at]?.trim() && side.games[at] && !lines[at]);
  const unused = gamesWhere((at) => all[at] && !banked?.[at]);
  const notes = [
    (as ?? place.as) === 'substitute' && msg('Substitute'),
    (lines.some(Boolean) || byHand || !rating.firstNight) && handicap,
    ...new Set(all.map((one) => one && say(joined([bankedAs(one, match), shortDate(one.date)])))),
    unused && msg(str`Banked score does not count in game ${unused}`),
    replaced && msg(str`Replaced in game ${replaced}`),
  ];
  return notes.filter(Boolean).join(' · ');
}

function vacantRow({ series, side }: Drawn, nth: number): unknown {
  const lines = vacancyLines(side, nth);
  if (!lines.some(Boolean)) return nothing;
  const [pins, points] = [lines.map((line) => line?.pins), pointsOfLines(side, lines)];
  return html`
    <tr>
      <th scope="row" class="soft">${msg('Vacant')}</th>
      ${[...pins, totalOf(pins)].map((one, at) => html`<td class="soft">${one}${pointsMark(points[at])}</td>`)}
      ${hasBowlersPoints(series.progress.season.rules) ? pointsCell(points) : nothing}
    </tr>
  `;
}
