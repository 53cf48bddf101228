// The report's content, which the screen and the printed page both draw, each with its own styles.
import { html, nothing, type TemplateResult } from 'lit';
import { FULL_GAME } from '../../../../bowling/line.ts';
import { figure, writeAmount, writeMoney } from '../../../../language/formats.ts';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { asDay } from '../../../../language/values.ts';
import { LONE_KIOSK, titleOf } from '../../../../league/centre/centre.ts';
import { fullDate, nightOf, shortDate } from '../../../../league/seasons/dates.ts';
import { dayOf as businessDay } from '../../../../league/visits/centre-time.ts';
import { asGames } from '../../../../league/visits/frames.ts';
import { MOST_UNPAID, type UnpaidBill } from '../../../../league/visits/report/day-totals.ts';
import {
  allFrames,
  takingsOf,
  type Figures,
  type Row,
} from '../../../../league/visits/report/figures.ts';
import { periodsOf, type Dates, type Report } from '../../../../league/visits/report/report.ts';
import {
  clockTime,
  hourName,
  lanesOf,
  rangeName,
  USES,
} from '../../../../league/visits/report/wording.ts';
import { columnChart } from './column-chart.ts';

const PERIOD_NAMES = {
  day: nightOf,
  month: (month: string) => asDay(month, { month: 'short', year: 'numeric' }),
  year: String,
};

/** What the figures can be broken down by: its column's heading, and the titles of its table and charts. */
const BREAKDOWNS = {
  hour: {
    heading: phrase('Hour'),
    table: phrase('By hour'),
    games: phrase('Games by hour'),
    takings: phrase('Takings by hour'),
  },
  day: {
    heading: phrase('Day'),
    table: phrase('By day'),
    games: phrase('Games by day'),
    takings: phrase('Takings by day'),
  },
  month: {
    heading: phrase('Month'),
    table: phrase('By month'),
    games: phrase('Games by month'),
    takings: phrase('Takings by month'),
  },
  year: {
    heading: phrase('Year'),
    table: phrase('By year'),
    games: phrase('Games by year'),
    takings: phrase('Takings by year'),
  },
  lane: { heading: phrase('Lane'), table: phrase('By lane') },
};

type Breakdown = keyof typeof BREAKDOWNS;

type Column<Of> = [heading: Wording, cell: (row: Of) => Wording, look?: string];

/** Hours and minutes, so that a column adds up exactly. */
function hours(all: number): string {
  const [whole, minutes] = [figure(Math.floor(all / 60)), String(all % 60).padStart(2, '0')];
  return msg(str`${whole} h ${minutes}`);
}

/** A dash for nothing, so that the figures stand out. */
const orDash = (amount: number, write: (amount: number) => Wording): Wording =>
  amount === 0 ? '–' : write(amount);

/** A report's day, or its first and last. */
export function datesInWords({ first, last }: Dates): string {
  return say(first === last ? fullDate(first) : rangeName(asDay(first), asDay(last)));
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
  const { open, league, event, random } = total.frames;
  const byUse = [
    open > 0 && msg(str`${asGames(open)} open play`),
    league > 0 && msg(str`${asGames(league)} league`),
    event > 0 && msg(str`${asGames(event)} event`),
    random > 0 && msg(str`${asGames(random)} random`),
  ];
  const billCount = (count: number): string => msg(str`${count} {bill|bills}`);
  const money = [
    tile(msg('Takings'), writeAmount(takingsOf(total)), [
      billCount(bills),
      notCharged > 0 && msg(str`${notCharged} not charged`),
    ]),
    tile(msg('Paid'), writeAmount(total.paid), [
      billCount(bills - unpaidBills),
      overpaid > 0 && msg(str`and ${writeAmount(overpaid)} overpaid`),
    ]),
    tile(msg('Unpaid'), writeAmount(total.unpaid), [
      billCount(unpaidBills),
      owingOnLanes > 0 && msg(str`${writeAmount(owingOnLanes)} still bowling`),
    ]),
  ];
  return html`
    <dl class="tiles">
      ${tile(msg('Games'), say(asGames(allFrames(total))), byUse)}
      ${tile(msg('Lane hours'), hours(total.minutes), [
        msg(str`${visits} {visit|visits}`),
        underWay > 0 && msg(str`${underWay} under way`),
      ])}
      ${hasMoney ? money : nothing}
    </dl>
  `;
}

