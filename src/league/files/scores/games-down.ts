// Reads a sheet that has a block for each bowler, with a column a week and a row a game:
//
//   Name    Ann Lee
//   Week    1    2
//   Game 1  151  140

import { HEADER_ROWS, spells } from '../headings.ts';
import { scoreHeading } from '../score-headings.ts';
import type { Notes, SheetRow } from '../sheet.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { wholeNumber } from '../values.ts';
import { isBlind } from './blinds.ts';
import { couldBeName, loneName, notesIn } from './notes.ts';
import { ADDED, isFilled, PlainTable } from './plain-table.ts';
import { marksIn, namesGame, type WeekMark } from './week-marks.ts';

type Marks = (WeekMark | undefined)[];

interface Block {
  notes: Notes;
  /** A name with no label, which may be only a title. */
  bareName?: string;
  /** Whether it gives a name itself, or only follows a block that does. */
  isNamed?: boolean;
  /** Whether a title says that its figures are totals, or include handicap. */
  isDerived?: boolean;
  marks: Marks;
  /** The labelled rows that have a figure for each week. */
  rows: SheetRow[];
  /** Labels with one value for the whole block, such as a member number. */
  facts: [label: string, value: string][];
}

const DERIVED =
  /^(team totals?|total (de l'|d')?[eé]quipe|(with|incl\S*|plus|avec) (handicap|hdcp|hcp)|(handicap|hdcp) (games|scores))\W*$/i;
