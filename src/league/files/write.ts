import { phrase, type Wording } from '../../language/phrase.ts';
import { alphabetically } from '../problems.ts';
import { HEADINGS, kindWord, NO, YES } from './export-words.ts';
import { TimeSlicer } from './time-slicer.ts';
import type { FileFormat, RosterRow, WrittenFile } from './rows.ts';
import type { Cell, Table } from './sheet.ts';

/** A column of a file, and the field of a row that fills it. */
export type Column<Row> = Table['columns'][number] & { field: keyof Row };

type Fields<Row> = Partial<Record<keyof Row, string | number | boolean>>;

const PLAYER_COLUMNS: Column<RosterRow>[] = [
  { field: 'id', heading: HEADINGS.id, type: 'text', width: 8 },
  { field: 'firstName', heading: HEADINGS.firstName, type: 'text', width: 22 },
  { field: 'lastName', heading: HEADINGS.lastName, type: 'text', width: 22 },
];

const DETAIL_COLUMNS: Column<RosterRow>[] = [
  { field: 'memberNumber', heading: HEADINGS.memberNumber, type: 'text', width: 18 },
  { field: 'awardGroup', heading: HEADINGS.awardGroup, type: 'text', width: 16 },
];

const TEAM_COLUMNS: Column<RosterRow>[] = [
  { field: 'team', heading: HEADINGS.team, type: 'text', width: 32 },
  { field: 'rank', heading: HEADINGS.rank, type: 'number', width: 8 },
];

/** The players as a file that `readRoster` reads: a row for each team that a player is on. */
export function writePlayers(rows: RosterRow[], format: FileFormat): Promise<WrittenFile> {
  return write(
    phrase('Players'),
    [...PLAYER_COLUMNS, ...TEAM_COLUMNS, ...detailsIn(rows)],
    rows,
    format,
  );
}

/** The teams as a file that `readRoster` reads: the rows that have a team, team by team. */
export function writeTeams(rows: RosterRow[], format: FileFormat): Promise<WrittenFile> {
  const members = rows.filter(({ team }) => team);
  members.sort((a, b) => alphabetically(a.team ?? '', b.team ?? ''));
  return write(
    phrase('Teams'),
    [...TEAM_COLUMNS, ...PLAYER_COLUMNS, ...detailsIn(members)],
    members,
    format,
  );
}

/** A league that uses no member numbers or no award groups gets no column for them. */
function detailsIn(rows: RosterRow[]): Column<RosterRow>[] {
  return DETAIL_COLUMNS.filter(({ field }) => rows.some((row) => row[field]));
}

async function write<Row extends Fields<Row>>(
  name: Wording,
  columns: Column<Row>[],
  rows: Row[],
  format: FileFormat,
): Promise<WrittenFile> {
  const slicer = new TimeSlicer();
  const table: Table = { name, columns, rows: [] };
  await slicer.each(rows, (row) => table.rows.push(cellsOf(columns, row)));
  return format === 'csv'
    ? (await import('./csv/write.ts')).writeCsv(table, slicer)
    : (await import('./xlsx/write.ts')).writeXlsx(table);
}

/** A row's fields as its cells. */
export function cellsOf<Row extends Fields<Row>>(columns: Column<Row>[], row: Row): Cell[] {
  return columns.map(({ field }) => {
    const value: string | number | boolean | undefined = row[field];
    if (typeof value === 'boolean') return value ? YES : NO;
    return field === 'kind' && typeof value === 'string' ? kindWord(value) : (value ?? '');
  });
}
