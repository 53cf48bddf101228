import { html, nothing, render, type TemplateResult } from 'lit';
import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { upTo } from '../../../league/lists.ts';
import { NO_LANE } from '../../../league/seasons/fixtures.ts';
import type { Season } from '../../../league/seasons/season.ts';
import type { RecapRow, Recaps, RecapTeam } from '../../../league/seasons/sheet/recap.ts';
import { hasBowlerPoints, marksIn } from '../../../league/seasons/sheet/week-games.ts';
import { pairName } from '../../../league/seasons/wording.ts';
import { $shownHouse } from '../../house/house.ts';
import { printedLogo } from '../../house/letterhead.ts';
import type { PrintedPage } from '../../ui/print/printing.ts';
import { fullDate } from '../../../league/seasons/dates.ts';
import { recapStyles } from './recap.styles.ts';
import { rulesInBrief } from './rules-in-brief.ts';
import { keyTo, marked, numbered } from './sheet-table.ts';
import { sheetStyles } from './sheet.styles.ts';

/** With more games than this, two teams' boxes do not fit side by side. */
const GAMES_ACROSS = 3;

/** With more places than this, a team's boxes are taller than half a page. */
const PLACES_ON_HALF = 5;

// Not translated: styles. Each sheet has a heading of its own, so the title is only for a reader.
const UNSEEN_TITLE =
  'h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden }';

/** A week's recap sheets as pages to print. */
export function recapPage(recaps: Recaps): PrintedPage {
  return {
    title: say(recaps.title),
    styles: `body { margin: 0 } ${UNSEEN_TITLE} ${sheetStyles.cssText} ${recapStyles.cssText}`,
    drawInto: (body) =>
      void render(
        html`<main>
          <h1>${recaps.title}</h1>
          ${recapsOnPaper(recaps)}
        </main>`,
        body,
      ),
  };
}

/** Whether two lane pairs share a page. */
export function takesHalfAPage(season: Season): boolean {
  return (
    season.games <= GAMES_ACROSS && season.places <= PLACES_ON_HALF && !hasBowlerPoints(season)
  );
}

/** A blank sheet for each lane pair. It needs `sheetStyles` and `recapStyles`. */
export function recapsOnPaper({ season, week, pairs }: Recaps): TemplateResult {
  const { name } = $shownHouse.get();
  return html`
    <div class="paper recaps ${takesHalfAPage(season) ? 'halves' : ''}">
      ${pairs.map(({ match, teams }) => {
        const rows = teams.flatMap((team) => [...team.rows, ...team.reserves]);
        return html`
          <article>
            <header>
              ${printedLogo(9)}
              <div>
                <h2>${season.name}</h2>
                <p>
                  ${name ? `${name} · ` : nothing}
                  ${week.rollOff ? msg(str`Week ${week.number}, the roll-off`) : msg(str`Week ${week.number}`)}
                  · ${match.date ? fullDate(match.date) : msg('Postponed')}
                </p>
              </div>
              <b>${pairName(match)}</b>
            </header>
            <div class="teams">${teams.map((team) => teamSheet(season, team))}</div>
            <p class="aside">${keyTo(marksIn(rows))} ${rulesInBrief(season)}</p>
          </article>
        `;
      })}
    </div>
  `;
}

function teamSheet(season: Season, team: RecapTeam): TemplateResult {
  const { name, number, lane, forfeited, reserves } = team;
  return html`
    <div class="team">
      <h3>
        <span
          >${numbered(name, number)}
          ${forfeited ? html`<span class="won">${msg('Forfeited')}</span>` : nothing}</span
        >
        ${lane === NO_LANE ? nothing : html`<small>${msg(str`Starts on lane ${lane}`)}</small>`}
      </h3>
      <div class="scrolls" tabindex="0">${boxes(season, team)}</div>
      ${team.earns ? html`<p class="aside">${toEarn(season)}</p>` : nothing}
      ${reserves.length > 0 ? html`<p class="aside">${msg(str`Also: ${reserves.map(reserve).join('; ')}`)}</p>` : nothing}
      <p class="signing aside">
        ${hasBowlerPoints(season) ? html`<span>${msg('Points in all')}</span>` : nothing}
        <span class="signature">${msg('Captain’s signature')}</span>
      </p>
    </div>
  `;
}

