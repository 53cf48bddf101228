import { textOrder } from '../../../language/formats.ts';
import type { Wording } from '../../../language/phrase.ts';
import { say } from '../../../language/say.ts';
import { allowsDate } from '../../../league/history/game-query.ts';
import { searchable, withEveryWord } from '../../../league/problems.ts';
import { dateSearchIn, monthSearchIn, type DateSearch } from './date-search.ts';

/** One column of a `uwo-table`. */
export interface Column<Row> {
  title: Wording;
  /** What is sorted and searched, and shown unless there is a `cell`. Without it, neither. */
  value?: (row: Row) => string | number;
  cell?: (row: Row) => unknown;
  /** The row's date as `YYYY-MM-DD`, which a date in the search must match. */
  date?: (row: Row) => string;
  /** `figures` are set to the right. `actions` hides the title, and is as narrow as its buttons. */
  look?: 'figures' | 'actions';
  /** Left out where the table is narrow. */
  minor?: boolean;
}

/** A sorting, by the column's title. */
export interface Order {
  by: string;
  descending: boolean;
}

/** The rows in an order. Equal rows, and all of them without an order, keep their places. */
export function sortRows<Row>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  order?: Order,
): readonly Row[] {
  const value = columns.find(({ title }) => say(title) === order?.by)?.value;
  if (!value) return rows;
  const direction = order?.descending ? -1 : 1;
  const byText = textOrder();
  return rows
    .map((row) => ({ row, key: value(row) }))
    .sort((a, b) => direction * compare(a.key, b.key, byText))
    .map(({ row }) => row);
}

/** Makes a search for rows that hold every typed word, and any typed date. It prepares each row's text only once. */
export function rowFinder<Row>(
  columns: readonly Column<Row>[],
): (rows: readonly Row[], typed: string) => readonly Row[] {
  const texts = new Map<Row, string>();
  const textOf = (row: Row): string => {
    const text = texts.get(row) ?? searchable(columns.map(({ value }) => value?.(row)).join(' '));
    texts.set(row, text);
    return text;
  };
  const withWords = (rows: readonly Row[], typed: string): readonly Row[] =>
    searchable(typed) ? withEveryWord(rows, typed, textOf) : rows;
  const dateOf = columns.find(({ date }) => date)?.date;
  if (!dateOf) return withWords;

  const withDate = (rows: readonly Row[], { date, rest }: DateSearch): readonly Row[] =>
    withWords(
      rows.filter((row) => allowsDate({ date }, dateOf(row))),
      rest,
    );
  return (rows, typed) => {
    const date = dateSearchIn(typed);
    if (date) return withDate(rows, date);
    const [found, month] = [withWords(rows, typed), monthSearchIn(typed)];
    return found.length === 0 && month ? withDate(rows, month) : found;
  };
}

function compare(
  a: string | number,
  b: string | number,
  byText: ReturnType<typeof textOrder>,
): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return byText(String(a), String(b));
}
