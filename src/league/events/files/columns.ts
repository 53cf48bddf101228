import { inEnglish, phrase, str } from '../../../language/phrase.ts';
import {
  quoteHeading,
  type Columns,
  type Evidence,
  type TableSchema,
} from '../../files/columns.ts';
import { HEADER_ROWS } from '../../files/headings.ts';
import { hasName } from '../../files/names.ts';
import type { FileColumn, Meaning } from '../../files/rows.ts';
import { squash, type Sheet, type SheetRow } from '../../files/sheet.ts';
import { isBlank, quote } from '../../files/values.ts';
import { upTo } from '../../lists.ts';
import type { BowlingEvent } from '../event.ts';
import { groupNamed } from './groups.ts';
import { BOWLER_FIELDS, countHeadings, fieldOf, signUpMeanings } from './headings.ts';

/** The settings of an event that bear on how its sign-up sheet is read. */
export type SheetRules = Pick<BowlingEvent, 'entrySize' | 'divisions' | 'squads'>;

/** What the columns of this event's sign-up sheet can mean, in the order in which they are offered. */
export function meaningsFor({ entrySize, divisions, squads }: SheetRules): Meaning[] {
  const when = (isSo: boolean, ...meanings: Meaning[]): Meaning[] => (isSo ? meanings : []);
  return [
    'none',
    ...upTo(entrySize).flatMap((bowler) => BOWLER_FIELDS.map((field) => fieldOf(field, bowler))),
    ...when(entrySize > 1, 'team', 'teamNumber'),
    ...when(divisions.length > 0, 'division'),
    ...when(squads.length > 0, 'squad'),
    'lane',
    'email',
    'date',
  ];
}

/** How the columns of this event's sign-up sheet are found. */
export function signUpSchema(rules: SheetRules): TableSchema {
  return {
    meanings: meaningsFor(rules),
    readHeadings: signUpMeanings,
    lacking: (columns) => (namesBowlers(columns) ? [] : [phrase('Name')]),
    // Only names are needed, so “Bowlers” or “Name:, Spring Open” would pass for the header.
    isTitle: ({ cells }) => countHeadings(cells) < 2 || cells.some((cell) => cell.includes('@')),
    reshape: (sheets) => Promise.resolve(sheets.map(withOneHeaderRow)),
    review: (columns, headings, evidence) => review(columns, headings, evidence, rules),
  };
}

function namesBowlers(columns: Columns): boolean {
  return hasName(columns) || columns.firstName !== undefined || columns.id !== undefined;
}

/** Joins “Bowler 1, Bowler 2” with the “Name, Avg” under each, and gives a bare list a heading. */
function withOneHeaderRow(sheet: Sheet): Sheet {
  const top = sheet.rows.slice(0, HEADER_ROWS);
  const isList = top.length > 0 && top.every(({ cells }) => !cells.slice(1).some(Boolean));
  if (isList && !top.some(({ cells }) => signUpMeanings(cells).includes('name'))) {
    const letter = 'A';
    const name = phrase(str`Column ${letter}`);
    const rows = [{ line: 1, cells: [inEnglish(name)] }, ...sheet.rows];
    return { ...sheet, rows, shownAs: new Map([[inEnglish(name), name]]) };
  }
  const hasPartner = (row?: SheetRow): boolean =>
    signUpMeanings(row?.cells ?? []).some((meaning) => /name2$/i.test(meaning));
  const at = top.findIndex((row, index) => hasPartner(row) && hasPartner(top[index + 1]));
  const [upper, lower] = [top[at], top[at + 1]];
  if (!upper || !lower) return sheet;
  const cells = upTo(Math.max(upper.cells.length, lower.cells.length)).map(
    (_, place) => lower.cells[place] || (upper.cells[place] ?? ''),
  );
  return { ...sheet, rows: sheet.rows.toSpliced(at, 2, { line: lower.line, cells }) };
}

function review(
  columns: FileColumn[],
  headings: string[],
  { sample }: Evidence,
  rules: SheetRules,
): void {
  const offered = meaningsFor(rules);
  const cells = columns.map((_, place) =>
    sample.map((row) => row[place] ?? '').filter((cell) => !isBlank(cell)),
  );
  const holds = (place: number, test: (cell: string) => boolean): boolean =>
    (cells[place] ?? []).filter(test).length > (cells[place]?.length ?? 0) * 0.6;
  // Some web forms add a Name that is empty, and an ID that only counts the answers.
  const isFormsOwn = (heading: string, place: number): boolean =>
    (/^n(ame|om)$/.test(squash(heading)) && sample.length > 0 && cells[place]?.length === 0) ||
    (squash(heading) === 'id' && holds(place, (cell) => /^\d{1,3}$/.test(cell)));
  const asked = headings.map((heading, place) => (isFormsOwn(heading, place) ? '' : heading));
  // The organiser's own question is then headed Name2, though it is about no second bowler.
  const renamed = headings.find((one) => /^N(ame|om)$/.test(one) && !asked.includes(one));
  const meanings = signUpMeanings(
    asked.map((one) => (renamed && one === `${renamed}2` ? renamed : one)),
  );

  for (const [place, column] of columns.entries()) {
    const meaning = meanings[place] ?? 'none';
    column.meaning = offered.includes(meaning) ? meaning : 'none';
    if (column.meaning === 'none' && /name\d$/i.test(meaning) && column.samples.length > 0) {
      column.doubt = phrase(
        str`${quoteHeading(column)} names more bowlers than an entry of this event has, so it is passed over. To enter them, give them rows of their own.`,
      );
    }
  }

  const has = (...some: Meaning[]): boolean =>
    columns.some(({ meaning }) => some.includes(meaning));
  const unread = (test: (cell: string) => boolean, from = ['none']): FileColumn | undefined =>
    columns.find(({ meaning }, place) => from.includes(meaning) && holds(place, test));

  if (rules.divisions.length > 0 && !has('division')) {
    const column = unread((cell) => groupNamed(cell, rules.divisions) !== undefined);
    if (column && /gender|genre|sex|group/i.test(column.heading)) column.meaning = 'division';
  }
  if (has('name', 'firstName', 'id')) return;
  const names = unread((cell) => /^[^@\d]+\p{L}[ ,]+[^@\d]+$/u.test(cell), ['none', 'team']);
  if (!names) return;
  names.meaning = 'name';
  names.doubt = phrase(
    str`No heading says where the names are. ${quoteHeading(names)} seems to hold them, from ${quote(names.samples[0] ?? '')} on.`,
  );
  const averages = has('average') ? undefined : unread((cell) => /^([5-9]\d|[12]\d\d)$/.test(cell));
  if (!averages) return;
  averages.meaning = 'average';
  averages.doubt = phrase(str`${quoteHeading(averages)} seems to hold the averages.`);
}
