import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { AwardList } from '../../../league/seasons/awards/awards.ts';
import { SCRATCH, type Award } from '../../../league/seasons/awards/ranking.ts';
import {
  awardFigure,
  awardName,
  awardsHeading,
  whoQualifies,
} from '../../../league/seasons/awards/wording.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { sheetTable } from './sheet-table.ts';

/** The awards of each group and the team highs, with a star on what was bowled this week. */
export function awards({ awards: all, results, season }: WeeklySheet): unknown {
  // The teams' list is the shortest, and so the likeliest to fit what is left of a page.
  const lists = [all.teams, ...all.groups].filter((list) => list.awards.length > 0);
  if (lists.length === 0) return nothing;
  const table = (list: AwardList, award: Award): TemplateResult => {
    const rows = award.leaders.map(
      ({ name, figure, week, place }) => html`
        <tr>
          <th scope="row" class="who">
            ${name} ${week && week === results?.number ? html`<span class="won">★</span>` : nothing}
          </th>
          <td class=${place === 1 ? 'strong' : ''}>${awardFigure(award, figure)}</td>
        </tr>
      `,
    );
    const title = award.shortTitle ?? award.title;
    return sheetTable(
      msg(str`${list.name}: ${awardName(award)}`),
      [title, pinsHeading(award)],
      rows,
    );
  };
  return html`
    <section>
      <h2>
        ${awardsHeading(all)}
        <small>${whoQualifies(season, all)} ${msg('★ bowled this week')}</small>
      </h2>
      ${lists.map(
        (list) => html`
          <div class="together">
            <h3>${list.name}</h3>
            <div class="grid awards ${list === all.teams ? 'of-teams' : ''}">
              ${list.awards.map((award) => table(list, award))}
            </div>
          </div>
        `,
      )}
    </section>
  `;
}

function pinsHeading({ pins }: Award): string {
  if (!pins) return msg('Pins');
  return pins === SCRATCH
    ? msg('Scratch', {
        id: 'scratch-column',
        desc: 'Heads a narrow column of pins without handicap',
      })
    : msg('Handicap', {
        id: 'with-handicap-column',
        desc: 'Heads a narrow column of pins with handicap',
      });
}
