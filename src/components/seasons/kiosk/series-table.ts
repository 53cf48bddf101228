import { css, html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { placesBowled } from '../../../league/seasons/line-up.ts';
import type { Side } from '../../../league/seasons/match.ts';
import { bankedOn, bankedWhen } from '../../../league/seasons/night/banking.ts';
import {
  figuresToEarn,
  hasBowlersPoints,
  pointsOfLines,
} from '../../../league/seasons/night/figures.ts';
import { toEarn } from '../../../league/seasons/scoring/points.ts';
import type { ScoredLine } from '../../../league/seasons/scoring/side.ts';
import { isPresent, type Banked, type Place } from '../../../league/seasons/season.ts';
import { nameOf, type Series } from '../../../league/seasons/series.ts';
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

type Lines = (ScoredLine | undefined)[];

/** What `seriesTable` needs. */
export const seriesTableStyles = [
  sideTableStyles,
  css`
    table {
      flex: 1;
      table-layout: fixed;
    }
    thead th:first-child {
      width: 46%;
    }
    .many thead th:first-child {
      width: 34%;
    }
    .many thead .total {
      width: 10%;
    }
    thead .total {
      white-space: normal;
      overflow-wrap: anywhere;
    }
    tfoot :is(th, td) {
      height: 1.375rem;
      padding-block: 0;
    }
    tr > :first-child {
      padding-left: 0.25rem;
    }
    .who {
      display: block;
      width: 100%;
      min-height: 2.5rem;
      line-height: 1.15;
      text-align: start;
    }
    /* The lines are set so close that an accent on a capital stands above its own. */
    .who .clip {
      overflow: clip visible;
    }
    .who small {
      white-space: normal;
    }
    .who > * {
      display: block;
    }
    button.who {
      min-height: 3rem;
      padding: 0 0.6rem;
      border-radius: var(--field-radius);
    }
    td.blind {
      color: var(--text-soft);
      font-weight: 400;
    }
  `,
];

/**
 * One team's night: its line-up for the next game, then anyone else who has bowled. On the screen
 * that scores the team, each place of the line-up is a button.
 */
export function seriesTable(
  series: Series,
  side: Side,
  lineUp: readonly Place[],
  isHere: boolean,
  change: ((place: number) => void) | undefined,
): TemplateResult {
  // A bowler's row goes by their key, and a vacancy's by how many vacancies come before it.
  const rows = new Map<string | number, { place: Place; lines: Lines; at?: number }>();
  const addAll = (places: readonly Place[], inLineUp: boolean): void =>
    places.forEach((place, at) => {
      const nth = places.slice(0, at).filter(({ as }) => as === 'vacant').length;
      const [id, lines] =
        place.as === 'vacant'
          ? [nth, vacancyLines(side, nth)]
          : [place.key, linesOf(side, place.key)];
      if (!rows.has(id)) rows.set(id, { place, lines, at: inLineUp ? at : undefined });
    });
  addAll(lineUp, true);
  addAll(placesBowled({ ...side, games: side.games.slice(-1) }), false);
  for (const game of side.games) addAll(placesBowled({ ...side, games: [game] }), false);

  const byPlace = hasBowlersPoints(series.progress.season.rules);
  return html`
    <table class=${side.games.length > 4 ? 'many' : ''}>
      <thead>
        <tr>
          <th scope="col">${msg('Bowler')}</th>
          ${side.games.map((_, at) => html`<th scope="col"><span class="unseen">${msg(str`Game ${at + 1}`)}</span><span aria-hidden="true">${at + 1}</span></th>`)}
          <th scope="col" class="total">${msg('Total')}</th>
          ${byPlace ? pointsHeading : nothing}
        </tr>
      </thead>
      <tbody>
        ${[...rows.values()].map(({ place, lines, at }) => {
          const banked = bankedOf(series, side, place);
          const points = pointsOfLines(side, lines);
          // A banked game stands in its row before the others have bowled theirs.
          const pins = side.games.map((game, g) => (game ? lines[g]?.pins : banked[g]?.score));
          const note = noteOn(series, side, at === undefined ? asBowled(place, lines) : place, at);
          const held = lineUp.length > 0 ? at : lastPlace(side, lines);
          const number = byPlace && held !== undefined ? `${held + 1}. ` : '';
          const who = html`<span class=${place.as === 'vacant' ? '' : 'clip'} data-place=${number}
              >${nameOf(place)}</span
            >
            <small>${note}</small>`;
          return html`
            <tr>
              <th scope="row">
                ${
                  isHere && at !== undefined
                    ? html`<button class="button who" @click=${() => change?.(at)}>${who}</button>`
                    : html`<span class="who">${who}</span>`
                }
              </th>
              ${lines.map(
                (one, game) =>
                  html`<td class="figures ${one && !isPresent(one.line) ? 'blind' : ''}">
                    ${pins[game]}${pointsMark(points[game])}
                  </td>`,
              )}
              <td class="figures">${totalOf(pins)}${pointsMark(points.at(-1))}</td>
              ${byPlace ? pointsCell(points) : nothing}
            </tr>
          `;
        })}
      </tbody>
      ${sideTotals(series, side)}
    </table>
  `;
}

/** The place that these lines had in the night's last game, if they were in it. */
function lastPlace({ games }: Side, lines: Lines): number | undefined {
  const at = games.at(-1)?.lines.findIndex((one) => one === lines.at(-1)) ?? -1;
  return at < 0 ? undefined : at;
}

/** Someone who missed a game but bowled another was not absent that night. */
function asBowled(place: Place, lines: Lines): Place {
  return lines.find((one) => one && isPresent(one.line))?.line ?? place;
}

function bankedOf({ progress, match }: Series, side: Side, place: Place): (Banked | undefined)[] {
  if (place.as === 'vacant') return [];
  return bankedOn(progress, { week: match.week, team: side.team.key, bowler: place });
}

/** A place that is in the line-up, `at`, is described for the next game, and any other for the night. */
function noteOn(series: Series, side: Side, place: Place, at: number | undefined): string {
  const { progress, match, averages } = series;
  const rating = averages.rate(place, side.team.key);
  const { average, blind = 0, byRule } = rating;
  const handicap =
    byRule === undefined
      ? msg(str`Hcp ${rating.handicap}`)
      : msg(str`Hcp ${rating.handicap} set by hand`);
  if (place.as === 'vacant') return msg(str`Scores ${blind} · ${handicap}`);
  if (place.as === 'absent') return msg(str`Absent, scores ${blind} · ${handicap}`);

  const all = bankedOf(series, side, place);
  const banked = at === undefined ? all.find(Boolean) : all[side.games.indexOf(undefined)];
  if (banked) return `${say(bankedWhen(banked, match))} · ${handicap}`;

  const { rules } = progress.season;
  const earns = at !== undefined && hasBowlersPoints(rules) && figuresToEarn(series, side);
  const notes = [
    place.as === 'substitute' && msg('Sub'),
    average !== undefined && msg(str`Avg ${average}`),
    average !== undefined && earns && msg(str`Needs ${toEarn([{ rating }], rules.earnLess ?? 0)}`),
    (average ?? byRule) === undefined ? msg('Hcp from tonight') : handicap,
  ];
  return notes.filter(Boolean).join(' · ');
}
