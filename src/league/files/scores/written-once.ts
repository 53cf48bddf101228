// Gives each row what its sheet wrote only once: in a title, between the rows, or on a row above.

import type { SingleMeaning } from '../columns.ts';
import type { Notes } from '../sheet.ts';
import { cellOf, startsAsSum, type Entry, type FoundTable } from '../table.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { isBlank } from '../values.ts';
import { loneName, notesAbove, notesIn, onlyNotes, splitWeek, weekIn } from './notes.ts';
import { namesBowlers } from './schema.ts';
import { sumFinder } from './sums.ts';

type Fields = readonly SingleMeaning[];

const BOWLER: Fields = ['name', 'firstName', 'lastName', 'id', 'memberNumber'];
const TEAM: Fields = ['team', 'teamNumber'];
const NIGHT_AND_GAME: Fields = ['week', 'date', 'gameNumber'];

const LABELLED =
  /^(week|wk|date|name|bowler|player|team|sem(aine)?|nom|joueur|quilleur|[eé]quipe)\b/i;

/** With fewer of a column's cells empty than this, an empty one was forgotten. */
const LEAST_SHARE_EMPTY = 1 / 4;

/** The rows that may hold scores, each with what applies to it. Titles and sums are left out. */
export async function completeEntries(all: Entry[], slicer: TimeSlicer): Promise<Entry[]> {
  const tables = new Map<FoundTable, Entry[]>();
  for (const entry of all) {
    if (!tables.has(entry.table)) tables.set(entry.table, []);
    tables.get(entry.table)?.push(entry);
  }
  const complete: Entry[][] = [];
  for (const [table, rows] of tables) {
    const stage = slicer.stage(complete.length / tables.size, (complete.length + 1) / tables.size);
    const entries = await underNotes(table, rows, stage);
    // An export leaves a cell empty only where there is nothing to say.
    if (table.columns.gameKey === undefined) carryDown(table, entries);
    complete.push(entries);
  }
  return complete.flat();
}

async function underNotes(table: FoundTable, rows: Entry[], slicer: TimeSlicer): Promise<Entry[]> {
  let notes = notesFor(table, rows);
  const lastTitle = table.titles.map(loneName).findLast(Boolean);
  // One name above a table may be any title. More of them between its rows are bowlers.
  const hasNameRows =
    !namesBowlers(table.columns) && !notes.name && lastTitle && rows.some(loneName);
  if (hasNameRows) notes.name = lastTitle;

  const isSum = sumFinder();
  const entries: Entry[] = [];
  let areUsed = false;
  await slicer.each(rows, (entry) => {
    const name = hasNameRows && loneName(entry);
    const said = name ? { name } : notesBetweenRows(entry);
    if (said) {
      // A new week has a new date, and a new date a new week, whether or not both are written.
      const isNewNight = (said.week ?? said.date) !== undefined;
      if (isNewNight && areUsed) notes = { name: notes.name, team: notes.team };
      if (isNewNight) areUsed = false;
      notes = { ...notes, ...said };
      return;
    }
    areUsed = true;
    notes = withoutWritten(notes, entry);
    // A name from a title would make a row of totals look like a bowler's.
    entry.given = notes.name ? { ...notes, name: '' } : notes;
    if (isSum(entry)) return;
    entry.given = notes;
    entries.push(entry);
  });
  return entries;
}

/** A title never stands in for a column, and its one date cannot be that of several weeks. */
function notesFor(table: FoundTable, rows: Entry[]): Notes {
  const { columns } = table;
  const { week, date, name, team } = notesAbove(table);
  const weeks = [...new Set(rows.map((entry) => cellOf(entry, 'week')))].filter(weekIn);
  return {
    week: columns.week === undefined ? week : undefined,
    date: columns.date === undefined && weeks.length <= 1 ? date : undefined,
    name: namesBowlers(columns) ? undefined : name,
    team: columns.team === undefined ? team : undefined,
  };
}

