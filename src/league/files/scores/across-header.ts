// Finds headings that run through the weeks: "Wk 1 G1, Wk 1 G2…", or "Week 1" above "G1, G2…".

import { knownHeadings, meaningsOf, spells } from '../headings.ts';
import { scoreHeading } from '../score-headings.ts';
import type { SheetRow } from '../sheet.ts';
import { isSumLabel } from '../table.ts';
import { marksIn, namesGame, type WeekMark } from './week-marks.ts';

/** A column's place in a row, and its heading. */
export interface HeadedColumn {
  place: number;
  heading: string;
}

/** The columns of one night. */
export interface NightColumns extends Omit<WeekMark, 'rest'> {
  columns: HeadedColumn[];
}

/** A header of one to three rows. */
export interface AcrossHeader {
  /** How many rows it takes. */
  height: number;
  /** The columns that are about the bowler, and not about one night. */
  fixed: HeadedColumn[];
  nights: NightColumns[];
}

type Marks = (WeekMark | undefined)[];

/** A quick test that passes over nearly every row of scores. */
const COULD_NAME_NIGHT = /\p{L}.*\d|\d\D+\d|\d.*\p{L}|^(week|wk|sem|date)/iu;

const ABOUT_BOWLER = ['id', 'memberNumber', 'name', 'firstName', 'lastName', 'team', 'kind'];

/** The header that begins at this row, if one does. */
export function acrossHeaderAt(rows: SheetRow[], index: number): AcrossHeader | undefined {
  const [written = [], second = []] = [rows[index]?.cells, rows[index + 1]?.cells];
  const top = withWeeksNamed(written, second);
  if (!top.some((cell) => COULD_NAME_NIGHT.test(cell))) return undefined;
  let marks = marksIn(top);
  // A night alone in the first column begins a title, or a row of scores.
  if (!marks.some(Boolean) || marks[0]?.rest === '') return undefined;
  // A row of scores may have several dates too.
  if (top.some((cell, place) => /^\d{2,3}$/.test(cell) && !marks[place])) return undefined;
  const lower = marksIn(second);
  // Dates may stand under the week numbers, or over them.
  const isPaired = marks.some(
    (mark, place) => mark && lower[place] && !lower[place].week !== !mark.week,
  );
  if (isPaired) marks = marks.map((mark, place) => mark && { ...mark, ...lower[place] });

  const markRows = isPaired ? [top, second] : [top];
  const rest = rows.slice(index + markRows.length, index + 8).map(({ cells }) => cells);
  const [below = []] = rest;
  const marked = marks.findIndex(Boolean);
  const hasSubheadings = areHeadings(below.slice(marked));
  if (!hasSubheadings && !areScores(top, rest, marked)) return undefined;
  // A week that is typed over the middle of its games, and not merged across them, starts late.
  const firstGame = hasSubheadings ? below.findIndex(namesGame) : -1;
  const first = firstGame > 0 ? Math.min(firstGame, marked) : marked;
  const late = marked - first;

  const headerRows = hasSubheadings ? [...markRows, below] : markRows;
  const width = Math.max(...[top, ...rest].map((cells) => cells.length));
  const nights = nightsOf(top.slice(late), marks.slice(late), hasSubheadings ? below : [], width);
  const isOneHeader =
    hasSubheadings && knownHeadings(top) > 0 && !below.slice(0, first).some(Boolean);
  if (!isOneHeader && !isAcross(nights, marks, hasSubheadings)) return undefined;

  const taken = new Set(nights.flatMap(({ columns }) => columns.map(({ place }) => place)));
  const fixed = Array.from({ length: width }, (_, place) => {
    const heading = headerRows.map((cells) => cells[place] ?? '').findLast(Boolean) ?? '';
    return { place, heading: spells(heading, 'week') || spells(heading, 'date') ? '' : heading };
  }).filter(({ place, heading }) => !taken.has(place) && isAboutBowler(heading, place < first));
  return { height: headerRows.length, fixed, nights };
}

