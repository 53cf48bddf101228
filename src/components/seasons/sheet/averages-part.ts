import { html, type TemplateResult } from 'lit';
import { fullName } from '../../../bowling/game.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { BowlerRecord } from '../../../league/seasons/bowlers.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { numbered, sheetTable } from './sheet-table.ts';

/** Every bowler's figures, team by team. */
export function averages({ averages: groups, season }: WeeklySheet): TemplateResult {
  const entering = groups.some(({ bowlers }) => bowlers.some((one) => one.entering !== undefined));
  const columns: [string, (one: BowlerRecord) => unknown, string?][] = [
    [msg('Gms'), ({ games }) => games],
    [msg('Pins'), ({ pins }) => pins],
    [msg('Avg'), ({ average }) => average, 'strong'],
    [msg('Hcp'), (one) => (one.entering === undefined ? one.handicap : `*${one.handicap}`)],
    [msg('HG'), ({ highGame }) => highGame],
  ];
  if (season.games > 1) columns.push([msg('HS'), ({ highSeries }) => highSeries]);
  const handicaps = entering
    ? msg('Handicaps are for next week (* from an entering average).')
    : msg('Handicaps are for next week.');
  const highs = season.games > 1 ? msg('HG high game, HS high series') : msg('HG high game');
  const titles = columns.map(([title]) => title);
  const row = (one: BowlerRecord): TemplateResult => html`
    <tr>
      <th scope="row" class="who">${fullName(one.bowler)}</th>
      ${columns.map(([, figure, look = '']) => html`<td class=${look}>${figure(one) ?? '–'}</td>`)}
    </tr>
  `;
  return html`
    <section>
      <h2>
        ${msg('Averages')}
        <small>${handicaps} ${highs}</small>
      </h2>
      <div class="columns">
        ${groups.map(({ name, number, bowlers }) => sheetTable(msg(str`Averages of ${name}`), [numbered(name, number), ...titles], bowlers.map(row)))}
      </div>
    </section>
  `;
}