function boxes(season: Season, team: RecapTeam): TemplateResult {
  const { games, places, rules } = season;
  const withPoints = hasBowlerPoints(season);
  const roomForSums = withPoints && rules.percent > 0 && games <= GAMES_ACROSS;
  const besides = [
    ...(roomForSums ? [{ title: msg('+ Hcp'), look: '' }] : []),
    ...(withPoints ? [{ title: msg('Pts'), look: 'points' }] : []),
  ];
  const span = 1 + besides.length;
  const groups = [...upTo(games).map((game) => msg(str`Game ${game}`)), msg('Total')];

  const bowler = (row?: RecapRow): TemplateResult => html`
    <tr>
      <th scope="row" class="who">
        ${row ? marked(row.name, row.substitute && 's') : html`<span class="spare">${msg('Another bowler')}</span>`}
      </th>
      <td>${row?.average}</td>
      <td>${row && marked(row.handicap, row.setByHand && 'h')}</td>
      ${groups.map((_, at) => {
        const known = row?.games[at];
        return html`<td class="first">${known && marked(known.pins, known.mark)}</td>
          ${besides.map(({ look }) => html`<td class=${look}></td>`)}`;
      })}
    </tr>
  `;
  const sum = (title: string, aGame?: number): TemplateResult => html`
    <tr class="sum">
      <th scope="row" colspan="3">${title}</th>
      ${groups.map((_, at) => {
        const pins = aGame === undefined ? '' : aGame * (at < games ? 1 : games);
        return html`<td class="first" colspan=${span}>${pins}</td>`;
      })}
    </tr>
  `;
  return html`
    <table aria-label=${msg(str`Recap of ${team.name}`)}>
      <colgroup>
        <col class="names" />
        <col class="ratings" span="2" />
      </colgroup>
      <thead>
        <tr>
          ${[msg('Bowler'), msg('Avg'), msg('Hcp')].map((title, at) => html`<th scope="col" class=${at ? '' : 'who'} rowspan=${withPoints ? 2 : 1}>${title}</th>`)}
          ${groups.map((title) => html`<th scope="col" class="first" colspan=${span}>${title}</th>`)}
        </tr>
        ${
          withPoints
            ? html`<tr>
                ${groups.map(
                  () =>
                    html`<th scope="col" class="first">${msg('Pins')}</th>
                      ${besides.map(({ title }) => html`<th scope="col">${title}</th>`)}`,
                )}
              </tr>`
            : nothing
        }
      </thead>
      <tbody>
        ${upTo(places + 1).map((place) => bowler(team.rows[place - 1]))} ${sum(msg('Scratch'))}
        ${team.earns ? sum(msg('To earn'), team.toEarn) : nothing}
        ${rules.percent > 0 ? [sum(msg('Handicap'), team.handicap), sum(msg('With handicap'))] : nothing}
        ${sum(withPoints ? msg('Team’s points') : msg('Points'))}
      </tbody>
    </table>
  `;
}

function toEarn(season: Season): string {
  return hasBowlerPoints(season)
    ? msg('No opponent: the team and each bowler earn points on scratch pins.')
    : msg('No opponent: the team earns points on scratch pins.');
}

function reserve({ name, average, handicap = 0, games }: RecapRow): string {
  const rating =
    average === undefined ? msg('no average') : msg(str`average ${average}, handicap ${handicap}`);
  const scores = games.map((game) => game?.pins ?? '–').join(' ');
  const banked = games.some(Boolean) && msg(str`pre-bowled ${scores}`);
  return `${say(name)} (${say(joined([rating, banked], ', '))})`;
}