const FACT =
  /^(entering|book|member|usbc|ctf|team ?(#|n)|kind|moy\S* (de )?d[eé]part|n\S* (de )?membre|n\S* (d')?[eé]quipe)/i;

/** The sheet as a plain table, or nothing if it is not laid out in this way. */
export async function fromGamesDown(
  rows: SheetRow[],
  slicer: TimeSlicer,
): Promise<SheetRow[] | undefined> {
  const label = labelColumn(rows.slice(0, HEADER_ROWS));
  if (label === undefined) return undefined;
  const blocks = await blocksOf(stacked(rows, label), label, slicer);
  const names = new Set(
    blocks.map(({ notes, bareName }) => notes.name ?? bareName).filter(Boolean),
  );
  const table = new PlainTable();
  const seen = new Set<string>();
  await slicer.each(blocks, (block) => {
    const name = block.notes.name ?? (names.size > 1 ? block.bareName : undefined);
    const game = block.rows.map(({ cells }) => cells[label] ?? '').find(isGameLabel);
    const mark = block.marks.find(Boolean);
    const key = [name, game, mark?.week, mark?.date].join();
    // A block that has the same games again, under no name of its own, is someone else's.
    addBlock(table, block, label, seen.has(key) && !block.isNamed ? undefined : name);
    seen.add(key);
  });
  return table.finish(blocks[0]?.rows[0]?.line ?? 1);
}

/** The rows with blocks that stand side by side put one under another. */
function stacked(rows: SheetRow[], label: number): SheetRow[] {
  const { cells = [] } = rows.find((row) => namesGame(row.cells[label] ?? '')) ?? {};
  const starts = cells.flatMap((cell, place) =>
    /\p{L}/u.test(cell) && cell === cells[label] ? place - label : [],
  );
  if (starts.length < 2) return rows;
  return starts.flatMap((start, index) =>
    rows.map(({ line, cells: all }) => ({ line, cells: all.slice(start, starts[index + 1]) })),
  );
}

/** The column in which a game's label stands, with figures under the nights named above it. */
function labelColumn(top: SheetRow[]): number | undefined {
  const left = Math.min(...top.filter(isWide).map(({ cells }) => cells.findIndex(Boolean)));
  let marks: Marks = [];
  for (const { cells } of top) {
    const label = cells[left] ?? '';
    if (isGameLabel(label) && !scoreHeading(label)?.bare) {
      const under = cells.filter((cell, place) => cell && marks[place]);
      const figures = under.filter((cell) => wholeNumber(cell) !== undefined || isBlind(cell));
      if (figures.length > under.length / 2) return left;
    } else if (/^(1st|first|1[eè]?re|premi[eè]re)$/i.test(label) && marks.some(Boolean))
      return left;
    marks = nightsIn(cells, left) ?? marks;
  }
  return undefined;
}

function isWide({ cells }: SheetRow): boolean {
  return cells.filter(Boolean).length > 1;
}

function isGameLabel(label: string): boolean {
  return namesGame(label) || /^(score|scratch|pointage)$/i.test(label);
}

/** A row's nights, if it is a row of them. Columns of totals may stand beside them. */
function nightsIn(cells: string[], label: number): Marks | undefined {
  const marks = marksIn(cells).map((mark, place) =>
    place > label && !mark?.rest ? mark : undefined,
  );
  const found = marks.filter(Boolean).length;
  const first = cells[label] ?? '';
  const isLabelled = spells(first, 'week') || spells(first, 'date');
  const isAlone = !first && marks[label + 1]?.week;
  return found > (isLabelled || isAlone ? 0 : 1) ? marks : undefined;
}

/** A block keeps the name, the team and the nights of the one above, until it gives its own. */
async function blocksOf(rows: SheetRow[], label: number, slicer: TimeSlicer): Promise<Block[]> {
  const blocks: Block[] = [];
  let block: Block = { notes: {}, marks: [], rows: [], facts: [] };
  let hasOwnMarks = false;
  const hasGames = (): boolean => block.rows.some(({ cells }) => isGameLabel(cells[label] ?? ''));
  const begin = (): void => {
    if (!hasGames()) return;
    if (!block.isDerived) blocks.push(block);
    block = { ...block, rows: [], isNamed: false, isDerived: false };
    hasOwnMarks = false;
  };
  const name = (notes: Notes, bareName = block.bareName): void => {
    begin();
    const isAnother = notes.name !== undefined || bareName !== block.bareName;
    // A fact may stand above the name, so only those of a finished block are dropped.
    const facts = block.facts.filter((fact) => !isAnother || !blocks.at(-1)?.facts.includes(fact));
    const inherited = isAnother && !block.isNamed ? { team: block.notes.team } : block.notes;
    const isNamed = isAnother || block.isNamed;
    block = { ...block, bareName, facts, isNamed, notes: { ...inherited, ...notes } };
  };

  await slicer.each(rows, (row) => {
    const { cells } = row;
    const first = cells[label] ?? '';
    if (!isWide(row) && (DERIVED.test(first) || /^(scratch|sans handicap)/i.test(first))) {
      begin();
      block.isDerived = DERIVED.test(first);
      return;
    }
    if (isGameLabel(first)) {
      if (block.rows.some((other) => other.cells[label] === first)) begin();
      block.rows.push(row);
      return;
    }
    const marks = nightsIn(cells, label);
    const { name: written, team } = marks ? notesIn({ ...row, cells: [first] }) : notesIn(row);
    const bare = marks ? couldBeName(first) && first : loneName(row);
    if (written ?? team) name({ ...(written && { name: written }), ...(team && { team }) });
    else if (bare) name({}, bare);

    if (marks) {
      begin();
      block.marks = hasOwnMarks ? together(block.marks, marks) : marks;
      hasOwnMarks = true;
    } else if (isFact(first) && cells[label + 1]) {
      begin();
      block.facts = [
        ...block.facts.filter(([old]) => old !== first),
        [first, cells[label + 1] ?? ''],
      ];
    } else if (first && !written && !team && !bare && block.marks.length > 0) block.rows.push(row);
  });
  begin();
  return blocks;
}

function isFact(label: string): boolean {
  return FACT.test(label) || spells(label, 'id');
}

/** A row of week numbers and a row of dates name the same nights. */
function together(upper: Marks, lower: Marks): Marks {
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, place) => {
    const [above, below] = [upper[place], lower[place]];
    return above && below ? { ...above, ...below } : (above ?? below);
  });
}

function addBlock(table: PlainTable, block: Block, label: number, name?: string): void {
  const { notes, marks, rows } = block;
  const facts = [[ADDED.bowler, name], [ADDED.team, notes.team], ...block.facts].filter(
    ([, cell]) => cell,
  );
  const labels = rows.map(({ cells }) => cells[label] ?? '');
  const places = table.columnsFor([...facts.map(([heading = '']) => heading), ...labels]);
  const games = rows.filter(({ cells }) => isGameLabel(cells[label] ?? ''));
  for (const [column, mark] of marks.entries()) {
    const first = games.find(({ cells }) => isFilled(cells[column]));
    if (!mark || !first) continue;
    const values = [...facts.map(([, cell]) => cell), ...rows.map(({ cells }) => cells[column])];
    const cells = places.map((place, index) => [place, values[index] ?? ''] as const);
    table.add({ line: first.line, week: mark.week, date: mark.date, cells });
  }
}
