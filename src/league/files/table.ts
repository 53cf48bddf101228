import { phrase, str, type Wording } from '../../language/phrase.ts';
import {
  checkColumns,
  chosen,
  columnsOf,
  guessed,
  type Columns,
  type Evidence,
  type SingleMeaning,
  type TableSchema,
} from './columns.ts';
import { inKnownWords } from './export-words.ts';
import { findHeaders } from './headers.ts';
import { Refusal } from './limits.ts';
import { openSheets } from './open.ts';
import { TimeSlicer } from './time-slicer.ts';
import type { FileColumn, FileReading, Problem, Reading, ReadOptions } from './rows.ts';
import { fold, squash, type SheetRow, type Header } from './sheet.ts';
import { RowFault, withoutGaps } from './values.ts';

/** A sheet whose header has been found, and whose columns have their meanings. */
export interface FoundTable extends Header {
  columns: Columns;
  /** The sheet's name, where several are read and a line's number alone would not do. */
  label?: string;
}

/** A row below a header. */
export interface Entry extends SheetRow {
  table: FoundTable;
  /** What stands for the cells that it lacks, from a title or from a row above. */
  given?: Partial<Record<SingleMeaning, string>>;
}

const SAMPLE_ROWS = 200;

const SUM =
  '(?:(?:grand|sub|sous|team|series)[ -]?)?(?:totals?|totaux|sum|somme|averages?|avg|moyennes?|count)';
// Not translated: words to look for.
const OF_WHAT = String.raw`pins|generale?|(?:de l'|d')?equipe|players|(?:des )?(?:joueurs|quilles)|de la (?:semaine|soiree|ligue|saison)`;
const SUM_LABEL = new RegExp(`^${SUM}(?: (?:${OF_WHAT}))?[ :.\\d]*$`);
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
export function cellOf({ cells, table, given }: Entry, field: SingleMeaning): string {
  const place = table.columns[field];
  return (place !== undefined && cells[place]) || (given?.[field] ?? '');
}

/** Equal for two rows that have the same cells in these columns. */
export function keyOfCells(entry: Entry, fields: readonly SingleMeaning[]): string {
  let key = '';
  for (const field of fields) key += `${cellOf(entry, field)}\n`;
  return key;
}

/** A problem on a row's line, and on its sheet where there are several. */
export function problemAt({ line, table, part }: Entry, problem: Omit<Problem, 'line'>): Problem {
  const sheet = table.label === undefined ? undefined : phrase(str`Sheet “${table.label}”`);
  const message = [part, sheet].reduce<Wording>(
    (rest, place) => (place ? phrase(str`${place}: ${rest}`) : rest),
    problem.message,
  );
  return { line, ...problem, message };
}

/** Reads each entry, and turns its fault, if it has one, into a problem. */
export async function readEntries<Row>(
  entries: Entry[],
  slicer: TimeSlicer,
  read: (entry: Entry, index: number) => Row[],
): Promise<Reading<Row>> {
  const reading: Reading<Row> = { rows: [], problems: [] };
  await slicer.each(entries, (entry, index) => {
    try {
      reading.rows.push(...read(entry, index));
    } catch (error) {
      if (!(error instanceof RowFault)) throw error;
      reading.problems.push(
        problemAt(entry, withoutGaps({ message: error.wording, code: error.code })),
      );
    }
  });
  return reading;
}

/** Opens a file, finds its tables and hands their rows to `read`. A refusal becomes a problem. */
export async function readFile<Row>(
  file: Uint8Array,
  { onProgress, meanings = {}, language }: ReadOptions,
  schema: TableSchema,
  read: (entries: Entry[], slicer: TimeSlicer) => Promise<Omit<FileReading<Row>, 'columns'>>,
): Promise<FileReading<Row>> {
  const slicer = new TimeSlicer(onProgress);
  let columns: FileColumn[] = [];
  try {
    const opened = inKnownWords(await openSheets(file, slicer.stage(0, 0.6)), language);
    const sheets = (await schema.reshape?.(opened, slicer.stage(0.6, 0.6))) ?? opened;
    const { headers, unread } = findHeaders(sheets, schema);
    const [first] = headers;
    const bodies: SheetRow[][] = [];
    for (const header of headers) bodies.push(await bodyOf(header, slicer.stage(0.6, 0.6)));
    const cells = headers.flatMap((header, index) => inOrderOf(first, header, bodies[index] ?? []));
    const all = chosen(guessed(first, evidenceOf(cells), schema), meanings, schema);
    columns = all.filter(({ samples }, place) => samples.length > 0 || first.headings[place]);
    checkColumns(first, all, cells, schema);
    const entries = headers.flatMap((header, index) => {
      const meant = placesIn(first, header).map((place) => all[place]?.meaning ?? 'none');
      const label = headers.length > 1 ? header.sheet.name : undefined;
      const table = { ...header, label, columns: columnsOf(header.headings, meant) };
      return (bodies[index] ?? []).map(({ line, cells, part }) => ({ line, cells, part, table }));
    });
    const { rows, problems, ...counts } = await read(entries, slicer.stage(0.6, 1));
    if (rows.length + problems.length === 0) {
      problems.push({
        line: first.line,
        message: phrase('There is nothing to import below the header.'),
      });
    }
    return { rows, problems: [...problems, ...unread], columns, ...counts };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { line, wording: message, code } = error;
    return { rows: [], problems: [{ line, message, code }], columns };
  } finally {
    onProgress?.(1);
  }
}

async function bodyOf({ body, rows }: Header, slicer: TimeSlicer): Promise<SheetRow[]> {
  const kept: SheetRow[] = [];
  await slicer.each(body, (row) => {
    if (!isDecoration(row) && !rows.some((header) => repeats(header, row))) kept.push(row);
  });
  return kept;
}

/** A sheet's cells with its columns in the first sheet's order. */
function inOrderOf(first: Header, header: Header, body: SheetRow[]): string[][] {
  if (header === first) return body.map(({ cells }) => cells);
  const places = placesIn(header, first);
  return body.map(({ cells }) => places.map((place) => cells[place] ?? ''));
}

/** For each column of `other`, the place of the same column under `header`, or -1. */
function placesIn(header: Header, other: Header): number[] {
  const keys = header.labels.map(squash);
  return other.labels.map((label, place) =>
    keys[place] === squash(label) ? place : keys.indexOf(squash(label)),
  );
}

/** Rows of totals would mislead a check of what a column holds, so the sample has none. */
function evidenceOf(rows: string[][]): Evidence {
  return { rows, sample: rows.slice(0, SAMPLE_ROWS).filter((cells) => !cells.some(isSumLabel)) };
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
