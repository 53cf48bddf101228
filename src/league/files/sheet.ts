import type { Wording } from '../../language/phrase.ts';

/** A row that is not empty. Whatever the format, a cell is tidy text. */
export interface SheetRow {
  line: number;
  cells: string[];
  /** Which part of its line this is, such as "Week 3", where the weeks ran across the page. */
  part?: Wording;
}

/** What a title or a tab's name says of all the rows below it. */
export type Notes = Partial<Record<'week' | 'date' | 'name' | 'team', string>>;

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  rows: SheetRow[];
  /** Only a workbook's sheets have names. */
  name?: string;
  /** Workbooks from old Macs count days from 1904. */
  from1904?: boolean;
  /** What its name says of its rows. */
  notes?: Notes;
  /** What to show for each English heading that the reader has put in itself. */
  shownAs?: ReadonlyMap<string, Wording>;
}

/** A cell to write. A phrase and a number's decimal sign are written in the page's language. */
export type Cell = Wording | number;

/** What the writers take: a column says what its cells are, so that a workbook can type them. */
export interface Table {
  name: Wording;
  /** A `number` is whole, and a `figure` shows whatever decimals it has. */
  columns: {
    heading: Wording;
    type: 'text' | 'number' | 'figure' | 'money' | 'date' | 'time';
    width: number;
  }[];
  rows: Cell[][];
}

/** A file whose rows are written in batches, so that they are never all in memory. */
export interface LongFile {
  add(rows: Cell[][]): void;
  finish(): Blob;
}

const PLAIN = /^[!-~]*$/;

/** A cell without stray spaces, invisible signs, or the forms that word processors put in. */
export function tidyCell(cell: string): string {
  if (PLAIN.test(cell)) return cell;
  return cell
    .replace(/[\uFF01-\uFF5E]/g, (fullWidth) => fullWidth.normalize('NFKC'))
    .replace(/[‘’]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Text in lower case without accents, for comparing it with a list of words. */
export function fold(text: string): string {
  // Word processors raise the endings of “1er” and “no”.
  const level = text.replace(/[ºᵉʳ]/g, (raised) => raised.normalize('NFKD'));
  return level.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Only the letters and digits of folded text. */
export function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\d]/gu, '');
}

/** A sheet, split at its header. */
export interface Header {
  sheet: Sheet;
  line: number;
  titles: SheetRow[];
  /** The header's own rows: one, two where headings are grouped, or none. */
  rows: SheetRow[];
  body: SheetRow[];
  /** Each column's heading, after that of its group. Empty where it has none. */
  headings: string[];
  /** A name for each column that no other has. */
  labels: string[];
  /** The labels as they are shown. */
  names: Wording[];
}
