// The report's content, which the screen and the printed page both draw, each with its own styles.
import { html, nothing, type TemplateResult } from 'lit';
import { FULL_GAME } from '../../../../bowling/line.ts';
import { dayOf, writeAmount, writeMoney } from '../../../../language/formats.ts';
import { say } from '../../../../language/say.ts';
import { LONE_KIOSK, titleOf } from '../../../../league/centre/centre.ts';
import { fullDate, nightOf, shortDate } from '../../../../league/seasons/dates.ts';
import { dayOf as businessDay, timeOf } from '../../../../league/visits/centre-time.ts';
import { MOST_UNPAID, type UnpaidBill } from '../../../../league/visits/report/day-totals.ts';
import {
  allFrames,
  takingsOf,
  type Figures,
  type Row,
} from '../../../../league/visits/report/figures.ts';
import { periodsOf, type Dates, type Report } from '../../../../league/visits/report/report.ts';
import { hourName, USES } from '../../../../league/visits/report/wording.ts';
import { counted } from '../../../ui/wording.ts';
import { columnChart } from './column-chart.ts';

const tenths = new Intl.NumberFormat('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const months = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const PERIOD_NAMES = {
  day: nightOf,
  month: (month: string) => months.format(Date.parse(month)),
  year: String,
};

type Column<Of> = [heading: string, cell: (row: Of) => string, look?: string];

const games = (frames: number): string => tenths.format(frames / FULL_GAME);

/** Hours and minutes, so that a column adds up exactly. */
const hours = (minutes: number): string =>
  `${Math.floor(minutes / 60).toLocaleString('en')} h ${String(minutes % 60).padStart(2, '0')}`;

/** A dash for nothing, so that the figures stand out. */
const orDash = (figure: number, write: (figure: number) => string): string =>
  figure === 0 ? '–' : write(figure);

/** A report's day, or its first and last. */
export function datesInWords({ first, last }: Dates): string {
  return first === last ? say(fullDate(first)) : `${dayOf(first)} to ${dayOf(last)}`;
}

/** All of a report that has visits, below its title. It needs `reportStyles`. */
export function reportParts(report: Report, underSummary?: unknown): TemplateResult {
  const { unit, rows } = periodsOf(report);
  const periods = rows.map((row) => ({ ...row, of: say(PERIOD_NAMES[unit](row.of)) }));
  const labelled =
    unit === 'day' ? rows.map((row) => ({ ...row, of: say(shortDate(row.of)) })) : periods;
  const byHour = report.hours.map((row) => ({ ...row, of: hourName(row.of) }));
  const byLane = report.lanes.map((row) => ({ ...row, of: say(titleOf(row.of)) }));
  const hasLanes = report.lanes.some(({ of }) => of !== LONE_KIOSK);
  const isRange = rows.length > 1;
  return html`
    ${summary(report)} ${underSummary}
    <div class="charts">
      ${isRange ? charts(report, unit, labelled) : nothing} ${charts(report, 'hour', byHour)}
    </div>
    ${isRange ? nothing : unpaidTable(report)}
    ${isRange ? figuresTable(report, unit, periods) : nothing}
    ${hasLanes ? figuresTable(report, 'lane', byLane) : nothing}
    ${figuresTable(report, 'hour', byHour)} ${isRange ? unpaidTable(report) : nothing}
  `;
}

function summary({ total, counts, hasMoney }: Report): TemplateResult {
  const { visits, underWay, bills, notCharged, unpaidBills, owingOnLanes, overpaid } = counts;
  const uses = USES.filter(([use]) => total.frames[use] > 0);
  const byUse = uses.map(([use, name]) => `${games(total.frames[use])} ${name.toLowerCase()}`);
  const money = [
    tile('Takings', writeAmount(takingsOf(total)), [
      counted(bills, 'bill'),
      notCharged > 0 && `${notCharged} not charged`,
    ]),
    tile('Paid', writeAmount(total.paid), [
      counted(bills - unpaidBills, 'bill'),
      overpaid > 0 && `and ${writeAmount(overpaid)} overpaid`,
    ]),
    tile('Unpaid', writeAmount(total.unpaid), [
      counted(unpaidBills, 'bill'),
      owingOnLanes > 0 && `${writeAmount(owingOnLanes)} still bowling`,
    ]),
  ];
  return html`
    <dl class="tiles">
      ${tile('Games', games(allFrames(total)), byUse)}
      ${tile('Lane hours', hours(total.minutes), [
        counted(visits, 'visit'),
        underWay > 0 && `${underWay} under way`,
      ])}
      ${hasMoney ? money : nothing}
    </dl>
  `;
}

