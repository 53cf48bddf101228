import { phrase, str } from '../../../language/phrase.ts';
import type { FileReading, Problem, ScoreOptions } from '../rows.ts';
import { tidyCell } from '../sheet.ts';
import { problemAt, readEntries, type Entry } from '../table.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { madeUpName, quote, RowFault } from '../values.ts';
import { bowlerReader, isSubstitute, type Bowler } from './bowler.ts';
import { detailsReader, type Details } from './game-details.ts';
import { Nights, type Night } from './nights.ts';
import { gamesOf, type RowGame } from './row-games.ts';
import { namesBowlers } from './schema.ts';
import { completeEntries } from './written-once.ts';

/** What a row of the file says, apart from its games. */
export interface Line {
  entry: Entry;
  /** Its place among all the file's rows. */
  row: number;
  who: Bowler;
  night: Night;
  details: Details;
}

/** What is made of a file's games. Past scores need dates and no blinds, and a season the reverse. */
export interface Purpose<Row> {
  forSeason: boolean;
  rowOf: (line: Line, game: RowGame) => Row;
}

/** Reads the rows below a file's headers, and asks for what the file does not say. */
export async function readCells<Row>(
  all: Entry[],
  slicer: TimeSlicer,
  options: ScoreOptions,
  { forSeason, rowOf }: Purpose<Row>,
): Promise<Omit<FileReading<Row>, 'columns'>> {
  const entries = await completeEntries(all, slicer.stage(0, 0.25));
  const nights = new Nights(entries, options, forSeason);
  const whose = askWhose(entries);
  const bowler = tidyCell(options.bowler ?? '');
  const asked = [nights.asks, whose].filter((question) => question !== undefined);
  const answered = asked.filter((one) => (one === whose ? bowler : nights.hasFirstNight));
  if (answered.length < asked.length) {
    return { rows: [], problems: asked.filter((one) => !answered.includes(one)), answered };
  }
  if (whose) for (const entry of entries) entry.given = { ...entry.given, name: bowler };
  await slicer.stage(0.25, 0.35).each(entries, (entry) => nights.see(entry));

  const [detailsOf, bowlerOf] = [detailsReader(), bowlerReader()];
  let blinds = 0;
  let aboutSubs: Problem | undefined;
  const reading = await readEntries(entries, slicer.stage(0.35, 1), (entry, row) => {
    const details = detailsOf(entry);
    const games = gamesOf(entry, details.kind);
    const wanted = forSeason ? games : games.filter(({ status }) => status === 'bowled');
    if (wanted.length < games.length)
      blinds += games.filter((game) => isWrittenBlind(game, entry)).length;
    if (wanted.length === 0) return [];

    const who = bowlerOf(entry);
    if (!who.bowler && wanted.some(({ status }) => status === 'bowled')) {
      throw new RowFault(phrase('The bowler is missing.'));
    }
    const night = nights.of(entry);
    if (!night) return [];
    const line = { entry, row, who, night, details };
    const rows: Row[] = [];
    for (const game of wanted) {
      if (!game.subMark || options.subMarks === 'row-bowler' || isSubstitute(entry)) {
        rows.push(rowOf(line, game));
      } else if (options.subMarks) {
        const standIn = madeUpName(phrase(str`Substitute for ${who.bowler}`), options.language);
        rows.push(rowOf({ ...line, who: { bowler: standIn } }, game));
      } else aboutSubs ??= subQuestion(entry, game.subMark, who.bowler);
    }
    return rows;
  });
  const questions = [nights.question(), aboutSubs].filter((question) => question !== undefined);
  return {
    rows: reading.rows,
    problems: [...questions, ...reading.problems],
    ...(answered.length > 0 && { answered }),
    ...(blinds > 0 && { blinds }),
    ...(nights.lastWeek && { lastWeek: nights.lastWeek }),
  };
}

/** The question of whose the scores are, if neither a column nor a title says. */
function askWhose(entries: Entry[]): Problem | undefined {
  const [first] = entries;
  if (!first || entries.some(({ table, given }) => namesBowlers(table.columns) || given?.name)) {
    return undefined;
  }
  const message = phrase('No column says whose scores these are. Who bowled them?');
  return { line: first.table.line, message, code: 'whose' };
}

function isWrittenBlind({ status, number = 0 }: RowGame, { cells, table }: Entry): boolean {
  const { score, games } = table.columns;
  return status !== 'bowled' && Boolean(cells[score ?? games[number - 1]?.place ?? -1]);
}

function subQuestion(entry: Entry, cell: string, bowler: string): Problem {
  return problemAt(entry, {
    code: 'sub-marks',
    message: phrase(
      str`${quote(cell)} on the row of ${bowler} is marked as a substitute's score. Who bowled such scores?`,
    ),
  });
}
