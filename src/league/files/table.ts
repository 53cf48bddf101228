import { columnsOf, HEADER_ROWS, knownHeadings, type Columns, type Field } from './headings.ts';
import { Refusal } from './limits.ts';
import { openSheets } from './open.ts';
import { Pace } from './pace.ts';
import type { Problem, Reading, ReadOptions } from './rows.ts';
import { fold, squash, type Sheet, type SheetRow } from './sheet.ts';
import { RowFault } from './values.ts';

/** A sheet whose header has been found. */
export interface FoundTable {
  sheet: Sheet;
  titles: SheetRow[];
  header: SheetRow;
  body: SheetRow[];
  columns: Columns;
  /** The sheet's name, where several are read and a line's number alone would not do. */
  label?: string;
}

/** A row below a header. */
export interface Entry extends SheetRow {
  table: FoundTable;
}

/** The names of the columns that a header lacks for one sort of file. */
export type Lacking = (columns: Columns, titles: SheetRow[]) => string[];

const SUM =
  '(?:(?:grand|sub|sous|team|series)[ -]?)?(?:totals?|totaux|sum|somme|averages?|avg|moyenne|count)';
const SUM_LABEL = new RegExp(`^${SUM}(?: pins| general| equipe| players| joueurs)?[ :.\\d]*$`);
const SUM_PHRASE = new RegExp(`^${SUM}\\b|\\b${SUM}:?$`);

/** Whether a cell is just a word such as "Total" or "Team average". */
export function isSumLabel(cell: string): boolean {
  return SUM_LABEL.test(fold(cell));
}

/** Whether a row starts with words such as "Total for week 3" or "Homer Total". */
export function startsAsSum({ cells }: SheetRow): boolean {
  return SUM_PHRASE.test(fold(cells.find(Boolean) ?? ''));
}

/** A row's cell in a column that the file may not have. */
export function cellOf({ cells, table }: Entry, field: Field): string {
  return cells[table.columns[field] ?? -1] ?? '';
}

/** A problem on a row's line, and on its sheet where there are several. */
export function problemAt({ line, table }: Entry, problem: Omit<Problem, 'line'>): Problem {
  const place = table.label === undefined ? '' : `Sheet “${table.label}”: `;
  return { line, ...problem, message: place + problem.message };
}

/** Reads each entry, and turns its fault, if it has one, into a problem. */
export async function readEntries<Row>(
  entries: Entry[],
  pace: Pace,
  read: (entry: Entry) => Row[],
): Promise<Reading<Row>> {
  const reading: Reading<Row> = { rows: [], problems: [] };
  await pace.each(entries, (entry) => {
    try {
      reading.rows.push(...read(entry));
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      reading.problems.push(problemAt(entry, { message: error.message }));
    }
  });
  return reading;
}

/** Opens a file, finds its tables and hands their rows to `read`. A refusal becomes a problem. */
export async function readFile<Row>(
  file: Uint8Array,
  { onProgress }: ReadOptions,
  lacking: Lacking,
  read: (entries: Entry[], pace: Pace) => Promise<Reading<Row>>,
): Promise<Reading<Row>> {
  const pace = new Pace(onProgress);
  try {
    const { tables, unread } = findTables(await openSheets(file, pace.stage(0, 0.6)), lacking);
    const entries: Entry[] = [];
    for (const table of tables) {
      await pace.stage(0.6, 0.6).each(table.body, (row) => {
        if (isDecoration(row) || repeats(table.header, row)) return;
        entries.push({ line: row.line, cells: row.cells, table });
      });
    }
    const { rows, problems } = await read(entries, pace.stage(0.6, 1));
    if (rows.length + problems.length === 0) {
      problems.push({
        line: tables[0]?.header.line ?? 1,
        message: 'There is nothing to import below the header.',
      });
    }
    return { rows, problems: [...problems, ...unread] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { rows: [], problems: [{ line: error.line, message: error.message, code: error.code }] };
  } finally {
    onProgress?.(1);
  }
}

/** The first sheet with a header, and those with the same one, as when each week has a tab. */
function findTables(
  sheets: Sheet[],
  lacking: Lacking,
): { tables: FoundTable[]; unread: Problem[] } {
  const found = sheets.flatMap((sheet) => findTable(sheet, lacking) ?? []);
  const [first] = found;
  if (!first) throw noHeader(sheets, lacking);
  const headings = ({ header }: FoundTable): string =>
    header.cells.map(squash).filter(Boolean).sort().join();
  const tables = found.filter((table) => headings(table) === headings(first));
  if (tables.length > 1) for (const table of tables) table.label = table.sheet.name;
  const unread = found
    .filter((table) => !tables.includes(table))
    .map(({ sheet, header }) => ({
      line: header.line,
      message: `The sheet “${sheet.name}” was not read, as its headings differ from those of “${first.sheet.name}”. To import it, save it as a file of its own.`,
    }));
  return { tables, unread };
}

function findTable(sheet: Sheet, lacking: Lacking): FoundTable | undefined {
  for (const [index, header] of sheet.rows.slice(0, HEADER_ROWS).entries()) {
    const titles = sheet.rows.slice(0, index);
    const columns = columnsOf(header.cells);
    if (lacking(columns, titles).length === 0) {
      return { sheet, titles, header, columns, body: sheet.rows.slice(index + 1) };
    }
  }
  return undefined;
}

function noHeader(sheets: Sheet[], lacking: Lacking): Refusal {
  const rows = sheets.flatMap((sheet) => sheet.rows.slice(0, HEADER_ROWS));
  if (rows.length === 0) return new Refusal('no-header', 'This file is empty.');
  const nearest = rows.reduce((a, b) => (knownHeadings(b.cells) > knownHeadings(a.cells) ? b : a));
  const names = new Intl.ListFormat('en-GB').format(lacking(columnsOf(nearest.cells), []));
  return knownHeadings(nearest.cells) === 0
    ? new Refusal(
        'no-header',
        `No header was found. Add a row above the data that names the columns ${names}.`,
      )
    : new Refusal(
        'no-header',
        `The header lacks ${names}. Add what is missing, or rename the column that holds it.`,
        nearest.line,
      );
}

/** A row of dashes, a rule or a code fence holds no letter and no digit. */
function isDecoration({ cells }: SheetRow): boolean {
  return !cells.some((cell) => /[\p{L}\d]/u.test(cell));
}

/** A long sheet may repeat its header for each page or team. */
function repeats(header: SheetRow, { cells }: SheetRow): boolean {
  return header.cells.every(
    (heading, place) => heading.toLowerCase() === (cells[place] ?? '').toLowerCase(),
  );
}
