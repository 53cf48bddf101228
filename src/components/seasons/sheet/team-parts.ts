import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { asTime } from '../../../language/values.ts';
import { upTo } from '../../../league/lists.ts';
import { realSides, type Match, type Side, type Week } from '../../../league/seasons/match.ts';
import { numberOf, type Season } from '../../../league/seasons/season.ts';
import { hasBowlerPoints } from '../../../league/seasons/sheet/week-games.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import {
  byesOf,
  lanesOf,
  namesOf,
  pairName,
  pointsOf,
  remarkOn,
  teamNamesOf,
} from '../../../league/seasons/wording.ts';
import { fullDate, nightOf } from '../../../league/seasons/dates.ts';
import { numbered, sheetTable } from './sheet-table.ts';

/** Each match of a week, game by game. */
export function results({ season, results: week }: WeeklySheet): unknown {
  if (!week) return nothing;
  if (week.carried) {
    const note =
      week.number > 1
        ? msg(
            str`Weeks 1 to ${week.number} were carried in as totals, so there are no games to show.`,
          )
        : msg('Week 1 was carried in as totals, so there are no games to show.');
    return html`<p class="note aside">${note}</p>`;
  }
  if (week.matches.length + week.byes.length === 0) return nothing;
  const { byePoints, percent } = season.rules;
  const bye = byePoints > 0 && week.counts ? msg(str`Bye (+${pointsOf(byePoints)}):`) : msg('Bye:');
  const remarks = [
    percent > 0 && msg('With handicap'),
    msg('Winning scores in bold'),
    hasBowlerPoints(season) && msg('Points include the bowlers’'),
  ];
  return html`
    <section>
      <h2>
        ${week.rollOff ? msg('Results of the roll-off') : msg(str`Results of week ${week.number}`)}
        <small>${remarks.filter(Boolean).join('. ')}</small>
      </h2>
      <div class="grid results ${season.games > 4 ? 'wide' : ''}">
        ${week.matches.map((match) => result(season, week, match))}
        ${week.byes.length > 0 ? html`<p><b>${bye}</b> ${byesOf(week).join(', ')}</p>` : nothing}
      </div>
    </section>
  `;
}

function result(season: Season, week: Week, match: Match): TemplateResult {
  const titles = [
    ...upTo(season.games).map((game) => msg(str`G${game}`)),
    msg('Total'),
    msg('Scr.'),
    msg('Pts'),
  ];
  const rows = realSides(match).map((side) => [
    resultRow(season, match, side),
    week.rollOff ? nothing : earnedRow(season, side),
  ]);
  const title = match.bye && !week.rollOff ? msg(str`${pairName(match)}, a bye`) : pairName(match);
  return sheetTable(msg(str`Result on lanes ${lanesOf(match)}`), [title, ...titles], rows);
}

function resultRow(season: Season, match: Match, side: Side): TemplateResult {
  // What a team bowls after forfeiting counts only for its bowlers.
  const counts = side.games.some(Boolean) && !side.forfeited;
  const isEarned = earnedBy(side).length > 0;
  const figures = [...side.games, side].map((one) =>
    counts ? one?.[isEarned ? 'scratch' : 'total'] : undefined,
  );
  const remark = remarkOn(match, side) || (isEarned && msg('without handicap'));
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
        ${side.unearned > 0 ? msg(str`Needed (${pointsOf(side.unearned)} unearned)`) : msg('Needed')}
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
  const owed = makeUps.map((match) => {
    const [{ week, date }, [left, right]] = [match, teamNamesOf(match)];
    return html`
      <p class="note">
        <b>${msg(str`Still to bowl from week ${week}:`)}</b>
        ${msg(str`${left} v ${right}`)}, ${date ? nightOf(date) : msg('date to be agreed')}
      </p>
    `;
  });
  if (!next || next.matches.length + next.byes.length === 0) return owed;
  const teamsOf = (match: Match): unknown[] =>
    namesOf(next, match).map((name, at) => {
      const team = next.provisional ? undefined : match.sides[at]?.team;
      return html`<span>${numbered(name, team && numberOf(season, team))}</span> `;
    });
  return html`
    <section class="together">
      <h2>
        ${lanesHeading(next)}
        <small>${fullDate(next.date)}, ${asTime(season.time)}</small>
      </h2>
      <ul class="grid lanes" aria-label=${msg('Next lanes')}>
        ${next.matches.map(
          (match) => html`
            <li>
              <b>${lanesOf(match)}</b>
              <p>${teamsOf(match)} ${change(match)}</p>
            </li>
          `,
        )}
      </ul>
      ${next.byes.length > 0 ? html`<p class="note"><b>${msg('Bye:')}</b> ${byesOf(next).join(', ')}</p>` : nothing}
      ${owed}
    </section>
  `;
}

function lanesHeading({ number, rollOff, positionRound }: Week): string {
  if (rollOff) return msg(str`Lanes for week ${number}, the roll-off`);
  return positionRound
    ? msg(str`Lanes for week ${number}, a position round`)
    : msg(str`Lanes for week ${number}`);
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
            ${msg(str`No bowling on ${nights(soon)}. We are back on ${nightOf(next.date)}.`)}
          </p>`
        : nothing
    }
    ${later.length > 0 ? html`<p class="note"><b>${soon.length > 0 ? msg('Later holidays:') : msg('Holidays ahead:')}</b> ${nights(later)}</p>` : nothing}
  `;
}

function change(match: Match): unknown {
  const { postponed, date } = match;
  if (realSides(match).some(({ forfeited }) => forfeited)) {
    return html`<span class="won">${msg('Forfeited')}</span>`;
  }
  if (!postponed) return nothing;
  return html`<span class="won"
    >${date ? msg(str`Postponed to ${nightOf(date)}`) : msg('Postponed')}</span
  >`;
}
