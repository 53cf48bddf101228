import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { asFigure } from '../../../../language/values.ts';
import type { Language } from '../../../../language/wording.ts';
import { inKnownWords } from '../../../files/export-words.ts';
import { openSheets } from '../../../files/open.ts';
import { fold, type Sheet, type SheetRow } from '../../../files/sheet.ts';
import { TimeSlicer } from '../../../files/time-slicer.ts';
import { readHeader, type Headed } from './headings.ts';

/** More than any league's standings and averages take. */
const MOST_ROWS = 5000;

/** A table of teams' or bowlers' totals. One that repeats its header for each team is one table. */
export interface TotalsTable extends Headed {
  headings: string[];
  rows: SheetRow[];
  /** The part of the season that its title names, from 0, or the whole of it. */
  part?: number | 'whole';
}

/** A standings sheet, an averages sheet, or both. */
export interface TotalsFile {
  tables: TotalsTable[];
  /** The week that its titles name. */
  week?: number;
}

const ORDINALS = [
  'first|1st|premiere?|1e?re?',
  'seconde?|2nd|deuxieme|2e(me)?',
  'third|3rd|troisieme|3e(me)?',
  'fourth|4th|quatrieme|4e(me)?',
];
const PART = 'half|third|quarter|part|round|moitie|demie?|tiers|quart|tranche|ronde';
const WHOLE =
  /overall|(year|season)[ -]to[ -]date|(whole|full) season|cumulatif|toute la saison|saison (complete|entiere)/;

/** Finds every table of totals in a file: on any sheet, below each other or side by side. */
export async function readTotals(file: Uint8Array, language?: Language): Promise<TotalsFile> {
  const sheets = inKnownWords(await openSheets(file, new TimeSlicer()), language);
  const rows = sheets.flatMap((sheet) => sheet.rows);
  if (rows.length > MOST_ROWS) {
    throw new PhraseError(
      phrase(
        str`This file has more than ${asFigure(MOST_ROWS)} rows, which is too many for totals. If it has each night’s scores, move in from every score.`,
      ),
    );
  }
  const tables = sheets.flatMap(tablesOn).filter((table) => table.rows.length > 0);
  if (tables.length === 0) {
    throw new PhraseError(
      phrase(
        'No totals were found in this file. Standings need the headings Team and Won (or Points), and averages need Name, Games and Pins.',
      ),
    );
  }
  const titles = rows.slice(0, 10).map(({ cells }) => fold(cells.join(' ')));
  const week = /\b(?:week|wk|semaine(?: n[o°])?)[ #:.]{0,3}(\d+)\b/.exec(titles.join('\n'))?.[1];
  return { tables, week: week === undefined ? undefined : Number(week) };
}

/** A table with the columns that it takes up. */
interface Open {
  table: TotalsTable;
  from: number;
  to: number;
}

function tablesOn({ rows, name = '' }: Sheet): TotalsTable[] {
  const tables: TotalsTable[] = [];
  let open: Open[] = [];
  for (const [index, { line, cells }] of rows.entries()) {
    const titles = rows.slice(Math.max(0, index - 2), index).filter(isTitle);
    const headers = headersIn(cells, rows[index - 1]?.cells ?? []);
    if (headers.length === 0) {
      open = open.filter(({ table, from, to }) => !isOtherHeader(cells.slice(from, to), table));
      for (const { table, from, to } of open)
        table.rows.push({ line, cells: cells.slice(from, to) });
      continue;
    }
    open = headers.map(({ table, from, to }) => {
      const own = titles.map((title) => title.cells.slice(from, to).join(' ')).reverse();
      const part = [...own, name].map(partNamedBy).find((one) => one !== undefined);
      const isSame = (other: TotalsTable): boolean =>
        String(other.headings) === String(table.headings) && table.of === 'bowlers';
      const earlier = tables.find(isSame);
      if (!earlier) tables.push(Object.assign(table, { part }));
      return { table: earlier ?? table, from, to };
    });
  }
  return tables;
}

/** The headers in a row. An empty column parts two tables, if each side is a header by itself. */
function headersIn(cells: string[], before: string[]): Open[] {
  if (cells.some((cell) => /^\d+$/.test(cell))) return [];
  const isUpperHalf = before.filter(Boolean).length > 1 && !/\d/.test(before.join());
  const above = isUpperHalf ? before : [];
  const between = (from: number, to: number): Open[] => {
    const [own, upper] = [cells.slice(from, to), above.slice(from, to)];
    const header = readHeader(own, upper);
    const headings = own.map((cell, at) => `${upper[at] ?? ''} ${cell}`.trim());
    return header ? [{ table: { ...header, headings, rows: [] }, from, to }] : [];
  };
  const starts = cells.flatMap((cell, at) => (cell && !cells[at - 1] ? at : []));
  const apart = starts.flatMap((from, at) => between(from, starts[at + 1] ?? cells.length));
  return apart.length > 1 ? apart : between(0, cells.length);
}

function isTitle({ cells }: SheetRow): boolean {
  return cells.filter((cell) => /^[\d.,½ ]+$/.test(cell)).length < 2;
}

/** A weekly sheet goes on to other tables, such as last week's results, whose rows are no totals. */
function isOtherHeader(cells: string[], { meanings }: TotalsTable): boolean {
  const isWord = (cell = ''): boolean => /^\p{L}{2}/u.test(cell);
  const needed = meanings.findIndex((meaning) => meaning === 'won' || meaning === 'games');
  return isWord(cells[needed]) && cells.filter(isWord).length > 2 && isTitle({ line: 0, cells });
}

function partNamedBy(title: string): TotalsTable['part'] {
  const text = fold(title);
  const part = ORDINALS.findIndex((ordinal) => new RegExp(`\\b(${ordinal}) (${PART})`).test(text));
  if (part >= 0) return part;
  return WHOLE.test(text) ? 'whole' : undefined;
}
