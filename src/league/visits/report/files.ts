// The report as files. Money has its columns only where there are prices.
import { FULL_GAME } from '../../../bowling/line.ts';
import { inEnglish } from '../../../language/phrase.ts';
import { titleOf } from '../../centre/centre.ts';
import type { WrittenFile } from '../../files/rows.ts';
import type { Table } from '../../files/sheet.ts';
import { TimeSlicer } from '../../files/time-slicer.ts';
import { dayOf, timeOf } from '../centre-time.ts';
import type { Visit } from '../visit.ts';
import { allFrames, takingsOf, type Figures } from './figures.ts';
import type { Report } from './report.ts';
import { hourName, lanesOf, standingOf, USES } from './wording.ts';

type Heading = Table['columns'][number];
type Column<Row> = Heading & { cell: (row: Row) => string };

function column<Row>(
  heading: string,
  type: Heading['type'],
  cell: (row: Row) => string,
): Column<Row> {
  return { heading, type, width: Math.max(13, heading.length + 2), cell };
}

const games = (frames: number): string => String(frames / FULL_GAME);
const dollars = (cents: number): string => (cents / 100).toFixed(2);

const PLAY: Column<Pick<Figures, 'frames' | 'minutes'>>[] = [
  ...USES.map(([use, name]) =>
    column(`${name} games`, 'figure', ({ frames }: Pick<Figures, 'frames'>) => games(frames[use])),
  ),
  column('All games', 'figure', (row) => games(allFrames(row))),
  column('Lane minutes', 'number', ({ minutes }) => String(minutes)),
  column('Lane hours', 'figure', ({ minutes }) => (minutes / 60).toFixed(2)),
];

const MONEY: Column<Figures>[] = [
  column('Takings', 'money', (row) => dollars(takingsOf(row))),
  column('Paid', 'money', ({ paid }) => dollars(paid)),
  column('Unpaid', 'money', ({ unpaid }) => dollars(unpaid)),
];

function tableOf<Row>(name: string, rows: readonly Row[], columns: Column<Row>[]): Table {
  return { name, columns, rows: rows.map((row) => columns.map(({ cell }) => cell(row))) };
}

/** The figures as tables: the total, and by day, by lane and by hour. Each begins with its rows' names. */
function figureTables(report: Report): Table[] {
  const { first, last, total, hasMoney } = report;
  const figures = [...PLAY, ...(hasMoney ? MONEY : [])];
  const dates = column<Figures>('Dates', 'text', () => `${first} to ${last}`);
  return [
    tableOf('Total', [total], [{ ...dates, width: 26 }, ...figures]),
    tableOf('By day', report.days, [column('Day', 'date', ({ of }) => of), ...figures]),
    tableOf('By lane', report.lanes, [
      column('Lane', 'text', ({ of }) => inEnglish(titleOf(of))),
      ...figures,
    ]),
    tableOf('By hour', report.hours, [
      column('Hour', 'text', ({ of }) => hourName(of)),
      ...figures,
    ]),
  ];
}

function visitsTable({ zone, hasMoney }: Report, visits: readonly Visit[]): Table {
  const money: Column<Visit>[] = [
    column('Bill', 'money', ({ bill }) => dollars(bill?.cents ?? 0)),
    column('Paid', 'money', ({ paid }) => dollars(paid)),
    column('Remark', 'text', standingOf),
  ];
  return tableOf<Visit>('Visits', visits, [
    column('Day', 'date', ({ from }) => dayOf(from, zone)),
    column('From', 'time', ({ from }) => timeOf(from, zone)),
    column('Until', 'time', ({ until }) => (until === undefined ? '' : timeOf(until, zone))),
    column('Lanes', 'text', lanesOf),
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
  const names = ['Part', 'For'].map((heading): Heading => ({ heading, type: 'text', width: 0 }));
  const columns = [...names, ...(tables[0]?.columns.slice(1) ?? [])];
  const rows = tables.flatMap((table) => table.rows.map((cells) => [table.name, ...cells]));
  const { writeCsv } = await import('../../files/csv/write.ts');
  return writeCsv({ name: 'Report', columns, rows }, new TimeSlicer());
}