/** Bare numbers are weeks where each stands over the same games' headings. */
function withWeeksNamed(cells: string[], below: string[]): string[] {
  const isBare = (cell: string): boolean => /^\d\d?$/.test(cell);
  const under = below.filter((_, place) => isBare(cells[place] ?? ''));
  const [heading = ''] = under;
  if (under.length < 2 || under.some((other) => other !== heading) || isBare(heading)) return cells;
  // Not translated: only the reader sees it.
  return namesGame(heading) ? cells.map((cell) => (isBare(cell) ? `Week ${cell}` : cell)) : cells;
}

/** Whether the rows under some nights are their scores, and not a table with other headings. */
function areScores(top: string[], rows: string[][], first: number): boolean {
  const hasHeader = rows
    .slice(0, 3)
    .some(
      (cells) =>
        knownHeadings(cells.slice(first)) > 0 &&
        knownHeadings(cells) > 1 &&
        !marksIn(cells).some(Boolean),
    );
  // In "Bowler, Week, 1, 2, 3" the numbers are games, which shows by the weeks under "Week".
  const hasWeekColumn = top.some(
    (heading, place) =>
      spells(heading, 'week') && rows.some((cells) => /^\d+$/.test(cells[place] ?? '')),
  );
  return !hasHeader && !hasWeekColumn;
}

/** One week alone is a title, unless its games' headings name it. */
function isAcross(nights: NightColumns[], marks: Marks, hasSubheadings: boolean): boolean {
  if (nights.length === 1) return marks.filter((mark) => mark?.rest).length > 1;
  const isAlike = nights.every(({ week }) => !week === !nights[0]?.week);
  if (!isAlike || !hasSubheadings) return isAlike;
  // Two dates in a title stand over different headings, and two nights over the same.
  const [one, two] = nights.map(({ columns }) => columns.map(({ heading }) => heading));
  return one?.some((heading) => two?.includes(heading)) ?? false;
}

function areHeadings(cells: string[]): boolean {
  const filled = cells.filter(Boolean);
  const headings = filled.filter((cell) => {
    const said = scoreHeading(cell);
    if (said) return !said.absent && (!said.bare || (said.number ?? 0) <= 6) && cell !== '0';
    return knownHeadings([cell]) > 0 || isSumLabel(cell);
  });
  return headings.length > filled.length / 2;
}

/** A merged cell is saved in its first column, so a night reaches to the next cell of its row. */
function nightsOf(top: string[], marks: Marks, below: string[], width: number): NightColumns[] {
  const nights = new Map<string, NightColumns>();
  let night: NightColumns | undefined;
  let last: WeekMark | undefined;
  for (let place = 0; place < width; place++) {
    const mark = marks[place];
    if (mark) {
      const key = mark.week ?? mark.date ?? '';
      night = nights.get(key) ?? { week: mark.week, date: mark.date, columns: [] };
      nights.set(key, night);
      last = mark;
    } else if (top[place] && !continues(top[place], last, night)) night = undefined;
    const heading = (mark ? mark.rest : top[place]) || (below[place] ?? '');
    night?.columns.push({ place, heading });
  }
  return trimmed([...nights.values()]);
}

/** In "Wk 1 G1, G2, G3, Total" only the first heading names the week. */
function continues(
  cell = '',
  last: WeekMark | undefined,
  night: NightColumns | undefined,
): boolean {
  const isNew = !night?.columns.some(({ heading }) => heading === cell);
  return Boolean(last?.rest) && isNew && (scoreHeading(cell) !== undefined || isSumLabel(cell));
}

/** Nothing marks where the last night ends and the season's totals begin, but the others' width. */
function trimmed(nights: NightColumns[]): NightColumns[] {
  const widest = Math.max(...nights.slice(0, -1).map(({ columns }) => columns.length));
  if (widest > 0) nights.at(-1)?.columns.splice(widest);
  return nights;
}

/** The season's totals are of no one night, and nor is an average to the right of the weeks. */
function isAboutBowler(heading: string, isOnLeft: boolean): boolean {
  const [meaning = 'none'] = meaningsOf([heading]);
  if (!isOnLeft) return ABOUT_BOWLER.includes(meaning);
  const said = scoreHeading(heading);
  return meaning !== 'score' && !said?.total && !said?.series;
}
