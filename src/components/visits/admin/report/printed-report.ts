import { css, html, render } from 'lit';
import { dayOf } from '../../../../language/formats.ts';
import { joined, str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { DAY_STARTS, utcDate, wallClock } from '../../../../league/visits/centre-time.ts';
import type { Report } from '../../../../league/visits/report/report.ts';
import { clockTime, hourName, reportName } from '../../../../league/visits/report/wording.ts';
import { printedLogo, printedName } from '../../../house/letterhead.ts';
import { paperStyles } from '../../../seasons/sheet/paper.styles.ts';
import type { PrintedPage } from '../../../ui/print/printing.ts';
import { datesInWords, reportParts } from './report-parts.ts';
import { reportStyles } from './report.styles.ts';

const ownStyles = css`
  body {
    margin: 0;
  }
  .paper {
    --accent: var(--navy);
    --highlight: var(--red);
    --text-soft: var(--grey);
    --line: var(--navy);
    --line-soft: var(--rule);
    --tint: var(--wash);
    --figures-scale: 1;
    --plot-height: 24mm;
  }
  .paper :is(.tiles, .charts) {
    margin-top: 3.6mm;
    break-inside: avoid;
  }
  .paper .tiles .panel {
    background: var(--wash);
  }
  .paper .tiles .figures {
    color: var(--navy);
    line-height: 8mm;
  }
  .paper .charts {
    column-gap: 7mm;
  }
  .paper section.panel {
    overflow: visible;
    break-inside: avoid;
  }
  .paper tbody :is(th, td) {
    padding-block: 0.15mm;
    line-height: 1.2;
  }
  .paper .remark {
    line-height: 1.1;
  }
  .paper .till {
    display: flex;
    gap: 8mm;
    margin-top: 9mm;
    color: var(--grey);
    break-inside: avoid;
  }
  .till span {
    flex: 1;
    border-top: 0.2mm solid var(--grey);
  }
`;

/** The report as a page to print. One day's with takings has lines to fill in when cashing up. */
export function printedReport(report: Report): PrintedPage {
  const { first, last, hasMoney, now, zone } = report;
  const printed = joined([dayOf(utcDate(wallClock(now, zone))), clockTime(now, zone)], ', ');
  const till = html`
    <p class="till">
      <span>${msg('Counted in the till')}</span><span>${msg('Difference')}</span
      ><span>${msg('Signed')}</span>
    </p>
  `;
  const page = html`
    <main class="paper">
      <div class="masthead">
        ${printedLogo(15)}
        <div>
          ${printedName()}
          <h1 class="name long">${datesInWords(report)}</h1>
          <p>
            ${msg(str`The day’s report, printed ${printed}. Each day runs from ${hourName(DAY_STARTS)}.`)}
          </p>
        </div>
      </div>
      ${reportParts(report, hasMoney && first === last ? till : undefined)}
    </main>
  `;
  return {
    title: say(reportName(report)),
    styles: [paperStyles, reportStyles, ownStyles].map(({ cssText }) => cssText).join(' '),
    drawInto: (body) => void render(page, body),
  };
}
