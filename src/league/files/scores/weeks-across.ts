// Reads a sheet that has a row for each bowler, or for each of a bowler's games, and columns a week.

import { HEADER_ROWS, meaningsOf } from '../headings.ts';
import type { SheetRow } from '../sheet.ts';
import { isSumLabel } from '../table.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { wholeNumber } from '../values.ts';
import { acrossHeaderAt, type AcrossHeader, type HeadedColumn } from './across-header.ts';
import { couldBeName, onlyNotes } from './notes.ts';
import { ADDED, isFilled, PlainTable } from './plain-table.ts';
import { namesGame } from './week-marks.ts';

/** A header, and the rows down to the next. */
interface Block extends AcrossHeader {
  body: SheetRow[];
}

const PERFECT_GAME = 300;

/** The sheet as a plain table, or nothing if it is not laid out in this way. */
export async function fromWeeksAcross(
  rows: SheetRow[],
  slicer: TimeSlicer,
): Promise<SheetRow[] | undefined> {
  const top = rows.slice(0, HEADER_ROWS);
  const start = top.findIndex((_, index) => acrossHeaderAt(rows, index));
  if (start < 0 || top.some(headsPlainTable)) return undefined;

  const blocks: Block[] = [];
  let next = start;
  await slicer.each(rows, (row, index) => {
    if (index < next) return;
    const header = acrossHeaderAt(rows, index);
    if (header) blocks.push({ ...header, body: [] });
    else blocks.at(-1)?.body.push(row);
    next = index + (header?.height ?? 1);
  });
  const table = new PlainTable();
  // The last title may name the first block's team, as a row between the blocks names the next.
  for (const title of rows.slice(0, start)) if (onlyNotes(title)?.team) table.addNote(title);
  for (const block of blocks) await addBlock(table, block, slicer);
  const titles = rows.slice(0, start).filter((title) => !onlyNotes(title)?.date);
  return [...titles, ...table.finish(rows[start]?.line ?? 1)];
}

/** Whether a row has the usual headings, with one column of dates or weeks and each game once. */
function headsPlainTable({ cells }: SheetRow): boolean {
  const meanings = meaningsOf(cells);
  const scores = cells.filter((cell, place) => meanings[place] === 'score' && /\p{L}/u.test(cell));
  const hasNight = meanings.includes('date') || meanings.includes('week');
  const hasFigures = cells.some((cell) => /^\d/.test(cell) && !namesGame(cell));
  const isRepeated = new Set(scores).size < scores.length;
  return hasNight && scores.length > 0 && !isRepeated && !hasFigures;
}

async function addBlock(table: PlainTable, block: Block, slicer: TimeSlicer): Promise<void> {
  const { body } = block;
  const fixed = withGuessedHeadings(block.fixed, body);
  const hasGameRows = meaningsOf(fixed.map(({ heading }) => heading)).includes('gameNumber');
  const unheaded = hasGameRows || !holdsSeries(block) ? ADDED.score : ADDED.series;
  const nights = block.nights
    .filter(({ columns }) =>
      body.some(({ cells }) => columns.some(({ place }) => isFilled(cells[place]))),
    )
    .map((night) => {
      const own = night.columns.map(({ heading }, index) => heading || (index ? '' : unheaded));
      const places = table.columnsFor([...fixed.map(({ heading }) => heading), ...own]);
      const sources = [...fixed, ...night.columns].map(({ place }) => place);
      const games = night.columns.filter(({ heading }) => namesGame(heading));
      return { ...night, places, sources, games: games.length > 0 ? games : night.columns };
    });

  await slicer.each(writtenOut(body, fixed, hasGameRows), (row) => {
    if (onlyNotes(row)) return table.addNote(row);
    for (const { week, date, places, sources, games } of nights) {
      // A game of 0 beside others is a score, but a whole night of them is an empty box.
      if (!games.some(({ place }) => isFilled(row.cells[place]))) continue;
      const cells = places.map((place, at) => [place, row.cells[sources[at] ?? -1] ?? ''] as const);
      table.add({ line: row.line, week, date, cells });
    }
  });
}

/** One figure a week with no heading may be a game or the night's series. */
function holdsSeries({ nights, body }: Block): boolean {
  const places = nights.flatMap(({ columns }) => columns[0]?.place ?? []);
  const figures = body
    .filter(({ cells }) => !cells.some(isSumLabel))
    .flatMap(({ cells }) => places.flatMap((place) => wholeNumber(cells[place] ?? '') || []));
  return figures.filter((figure) => figure > PERFECT_GAME).length > figures.length / 4;
}

/** The corner above the names, and above labels such as "Game 1", is often left empty. */
function withGuessedHeadings(fixed: HeadedColumn[], body: SheetRow[]): HeadedColumn[] {
  const share = ({ place }: HeadedColumn, test: (cell: string) => boolean): number => {
    const cells = body.flatMap(({ cells }) => cells[place] || []);
    return cells.filter(test).length / cells.length;
  };
  const unheaded = fixed.filter(({ heading }) => !heading);
  const games = unheaded.find((column) => share(column, isGameLabel) > 1 / 3);
  const names = unheaded.filter((column) => column !== games && share(column, couldBeName) > 1 / 2);
  const isNamed = meaningsOf(fixed.map(({ heading }) => heading)).some((one) => /name$/i.test(one));
  return fixed.map((column) => {
    if (column === games) return { ...column, heading: ADDED.game };
    const isNames = !isNamed && names.length === 1 && names[0] === column;
    return isNames ? { ...column, heading: ADDED.bowler } : column;
  });
}

function isGameLabel(cell: string): boolean {
  return /\p{L}/u.test(cell) && namesGame(cell);
}

/**
 * The rows with a team, or the name above a bowler's games, written on each. This cannot wait for
 * the plain table, which has no row for a bowler who has no scores.
 */
function writtenOut(body: SheetRow[], fixed: HeadedColumn[], hasGameRows: boolean): SheetRow[] {
  const meanings = meaningsOf(fixed.map(({ heading }) => heading));
  const placesOf = (test: (meaning: string, heading: string) => boolean): number[] =>
    fixed.flatMap(({ place, heading }, at) => (test(meanings[at] ?? '', heading) ? place : []));
  const teams = placesOf((_, heading) => /^(team|[eé]quipe)/i.test(heading));
  const bowlers = placesOf((meaning) => hasGameRows && /name$|^id$|^member/i.test(meaning));
  const groups = [teams, bowlers].filter((places) => isWrittenOnce(body, places));
  let above: string[] = [];
  return body.map((row) => {
    if (onlyNotes(row)) return row;
    const cells = [...row.cells];
    for (const places of groups.filter((group) => !group.some((place) => cells[place]))) {
      for (const place of places) cells[place] = above[place] ?? '';
    }
    above = cells;
    return { ...row, cells };
  });
}

function isWrittenOnce(body: SheetRow[], places: number[]): boolean {
  const written = body.map(({ cells }) => places.map((place) => cells[place] ?? '').join(''));
  return !written.some((own, index) => own && own === written[index - 1]);
}
