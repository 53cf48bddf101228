import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { upTo } from '../../../league/lists.ts';
import { NO_LANE } from '../../../league/seasons/fixtures.ts';
import { realSides, type Match, type Side, type Week } from '../../../league/seasons/match.ts';
import { numberOf, type Season } from '../../../league/seasons/season.ts';
import { hasBowlerPoints } from '../../../league/seasons/sheet/week-games.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { byesOf, lanesOf, namesOf, pointsOf, remarkOn } from '../../../league/seasons/wording.ts';
import { fullDate, nightOf } from '../../../league/seasons/dates.ts';
import { numbered, sheetTable } from './sheet-table.ts';

/** Each match of a week, game by game. */
export function results({ season, results: week }: WeeklySheet): unknown {
  if (!week) return nothing;
  if (week.carried) {
    const weeks = week.number > 1 ? `Weeks 1 to ${week.number} were` : 'Week 1 was';
    return html`<p class="note aside">
      ${weeks} carried in as totals, so there are no games to show.
    </p>`;
  }
  if (week.matches.length + week.byes.length === 0) return nothing;
  const { byePoints, percent } = season.rules;
  const given = byePoints > 0 && week.counts ? ` (+${pointsOf(byePoints)})` : '';
  const remarks = [
    percent > 0 && 'With handicap',
    'Winning scores in bold',
    hasBowlerPoints(season) && 'Points include the bowlers’',
  ];
  return html`
    <section>
      <h2>
        Results of ${week.rollOff ? 'the roll-off' : `week ${week.number}`}
        <small>${remarks.filter(Boolean).join('. ')}</small>
      </h2>
      <div class="grid results ${season.games > 4 ? 'wide' : ''}">
        ${week.matches.map((match) => result(season, week, match))}
        ${week.byes.length > 0 ? html`<p><b>Bye${given}:</b> ${byesOf(week).join(', ')}</p>` : nothing}
      </div>
    </section>
  `;
}

/** Where a match is bowled, as a title. */
export function pairName(match: Match): string {
  return match.sides[0].lane === NO_LANE ? msg('Any free pair') : msg(str`Lanes ${lanesOf(match)}`);
}

function result(season: Season, week: Week, match: Match): TemplateResult {
  const titles = [...upTo(season.games).map((game) => `G${game}`), 'Total', 'Scr.', 'Pts'];
  const rows = realSides(match).map((side) => [
    resultRow(season, match, side),
    week.rollOff ? nothing : earnedRow(season, side),
  ]);
  const title = `${pairName(match)}${match.bye && !week.rollOff ? ', a bye' : ''}`;
  return sheetTable(`Result on lanes ${lanesOf(match)}`, [title, ...titles], rows);
}

function resultRow(season: Season, match: Match, side: Side): TemplateResult {
  // What a team bowls after forfeiting counts only for its bowlers.
  const counts = side.games.some(Boolean) && !side.forfeited;
  const isEarned = earnedBy(side).length > 0;
  const figures = [...side.games, side].map((one) =>
    counts ? one?.[isEarned ? 'scratch' : 'total'] : undefined,
  );
  const remark = remarkOn(match, side) || (isEarned && 'without handicap');
  return html`
    <tr>
      <th scope="row" class="who">
        ${numbered(side.name, numberOf(season, side.team))}
        ${remark ? html`<span class="aside">${remark}</span>` : nothing}
      </th>
      ${figures.map((pins, at) => html`<td class=${side.won[at] ? 'won' : ''}>${pins ?? '–'}</td>`)}
      <td class="aside">${counts ? side.scratch : '–'}</td>
      <td class="strong">${match.decided ? pointsOf(side.points) : '–'}</td>
    </tr>
  `;
}

/** Under a team with nobody to beat: the pins that it needed, and what it left unearned. */
function earnedRow({ games }: Season, side: Side): unknown {
  const earned = earnedBy(side);
  if (earned.length === 0) return nothing;
  const needed = [...upTo(games), undefined].map(
    (game) => earned.find((one) => one.game === game)?.against,
  );
  return html`
    <tr>
      <th scope="row" class="who aside">
        Needed${side.unearned > 0 ? ` (${pointsOf(side.unearned)} unearned)` : ''}
      </th>
      ${needed.map((pins) => html`<td class="aside">${pins ?? '–'}</td>`)}
      <td colspan="2"></td>
    </tr>
  `;
}

function earnedBy({ contests }: Side): Side['contests'] {
  return contests.filter(({ ground, place }) => ground === 'earned' && !place);
}

/** Who bowls where next, and what is still to be made up. */
export function nextLanes({ season, next, makeUps }: WeeklySheet): unknown {
  const owed = makeUps.map(
    ({ week, sides: [left, right], date }) => html`
      <p class="note">
        <b>Still to bowl from week ${week}:</b> ${left.name} v ${right.name},
        ${date ? nightOf(date) : 'date to be agreed'}
      </p>
    `,
  );
  if (!next || next.matches.length + next.byes.length === 0) return owed;
  const kind = next.rollOff ? ', the roll-off' : next.positionRound && ', a position round';
  const teamsOf = (match: Match): unknown[] =>
    namesOf(next, match).map((name, at) => {
      const team = next.provisional ? undefined : match.sides[at]?.team;
      return html`<span>${numbered(name, team && numberOf(season, team))}</span> `;
    });
  return html`
    <section class="together">
      <h2>
        Lanes for week ${next.number}${kind || ''}
        <small>${fullDate(next.date)}, ${season.time}</small>
      </h2>
      <ul class="grid lanes" aria-label="Next lanes">
        ${next.matches.map(
          (match) => html`
            <li>
              <b>${lanesOf(match)}</b>
              <p>${teamsOf(match)} ${change(match)}</p>
            </li>
          `,
        )}
      </ul>
      ${next.byes.length > 0 ? html`<p class="note"><b>Bye:</b> ${byesOf(next).join(', ')}</p>` : nothing}
      ${owed}
    </section>
  `;
}

/** The nights off that are still to come. One that falls before the next night stands out. */
export function holidays({ holidays: dates, results: week, next }: WeeklySheet): unknown {
  const soon = dates.filter((date) => week && next && date < next.date);
  const later = dates.slice(soon.length);
  const nights = (some: string[]): string => say(some.map(nightOf));
  return html`
    ${
      next && soon.length > 0
        ? html`<p class="holiday">
            No bowling on ${nights(soon)}. We are back on ${nightOf(next.date)}.
          </p>`
        : nothing
    }
    ${later.length > 0 ? html`<p class="note"><b>${soon.length > 0 ? 'Later holidays' : 'Holidays ahead'}:</b> ${nights(later)}</p>` : nothing}
  `;
}

function change(match: Match): unknown {
  const { postponed, date } = match;
  if (realSides(match).some(({ forfeited }) => forfeited)) {
    return html`<span class="won">Forfeited</span>`;
  }
  if (!postponed) return nothing;
  return html`<span class="won">Postponed${date ? ` to ${nightOf(date)}` : ''}</span>`;
}