/** What a row such as "Week 2 - Position round" or "Team: Owls" says of those below it. */
function notesBetweenRows(entry: Entry): Notes | undefined {
  if (hasScores(entry)) return LABELLED.test(entry.cells[0] ?? '') ? onlyNotes(entry) : undefined;
  const [only = '', ...others] = entry.cells.filter(Boolean);
  const week = others.length === 0 && splitWeek(only)?.week;
  return onlyNotes(entry) ?? (week ? { ...notesIn(entry), week: String(week) } : undefined);
}

/** A note lasts until a row says something else in that column. */
function withoutWritten(notes: Notes, entry: Entry): Notes {
  const fields = ['week', 'date', 'name', 'team'] as const;
  const ended = fields.find((field) => notes[field] && ownCell(entry, field));
  return ended ? withoutWritten({ ...notes, [ended]: undefined }, entry) : notes;
}

function carryDown({ columns }: FoundTable, entries: Entry[]): void {
  const isOneGameARow = columns.score !== undefined;
  // A row with nothing but figures may be a total, unless each game has a row of its own.
  const saysWhich = (entry: Entry): boolean =>
    isOneGameARow || [...BOWLER, ...NIGHT_AND_GAME].some((field) => ownCell(entry, field));
  const same = (fields: Fields, a: Entry, b: Entry): boolean =>
    fields.every((field) => cellOf(a, field) === cellOf(b, field));

  carry(['week'], entries, (entry, above) => {
    return saysWhich(entry) && (!ownCell(entry, 'date') || same(['date'], entry, above));
  });
  carry(['date'], entries, (entry, above) => saysWhich(entry) && same(['week'], entry, above));
  carry(TEAM, entries, saysWhich);
  const series = seriesRows(entries, columns.score);
  carry(BOWLER, entries, (entry, above) => {
    if (!saysWhich(entry) || startsAsSum(entry) || series.has(entry)) return false;
    const isOneRowAGame = isOneGameARow && columns.gameNumber === undefined;
    return isOneRowAGame || !hasScores(above) || !same(NIGHT_AND_GAME, entry, above);
  });
}

/** Where each game has a row, the nameless rows that add up those above them. */
function seriesRows(entries: Entry[], place: number | undefined): Set<Entry> {
  const found = new Set<Entry>();
  if (place === undefined) return found;
  let [games, pins] = [0, 0];
  for (const entry of entries) {
    const score = Number(entry.cells[place]);
    if (BOWLER.some((field) => ownCell(entry, field))) [games, pins] = [0, 0];
    if (games > 1 && score === pins && !ownCell(entry, 'gameNumber')) {
      found.add(entry);
      [games, pins] = [0, 0];
    } else [games, pins] = [games + 1, pins + score];
  }
  return found;
}

/** Fills the empty cells of some columns from above, if the sheet leaves repeats out of them. */
function carry(
  all: Fields,
  entries: Entry[],
  follows: (entry: Entry, above: Entry) => boolean,
): void {
  const fields = all.filter((field) => entries[0]?.table.columns[field] !== undefined);
  if (fields.length === 0) return;
  const written = (entry: Entry): string =>
    fields.reduce((cells, field) => cells + ownCell(entry, field), '');
  let empty = 0;
  let last = '';
  for (const entry of entries) {
    const own = written(entry);
    if (own && own === last) return;
    if (!own) empty++;
    last = own;
  }
  if (empty < entries.length * LEAST_SHARE_EMPTY) return;

  let above: Entry | undefined;
  for (const entry of entries) {
    if (above && !fields.some((field) => cellOf(entry, field))) {
      if (!follows(entry, above)) continue;
      entry.given = { ...entry.given };
      for (const field of fields) entry.given[field] = cellOf(above, field);
    }
    above = entry;
  }
}

function ownCell({ cells, table }: Entry, field: SingleMeaning): string {
  const place = table.columns[field];
  return place === undefined ? '' : (cells[place] ?? '');
}

function hasScores({ cells, table }: Entry): boolean {
  const { score, games } = table.columns;
  if (score !== undefined) return !isBlank(cells[score] ?? '');
  return games.some(({ place }) => !isBlank(cells[place] ?? ''));
}