function tile(name: string, amount: string, notes: (string | false)[]): TemplateResult {
  return html`
    <div class="panel">
      <dt>${name}</dt>
      <dd class="figures" .style=${`--letters: ${amount.length}`}>${amount}</dd>
      ${notes.map((note) => (note ? html`<dd class="remark">${note}</dd>` : nothing))}
    </div>
  `;
}

function charts(
  { hasMoney }: Report,
  unit: Exclude<Breakdown, 'lane'>,
  rows: Row<Wording>[],
): unknown {
  const ofGames = columnChart({
    title: BREAKDOWNS[unit].games,
    names: [msg('Open play'), msg('League, other')],
    columns: rows.map(({ of, frames }) => ({
      label: of,
      parts: [frames.open, allFrames({ frames }) - frames.open],
    })),
    write: (frames) => figure(frames / FULL_GAME),
  });
  const ofTakings = (): unknown =>
    columnChart({
      title: BREAKDOWNS[unit].takings,
      names: [msg('Paid'), msg('Unpaid')],
      columns: rows.map(({ of, paid, unpaid }) => ({ label: of, parts: [paid, unpaid] })),
      write: writeMoney,
    });
  return [ofGames, hasMoney ? ofTakings() : nothing];
}

/** A use has a column only if there are several to tell apart. */
function figuresTable({ total, hasMoney }: Report, unit: Breakdown, rows: Row<Wording>[]): unknown {
  const uses = USES.filter(([use]) => total.frames[use] > 0);
  const ofUses = uses.map(([use, name]): Column<Figures> => [
    name,
    ({ frames }) => orDash(frames[use], asGames),
  ]);
  const money: Column<Figures>[] = [
    [msg('Takings'), (row) => orDash(takingsOf(row), writeAmount), 'strong'],
    [msg('Paid'), ({ paid }) => orDash(paid, writeAmount)],
    [msg('Unpaid'), ({ unpaid }) => orDash(unpaid, writeAmount)],
  ];
  const columns: Column<Row<Wording>>[] = [
    [BREAKDOWNS[unit].heading, ({ of }) => of],
    ...(uses.some(([use]) => use !== 'open') ? ofUses : []),
    [msg('Games'), (row) => orDash(allFrames(row), asGames), 'strong'],
    [msg('Lane hours'), ({ minutes }) => orDash(minutes, hours)],
    ...(hasMoney ? money : []),
  ];
  return table(BREAKDOWNS[unit].table, columns, rows, { ...total, of: msg('Total') });
}

function unpaidTable({ unpaid, zone, first, last }: Report): unknown {
  if (unpaid.length === 0) return nothing;
  const when = ({ from, until }: UnpaidBill): Wording => {
    const span = joined([clockTime(from, zone), clockTime(until, zone)], '–');
    return joined([first !== last && nightOf(businessDay(from, zone)), span], ', ');
  };
  const columns: Column<UnpaidBill>[] = [
    [msg('Time'), when],
    [msg('Lanes'), ({ lanes }) => lanesOf(lanes), 'words'],
    [msg('Games'), ({ frames }) => asGames(frames)],
    [msg('Bill'), ({ cents }) => writeAmount(cents)],
    [msg('Owing'), ({ owing }) => writeAmount(owing), 'strong'],
  ];
  const title =
    unpaid.length === MOST_UNPAID
      ? msg(str`Unpaid bills: the last ${MOST_UNPAID}`)
      : msg('Unpaid bills');
  return table(title, columns, unpaid);
}

/** The first column names the rows. */
function table<Of>(title: Wording, columns: Column<Of>[], rows: Of[], sum?: Of): TemplateResult {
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
