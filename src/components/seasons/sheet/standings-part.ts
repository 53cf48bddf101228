import { html, nothing, type TemplateResult } from 'lit';
import { figure, listed } from '../../../language/formats.ts';
import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { numberOf, type SeasonTeam } from '../../../league/seasons/season.ts';
import type { Standing } from '../../../league/seasons/standings.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';

type Column = [title: string, cell: (row: Standing) => unknown, look?: string];

const namesOf = (teams: readonly SeasonTeam[]): string => listed(teams.map(({ name }) => name));

/** The champion, once a roll-off has named one. */
export function champion({ champions }: WeeklySheet): unknown {
  if (champions.length === 0) return nothing;
  const title = champions.length > 1 ? msg('Joint champions') : msg('Champions');
  return html`<p class="champion"><span>★ ${title} ★</span> <b>${namesOf(champions)}</b></p>`;
}

/** The part's standings. Beside them are the whole season's, or else a bar for each team's points. */
export function standings(sheet: WeeklySheet): TemplateResult {
  const { season, standings: rows, whole, part, partWinners, results } = sheet;
  const most = Math.max(1, ...rows.map(({ won }) => won));
  const own: Column[] = [
    ...pointsColumns(rows),
    [msg('Scratch'), ({ scratch }) => figure(scratch), 'minor'],
    [msg('Total pins'), ({ total }) => figure(total)],
  ];
  const ofWhole = whole ? wholeColumns(whole) : [];
  const columns = [...own, ...ofWhole];
  const bar = ({ won }: Standing): TemplateResult => html`
    <td class="race" aria-hidden="true">
      <svg viewBox="0 0 ${most} 1" preserveAspectRatio="none"><rect width=${won} height="1" /></svg>
    </td>
  `;
  return html`
    <section>
      <h2>
        ${heading(sheet)}
        <small
          >${partWinners.map((won) => msg(str`${won.part.name} won by ${namesOf(won.teams)}`)).join(' · ')}</small
        >
      </h2>
      <div class="scrolls" tabindex="0">
        <table class="standings ${whole ? 'with-whole' : ''}" aria-label=${msg('Standings')}>
          <thead>
            ${
              whole &&
              html`<tr class="spans">
                <td colspan="3"></td>
                <th scope="colgroup" colspan=${own.length}>${part?.name}</th>
                <th scope="colgroup" colspan=${ofWhole.length} class="whole">
                  ${msg('Whole season')}
                </th>
              </tr>`
            }
            <tr>
              <th scope="col">${msg('Place')}</th>
              <th scope="col">${msg('No.')}</th>
              <th scope="col" class="who">${msg('Team')}</th>
              ${whole ? nothing : html`<th scope="col" class="race" aria-hidden="true"></th>`}
              ${columns.map(([title, , look = '']) => html`<th scope="col" class=${look}>${title}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows.map(
              (row) => html`
                <tr class=${results && row.place === 1 ? 'leader' : ''}>
                  <td class=${row.place === 1 ? 'won' : 'strong'}>
                    ${(results && row.place) ?? '–'}
                  </td>
                  <td class="aside">${numberOf(season, row.team)}</td>
                  <th scope="row" class="who strong">
                    ${row.team.name}
                    ${row.place ? nothing : html`<span class="aside">${msg('Withdrawn')}</span>`}
                  </th>
                  ${whole ? nothing : bar(row)}
                  ${columns.map(([, cell, look = '']) => html`<td class=${look}>${cell(row)}</td>`)}
                </tr>
              `,
            )}
          </tbody>
        </table>
      </div>
    </section>
  `;
}

function heading({ part, results, next }: WeeklySheet): string {
  const isOver = part ? (results?.number ?? 0) >= part.last : !next || next.rollOff;
  const title = isOver ? msg('Final standings') : msg('Standings');
  return say(joined([title, part?.lowerName], ', '));
}

function pointsColumns(rows: readonly Standing[]): Column[] {
  const columns: Column[] = [
    [msg('Won'), ({ won }) => pointsOf(won), 'strong'],
    [msg('Lost'), ({ lost }) => pointsOf(lost)],
  ];
  if (rows.some(({ unearned }) => unearned > 0)) {
    // The soft hyphen lets the heading take two lines beside the whole season's columns.
    columns.push([
      msg('Un\u00ADearned'),
      ({ unearned }) => (unearned > 0 ? pointsOf(unearned) : ''),
    ]);
  }
  return columns;
}

function wholeColumns(whole: readonly Standing[]): Column[] {
  const columns: Column[] = [
    [msg('Place'), ({ place }) => place ?? '–', 'whole'],
    ...pointsColumns(whole),
    [msg('Total pins'), ({ total }) => figure(total)],
  ];
  const byTeam = new Map(whole.map((row) => [row.team.key, row]));
  return columns.map(([title, cell, look]) => [
    title,
    (row) => cell(byTeam.get(row.team.key) ?? row),
    look,
  ]);
}
