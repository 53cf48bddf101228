import { css, html, nothing, type TemplateResult } from 'lit';
import { phrase, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { sumOf, upTo } from '../../league/lists.ts';
import type { Side } from '../../league/seasons/match.ts';
import { figuresToEarn, hasBowlersPoints } from '../../league/seasons/night/figures.ts';
import type { Contest } from '../../league/seasons/scoring/points.ts';
import type { Pinfall, ScoredLine } from '../../league/seasons/scoring/side.ts';
import type { Series } from '../../league/seasons/series.ts';
import { pointsOf } from '../../league/seasons/wording.ts';

/** The table of one team's night, at the desk and on the kiosk. */
export const sideTableStyles = css`
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.1rem;
    text-align: center;
  }
  tr > :first-child {
    text-align: start;
  }
  th small {
    display: block;
    font-size: 0.8em;
    font-weight: 400;
  }
  thead th {
    color: var(--text-soft);
    font-size: 0.8em;
    font-weight: 600;
    white-space: nowrap;
  }
  td.figures {
    font-size: calc(1.1em * var(--figures-scale));
    line-height: 1;
  }
  tfoot {
    border-top: 1px solid var(--line);
  }
  tfoot th {
    font-weight: 400;
  }
  tfoot .strong th {
    font-weight: 600;
  }
  .points td,
  td.points,
  .won {
    color: var(--highlight);
  }
  tbody td {
    position: relative;
  }
  .won {
    position: absolute;
    inset: calc(50% + 0.5rem) 0 auto;
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1;
    pointer-events: none;
  }
  [data-place]::before {
    content: attr(data-place);
  }
  .many td.figures {
    font-size: calc(0.9em * var(--figures-scale));
  }
  .many tfoot {
    font-size: 0.9em;
  }
  @media (width < 640px) {
    .many {
      font-size: 0.8rem;
    }
    .sum {
      display: none;
    }
  }
`;

/** A bowler's line in each of a team's games. */
export function linesOf({ games }: Side, key: string): (ScoredLine | undefined)[] {
  return games.map((game) =>
    game?.lines.find(({ line }) => line.as !== 'vacant' && line.key === key),
  );
}

/** The line of the first vacant place, or the second and so on from 0, in each of a team's games. */
export function vacancyLines({ games }: Side, nth: number): (ScoredLine | undefined)[] {
  return games.map((game) => game?.lines.filter(({ line }) => line.as === 'vacant')[nth]);
}

/** A row's total, once it has any pins. */
export function totalOf(pins: readonly (number | undefined)[]): number | undefined {
  return pins.some((one) => one !== undefined) ? sumOf(pins, (one) => one ?? 0) : undefined;
}

/** Goes under a bowler's score that has won points. */
export function pointsMark(won: number | undefined): unknown {
  return won ? html` <small class="won">+${pointsOf(won)}</small>` : nothing;
}

/** Heads the column of each bowler's points. */
export const pointsHeading = html`<th scope="col" class="sum">
  <abbr title=${phrase('Points')}>${phrase('Pts')}</abbr>
</th>`;

/** All that a bowler has won. */
export function pointsCell(points: readonly (number | undefined)[]): TemplateResult {
  const won = totalOf(points);
  return html`<td class="figures points sum">${won === undefined ? nothing : pointsOf(won)}</td>`;
}

/** The foot of that table: for each game and for the night, the pins and then the points. */
export function sideTotals(series: Series, side: Side): TemplateResult {
  const byPlace = hasBowlersPoints(series.progress.season.rules);
  const toEarn = figuresToEarn(series, side);
  const row = (title: string, cells: readonly unknown[], look = ''): TemplateResult => html`
    <tr class=${look}>
      <th scope="row">${title}</th>
      ${cells.map((cell) => html`<td class=${look && 'figures'}>${cell}</td>`)}
      ${byPlace ? html`<td class="sum"></td>` : nothing}
    </tr>
  `;
  const pins = (figure: (pins: Pinfall) => number): unknown[] =>
    [...side.games, side.games.some(Boolean) ? side : undefined].map((one) => one && figure(one));
  const points = (figure: (contest: Contest) => number): unknown[] =>
    [...upTo(side.games.length), undefined].map((game) => {
      const sum = totalOf(side.contests.filter((one) => one.game === game).map(figure));
      return sum === undefined ? nothing : pointsOf(sum);
    });

  const won = points((one) => one.won);
  const teams = points((one) => (one.place ? 0 : one.won));
  const unearned = points((one) => one.unearned);
  // Both teams get the row, so that their places stay level with each other.
  const hasUnearned = !side.forfeited && series.match.sides.some((one) => one.unearned > 0);
  // Not translated: class names.
  const pointsLook = 'strong points';
  return html`
    <tfoot>
      ${row(
        msg('Scratch'),
        pins(({ scratch }) => scratch),
      )}
      ${toEarn ? row(msg('Needed to earn'), toEarn, 'strong') : nothing}
      ${row(
        msg('Handicap'),
        pins(({ scratch, total }) => total - scratch),
      )}
      ${row(
        msg('Total'),
        pins(({ total }) => total),
        'strong',
      )}
      ${byPlace ? row(msg('Team’s own points'), teams) : nothing}
      ${row(msg(str`Points: ${pointsOf(side.points)}`), won, pointsLook)}
      ${hasUnearned ? row(msg(str`Unearned: ${pointsOf(side.unearned)}`), unearned) : nothing}
    </tfoot>
  `;
}