function tile(name: string, figure: string, notes: (string | false)[]): TemplateResult {
  return html`
    <div class="panel">
      <dt>${name}</dt>
      <dd class="figures" .style=${`--letters: ${figure.length}`}>${figure}</dd>
      ${notes.map((note) => (note ? html`<dd class="remark">${note}</dd>` : nothing))}
    </div>
  `;
}

function charts({ hasMoney }: Report, unit: string, rows: Row<string>[]): unknown {
  const ofGames = columnChart({
    title: `Games by ${unit}`,
    names: ['Open play', 'League, other'],
    columns: rows.map(({ of, frames }) => ({
      label: of,
      parts: [frames.open, allFrames({ frames }) - frames.open],
    })),
    write: (frames) => (frames / FULL_GAME).toLocaleString('en'),
  });
  const ofTakings = (): unknown =>
    columnChart({
      title: `Takings by ${unit}`,
      names: ['Paid', 'Unpaid'],
      columns: rows.map(({ of, paid, unpaid }) => ({ label: of, parts: [paid, unpaid] })),
      write: writeMoney,
    });
  return [ofGames, hasMoney ? ofTakings() : nothing];
}

/** A use has a column only if there are several to tell apart. */
function figuresTable({ total, hasMoney }: Report, unit: string, rows: Row<string>[]): unknown {
  const uses = USES.filter(([use]) => total.frames[use] > 0);
  const ofUses = uses.map(([use, name]): Column<Figures> => [
    name,
    ({ frames }) => orDash(frames[use], games),
  ]);
  const money: Column<Figures>[] = [
    ['Takings', (row) => orDash(takingsOf(row), writeAmount), 'strong'],
    ['Paid', ({ paid }) => orDash(paid, writeAmount)],
    ['Unpaid', ({ unpaid }) => orDash(unpaid, writeAmount)],
  ];
  const columns: Column<Row<string>>[] = [
    [unit.charAt(0).toUpperCase() + unit.slice(1), ({ of }) => of],
    ...(uses.some(([use]) => use !== 'open') ? ofUses : []),
    ['Games', (row) => orDash(allFrames(row), games), 'strong'],
    ['Lane hours', ({ minutes }) => orDash(minutes, hours)],
    ...(hasMoney ? money : []),
  ];
  return table(`By ${unit}`, columns, rows, { ...total, of: 'Total' });
}

function unpaidTable({ unpaid, zone, first, last }: Report): unknown {
  if (unpaid.length === 0) return nothing;
  const day = (from: number): string =>
    first === last ? '' : `${nightOf(businessDay(from, zone))}, `;
  const columns: Column<UnpaidBill>[] = [
    ['Time', ({ from, until }) => `${day(from)}${timeOf(from, zone)}–${timeOf(until, zone)}`],
    ['Lanes', ({ lanes }) => lanes, 'words'],
    ['Games', ({ frames }) => games(frames)],
    ['Bill', ({ cents }) => writeAmount(cents)],
    ['Owing', ({ owing }) => writeAmount(owing), 'strong'],
  ];
  const which = unpaid.length === MOST_UNPAID ? `: the last ${MOST_UNPAID}` : '';
  return table(`Unpaid bills${which}`, columns, unpaid);
}

/** The first column names the rows. */
function table<Of>(title: string, columns: Column<Of>[], rows: Of[], sum?: Of): TemplateResult {
  const line = (row: Of, look = ''): TemplateResult => html`
    <tr class=${look}>
      ${columns.map(([, cell, its = ''], at) =>
        at === 0
          ? html`<th scope="row">${cell(row)}</th>`
          : html`<td class=${its}>${cell(row)}</td>`,
      )}
    </tr>
  `;
  return html`
    <section class="panel" aria-label=${title} tabindex="0">
      <h2 class="heading">${title}</h2>
      <table aria-label=${title}>
        <thead>
          <tr>
            ${columns.map(([heading]) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => line(row))} ${sum ? line(sum, 'sum') : nothing}
        </tbody>
      </table>
    </section>
  `;
}
