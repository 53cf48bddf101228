import { css, html, render, type TemplateResult } from 'lit';
import { writeMoney } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { sumOf } from '../../../../league/lists.ts';
import type { Account } from '../../../../league/seasons/dues/accounts.ts';
import type { Dues, TeamDues } from '../../../../league/seasons/dues/dues.ts';
import { feeInWords } from '../../../../league/seasons/dues/fee.ts';
import { accountsInUse, fundHeadings, fundRows } from '../../../../league/seasons/dues/tables.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import { numberedName } from '../../../../league/seasons/setting-up/team-numbers.ts';
import { printedLogo, printedName } from '../../../house/letterhead.ts';
import type { PrintedPage } from '../../../ui/print/printing.ts';
import { fullDate } from '../../../../league/seasons/dates.ts';
import { sheetTable } from '../../sheet/sheet-table.ts';
import { sheetStyles } from '../../sheet/sheet.styles.ts';

const ownStyles = css`
  body {
    margin: 0;
  }
  .paper .columns td {
    min-width: 14mm;
  }
  .paper .sums td {
    min-width: 28mm;
  }
  .paper .sums {
    width: 120mm;
    font-size: 10pt;
  }
`;

/** The dues as a page to print: the fund, and every team's accounts. */
export function duesPage(season: Season, dues: Dues): PrintedPage {
  const [{ name }, { week }] = [season, dues];
  const heading =
    week > 0
      ? msg(str`${name}: dues, week ${week}`)
      : msg(str`${name}: dues, before the first night`);
  const today = fullDate(localTime(new Date()).date);
  const fund = fundRows(dues).map(
    ({ title, cents }) => html`
      <tr>
        <th scope="row" class="who">${title}</th>
        ${cents.map((amount) => html`<td>${writeMoney(amount)}</td>`)}
      </tr>
    `,
  );
  const page = html`
    <main class="paper">
      <div class="masthead">
        ${printedLogo(15)}
        <div>
          ${printedName()}
          <h1 class="name long">${heading}</h1>
          <p>${feeInWords(dues.fee)} · ${msg(str`Printed ${today}`)}</p>
        </div>
      </div>
      <section class="sums">
        ${sheetTable(msg('The fund'), [msg('The fund'), ...fundHeadings(dues)], fund)}
      </section>
      <section>
        <h2>
          ${msg('Accounts')} <small>${msg(str`${writeMoney(dues.behind)} to collect`)}</small>
        </h2>
        <div class="columns">${dues.teams.map(teamTable)}</div>
      </section>
      <p class="foot aside">${msg('A bowler’s Paid includes what the team paid for them.')}</p>
    </main>
  `;
  return {
    title:
      week > 0
        ? msg(str`${name}, dues, week ${week}`)
        : msg(str`${name}, dues, before the first night`),
    styles: `${sheetStyles.cssText} ${ownStyles.cssText}`,
    drawInto: (body) => void render(page, body),
  };
}

function teamTable(team: TeamDues): TemplateResult {
  const accounts = accountsInUse(team).filter((one) => one.bowler ?? (one.owed || one.behind));
  const paidBy = ({ paid, fromTeam }: Account): number => paid + fromTeam;
  const row = (
    name: Wording,
    owed: number,
    paid: number,
    behind: number,
    look = '',
  ): TemplateResult => html`
    <tr>
      <th scope="row" class="who ${look}">${name}</th>
      <td class=${look}>${writeMoney(owed)}</td>
      <td class=${look}>${writeMoney(paid)}</td>
      <td class=${behind > 0 ? 'won' : 'aside'}>
        ${behind > 0 ? writeMoney(behind) : behind < 0 ? msg(str`${writeMoney(-behind)} ahead`) : '–'}
      </td>
    </tr>
  `;
  const title = numberedName(team.team.name, team.number);
  return sheetTable(
    title,
    [title, msg('Due'), msg('Paid'), msg('Behind')],
    [
      ...accounts.map((one) =>
        row(one.bowler ? one.name : msg('The team itself'), one.owed, paidBy(one), one.behind),
      ),
      row(
        msg('Total'),
        sumOf(accounts, ({ owed }) => owed),
        sumOf(accounts, paidBy),
        team.behind,
        'strong',
      ),
    ],
  );
}
