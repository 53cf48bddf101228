import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { NO, YES } from '../../files/export-words.ts';
import type { FileFormat, WrittenFile } from '../../files/rows.ts';
import type { Table } from '../../files/sheet.ts';
import { tableOf, type TableColumn } from '../../files/table-of.ts';
import { TimeSlicer } from '../../files/time-slicer.ts';
import { upTo } from '../../lists.ts';
import type { BowlingEvent, StoredEntry } from '../event.ts';
import { laneIn } from '../lanes.ts';
import { finalPlaces, type FinalPlace } from '../places.ts';
import { allStandings, type EventProgress } from '../progress.ts';
import type { Standing } from '../ranking.ts';
import { inLaneOrder, PAPER_TITLES, TOTAL_TITLES, type Paper } from './papers.ts';

/** One of an event's papers as a spreadsheet, with a row for each entry. */
export async function exportPaper(
  progress: EventProgress,
  paper: Paper,
  format: FileFormat,
): Promise<WrittenFile> {
  const table = TABLES[paper](progress);
  return format === 'csv'
    ? (await import('../../files/csv/write.ts')).writeCsv(table, new TimeSlicer())
    : (await import('../../files/xlsx/write.ts')).writeXlsx(table);
}

const TABLES: Record<Paper, (progress: EventProgress) => Table> = {
  'lane-draw': laneDrawTable,
  leaderboard: leaderboardTable,
  'final-places': placesTable,
};

/** It can be imported as a sign-up sheet. */
function laneDrawTable(progress: EventProgress): Table {
  const { event } = progress;
  const laterGames = event.move > 0 ? upTo(event.games).slice(1) : [];
  return tableOf<StoredEntry>(PAPER_TITLES['lane-draw'], inLaneOrder(progress), [
    ...when<StoredEntry>(event.squads.length > 0, [
      phrase('Squad'),
      'text',
      ({ squad }) => event.squads[squad],
    ]),
    [phrase('Lane'), 'number', ({ lane }) => lane],
    ...entryColumns(progress, (entry: StoredEntry) => entry),
    ...laterGames.map((game): TableColumn<StoredEntry> => [
      phrase(str`Lane in game ${game}`),
      'number',
      (entry) => laneIn(event, entry, game),
    ]),
  ]);
}

function leaderboardTable(progress: EventProgress): Table {
  const { event } = progress;
  const rows = allStandings(progress);
  const attempts = Math.max(0, ...rows.map(({ rollOffs }) => rollOffs.length));
  return tableOf<Standing>(PAPER_TITLES.leaderboard, rows, [
    [
      phrase('Place'),
      'number',
      ({ place, entry }) =>
        entry.status === 'in'
          ? place
          : phrase('Withdrawn', { id: 'entry-withdrawn', desc: 'An entry that left an event' }),
    ],
    ...entryColumns(progress, ({ entry }: Standing) => entry),
    ...seriesColumns(event, (row: Standing) => row),
    ...upTo(attempts).map((attempt): TableColumn<Standing> => [
      phrase(str`Roll-off ${attempt}`),
      'number',
      ({ rollOffs }) => rollOffs[attempt - 1],
    ]),
    ...when<Standing>(Boolean(event.cut), [
      phrase('Makes the cut'),
      'text',
      (row) => (row.makesCut ? YES : NO),
    ]),
  ]);
}

function placesTable(progress: EventProgress): Table {
  const { event, divisions } = progress;
  return tableOf<FinalPlace>(PAPER_TITLES['final-places'], divisions.flatMap(finalPlaces), [
    [phrase('Place'), 'number', ({ place }) => place],
    ...entryColumns(progress, ({ standing }: FinalPlace) => standing.entry),
    ...when<FinalPlace>(Boolean(event.finals), [
      phrase('Place in qualifying'),
      'number',
      ({ standing }) => standing.place,
    ]),
    ...seriesColumns(event, ({ standing }: FinalPlace) => standing),
  ]);
}

function entryColumns<Row>(
  { event, entries }: EventProgress,
  entryOf: (row: Row) => StoredEntry,
): TableColumn<Row>[] {
  const { entrySize, divisions } = event;
  const hasAverages = entries.some(({ bowlers }) =>
    bowlers.some((one) => one.average !== undefined),
  );
  return [
    ...when<Row>(divisions.length > 0, [
      phrase('Division'),
      'text',
      (row) => divisions[entryOf(row).division],
    ]),
    ...when<Row>(
      entries.some(({ name }) => name),
      [phrase('Team'), 'text', (row) => entryOf(row).name],
    ),
    ...upTo(entrySize).flatMap((number): TableColumn<Row>[] => [
      [
        entrySize > 1 ? phrase(str`Bowler ${number}`) : phrase('Bowler'),
        'text',
        (row) => entryOf(row).bowlers.map(fullName)[number - 1],
      ],
      ...when<Row>(hasAverages, [
        entrySize > 1 ? phrase(str`Average ${number}`) : phrase('Average'),
        'number',
        (row) => entryOf(row).bowlers[number - 1]?.average,
      ]),
    ]),
  ];
}

function seriesColumns<Row>(
  { games, rankedBy }: BowlingEvent,
  seriesOf: (row: Row) => Standing,
): TableColumn<Row>[] {
  const sum = (row: Row, field: 'scratch' | 'total'): number | undefined =>
    seriesOf(row).played > 0 ? seriesOf(row)[field] : undefined;
  return [
    ...when<Row>(rankedBy === 'handicap', [
      phrase('Handicap a game'),
      'number',
      (row) => seriesOf(row).handicap,
    ]),
    ...upTo(games).map((game): TableColumn<Row> => [
      phrase(str`Game ${game}`),
      'number',
      (row) => {
        const bowled = seriesOf(row).games[game - 1];
        return bowled?.scores.every((score) => score === null) ? phrase('Missed') : bowled?.scratch;
      },
    ]),
    ...when<Row>(rankedBy !== 'scratch', [
      phrase('Scratch'),
      'number',
      (row) => sum(row, 'scratch'),
    ]),
    [TOTAL_TITLES[rankedBy], 'number', (row) => sum(row, 'total')],
  ];
}

function when<Row>(isWanted: boolean, column: TableColumn<Row>): TableColumn<Row>[] {
  return isWanted ? [column] : [];
}
