// The report as files. Money has its columns only where there are prices.
import { FULL_GAME } from '../../../bowling/line.ts';
import { inEnglish, phrase, type Wording } from '../../../language/phrase.ts';
import { titleOf } from '../../centre/centre.ts';
import type { WrittenFile } from '../../files/rows.ts';
import type { Table } from '../../files/sheet.ts';
import { TimeSlicer } from '../../files/time-slicer.ts';
import { dayOf as businessDay, timeOf } from '../centre-time.ts';
import type { Visit } from '../visit.ts';
import { allFrames, takingsOf, type Figures } from './figures.ts';
import type { Report } from './report.ts';
import { hourName, lanesOf, loginsOf, rangeName, standingOf } from './wording.ts';

type Heading = Table['columns'][number];
type Column<Row> = Heading & { cell: (row: Row) => Wording };

/** In letters. A column has room for its heading in a language that is wordier than English. */
const widthFor = (heading: Wording): number =>
  Math.max(13, Math.ceil(1.5 * inEnglish(heading).length));

function column<Row>(
  heading: Wording,
  type: Heading['type'],
  cell: (row: Row) => Wording,
): Column<Row> {
  return { heading, type, width: widthFor(heading), cell };
}

const games = (frames: number): string => String(frames / FULL_GAME);
const dollars = (cents: number): string => (cents / 100).toFixed(2);

const PLAY: Column<Pick<Figures, 'frames' | 'minutes'>>[] = [
  column(phrase('Open play games'), 'figure', ({ frames }) => games(frames.open)),
  column(phrase('League games'), 'figure', ({ frames }) => games(frames.league)),
  column(phrase('Event games'), 'figure', ({ frames }) => games(frames.event)),
  column(phrase('Random games'), 'figure', ({ frames }) => games(frames.random)),
  column(phrase('All games'), 'figure', (row) => games(allFrames(row))),
  column(phrase('Lane minutes'), 'number', ({ minutes }) => String(minutes)),
  column(phrase('Lane hours'), 'figure', ({ minutes }) => (minutes / 60).toFixed(2)),
];

const MONEY: Column<Figures>[] = [
  column(phrase('Takings'), 'money', (row) => dollars(takingsOf(row))),
  column(phrase('Paid'), 'money', ({ paid }) => dollars(paid)),
  column(phrase('Unpaid'), 'money', ({ unpaid }) => dollars(unpaid)),
];

function tableOf<Row>(name: Wording, rows: readonly Row[], columns: Column<Row>[]): Table {
  return { name, columns, rows: rows.map((row) => columns.map(({ cell }) => cell(row))) };
}

/** The figures as tables: the total, and by day, by lane and by hour. Each begins with its rows' names. */
function figureTables(report: Report): Table[] {
  const { first, last, total, hasMoney } = report;
  const figures = [...PLAY, ...(hasMoney ? MONEY : [])];
  const dates = column<Figures>(phrase('Dates'), 'text', () => rangeName(first, last));
  return [
    tableOf(phrase('Total'), [total], [{ ...dates, width: 28 }, ...figures]),
    tableOf(phrase('By day'), report.days, [
      column(phrase('Day'), 'date', ({ of }) => of),
      ...figures,
    ]),
    tableOf(phrase('By lane'), report.lanes, [
      column(phrase('Lane'), 'text', ({ of }) => titleOf(of)),
      ...figures,
    ]),
    tableOf(phrase('By hour'), report.hours, [
      column(phrase('Hour'), 'text', ({ of }) => hourName(of)),
      ...figures,
    ]),
  ];
}

function visitsTable({ zone, hasMoney }: Report, visits: readonly Visit[]): Table {
  const money: Column<Visit>[] = [
    column(phrase('Bill'), 'money', ({ bill }) => dollars(bill?.cents ?? 0)),
    column(phrase('Paid'), 'money', ({ paid }) => dollars(paid)),
    column(phrase('Remark'), 'text', standingOf),
  ];
  const start = phrase('From', {
    id: 'from-time',
    desc: 'Over the time of day at which something starts',
  });
  return tableOf<Visit>(phrase('Visits'), visits, [
    column(phrase('Day'), 'date', ({ from }) => businessDay(from, zone)),
    column(start, 'time', ({ from }) => timeOf(from, zone)),
    column(phrase('Until'), 'time', ({ until }) =>
      until === undefined ? '' : timeOf(until, zone),
    ),
    column(phrase('Lanes'), 'text', (visit) => lanesOf(loginsOf(visit))),
    ...PLAY,
    ...(hasMoney ? money : []),
  ]);
}

/** The report as a workbook, with a sheet for each table and one of all its visits. */
export async function reportAsXlsx(report: Report, visits: readonly Visit[]): Promise<WrittenFile> {
  const { writeXlsx } = await import('../../files/xlsx/write.ts');
  return writeXlsx(...figureTables(report), visitsTable(report, visits));
}

/** The report as CSV, with all its tables under one header. */
export async function reportAsCsv(report: Report): Promise<WrittenFile> {
  const tables = figureTables(report);
  const names = [
    phrase('Part', { id: 'report-part', desc: 'Over the names of a report’s tables' }),
    phrase('For', { id: 'report-for', desc: 'Over a report’s days, lanes and hours' }),
  ].map((heading): Heading => ({ heading, type: 'text', width: 0 }));
  const columns = [...names, ...(tables[0]?.columns.slice(1) ?? [])];
  const rows = tables.flatMap((table) => table.rows.map((cells) => [table.name, ...cells]));
  const { writeCsv } = await import('../../files/csv/write.ts');
  return writeCsv({ name: phrase('Report'), columns, rows }, new TimeSlicer());
}
