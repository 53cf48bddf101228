import { inEnglish, joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { columnsOf, type TableSchema } from './columns.ts';
import { HEADER_ROWS, knownHeadings, meaningsOf } from './headings.ts';
import { Refusal } from './limits.ts';
import type { Problem } from './rows.ts';
import { scoreHeading } from './score-headings.ts';
import { squash, type Header, type Sheet, type SheetRow } from './sheet.ts';

/**
 * The first sheet with a header, and those with the same one, as when each week has a tab.
 * If no header has every needed column, it takes the best match, which the user can complete.
 */
export function findHeaders(
  sheets: Sheet[],
  schema: TableSchema,
): { headers: [Header, ...Header[]]; unread: Problem[] } {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const whole = filled.flatMap((sheet) => wholeHeader(sheet, schema) ?? []);
  const known = ({ headings }: Header): number => knownHeadings(headings);
  const [first, ...others] =
    whole.length > 0 ? whole : filled.map(nearestHeader).sort((a, b) => known(b) - known(a));
  if (!first) throw new Refusal('no-header', phrase('This file is empty.'));
  const key = ({ headings }: Header): string => headings.map(squash).filter(Boolean).sort().join();
  const same = others.filter((header) => key(header) === key(first));
  const unread = others
    .filter((header) => !same.includes(header))
    .map(({ sheet, line }) => ({
      line,
      message: phrase(
        str`The sheet “${sheet.name ?? ''}” was not read, as its headings differ from those of “${first.sheet.name ?? ''}”. To import it, save it as a file of its own.`,
      ),
    }));
  return { headers: [first, ...same], unread };
}

function wholeHeader(sheet: Sheet, schema: TableSchema): Header | undefined {
  const { lacking, isTitle, readHeadings = meaningsOf } = schema;
  for (const [index, row] of sheet.rows.slice(0, HEADER_ROWS).entries()) {
    if (isTitle?.(row)) continue;
    const { headings, from, to } = headingsAt(sheet.rows, index);
    const columns = columnsOf(headings, readHeadings(headings));
    if (lacking(columns, { sheet, titles: sheet.rows.slice(0, from) }).length === 0) {
      return headerOf(sheet, headings, from, to);
    }
  }
  return undefined;
}

/** Among the rows that are wider than a title, the one with most known headings, or the first. */
function nearestHeader(sheet: Sheet): Header {
  const top = sheet.rows.slice(0, HEADER_ROWS);
  const widths = top.map(({ cells }) => cells.filter(Boolean).length);
  const counts = top.map(({ cells }, index) =>
    (widths[index] ?? 0) > Math.max(...widths) / 2 ? knownHeadings(cells) : -1,
  );
  const index = counts.indexOf(Math.max(...counts));
  const hasFigures = top[index]?.cells.some((cell) => /^\d[\d\W]+$|\d{4}/.test(cell));
  if (counts[index] === 0 && hasFigures) return headerOf(sheet, [], index, index);
  const { headings, from, to } = headingsAt(sheet.rows, index);
  return headerOf(sheet, headings, from, to);
}

function headerOf(sheet: Sheet, written: string[], from: number, to: number): Header {
  const body = sheet.rows.slice(to);
  const length = body.reduce((most, { cells }) => Math.max(most, cells.length), written.length);
  const headings = Array.from({ length }, (_, place) => written[place] ?? '');
  const labels: string[] = [];
  const names: Wording[] = [];
  for (const [place, heading] of headings.entries()) {
    const name = sheet.shownAs?.get(heading) ?? (heading || phrase(str`Column ${letters(place)}`));
    // A label is the same in every language, since the user's choices are keyed by it.
    const first = heading || inEnglish(name);
    let [label, count] = [first, 1];
    while (labels.includes(label)) label = `${first} (${++count})`;
    labels.push(label);
    names.push(count > 1 ? joined([name, `(${count})`]) : name);
  }
  const [titles, rows] = [sheet.rows.slice(0, from), sheet.rows.slice(from, to)];
  return { sheet, line: rows.at(-1)?.line ?? 1, titles, rows, body, headings, labels, names };
}

/** A row's headings, joined with those of the row above or below where the header has two. */
function headingsAt(
  rows: SheetRow[],
  index: number,
): { headings: string[]; from: number; to: number } {
  const [above = [], own = [], below = []] = [-1, 0, 1].map((step) => rows[index + step]?.cells);
  if (isSubheader(own, below))
    return { headings: asOneRow(own, below), from: index, to: index + 2 };
  const groups = above.filter(Boolean);
  // A row such as "Date:, 2024-02-15" must stay a title, so only group headings are joined.
  if (groups.length > 0 && groups.every(isGroup)) {
    return { headings: asOneRow(above, own), from: index - 1, to: index + 1 };
  }
  const headings = above.some(isGroup) ? grouped(above, own) : own;
  return { headings, from: index, to: index + 1 };
}

/** Whether a cell such as "With handicap" or "Game 1" can head several columns. */
function isGroup(cell: string): boolean {
  return scoreHeading(cell)?.bare === false && cell.length > 1;
}

/** Whether a row only divides the groups above it, as "Scratch, Hdcp" does under "Game 1". */
function isSubheader(upper: string[], lower: string[]): boolean {
  const added = lower.filter((cell, place) => cell && cell !== upper[place]);
  const divides = (cell: string): boolean => {
    const said = scoreHeading(cell);
    return said !== undefined && !said.absent && (said.number ?? 0) <= added.length;
  };
  return added.length > 1 && added.every(divides) && upper.some(isGroup);
}

function asOneRow(upper: string[], lower: string[]): string[] {
  const length = Math.max(upper.length, lower.length);
  const own = Array.from({ length }, (_, place) => lower[place] || (upper[place] ?? ''));
  return grouped(upper, own);
}

/** A group reaches to the next cell of its row, since a merged cell is saved in its first column. */
function grouped(upper: string[], headings: string[]): string[] {
  let group = '';
  return headings.map((heading, place) => {
    group = upper[place] || group;
    const belongs = isGroup(group) && heading !== group && scoreHeading(heading);
    return belongs ? `${group} ${heading}` : heading;
  });
}

/** A column's letters as a spreadsheet shows them. */
function letters(place: number): string {
  const last = String.fromCharCode(65 + (place % 26));
  return place < 26 ? last : letters(Math.floor(place / 26) - 1) + last;
}
