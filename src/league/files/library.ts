// The readers as the library offers them: all that they say is in English, and a plain string.
import { inEnglish, type Wording } from '../../language/phrase.ts';
import { withIds } from './import/roster-ids.ts';
import { readRosterByLine } from './roster.ts';
import type * as rows from './rows.ts';
import { readScoreRows } from './scores/read.ts';
import { withoutGaps } from './values.ts';

/** Something wrong in a file. A row with a problem is left out of the rows. */
export type Problem = rows.Problem<string>;

/** One column of a file, and how it was read. */
export type FileColumn = Omit<rows.FileColumn<string>, 'shownAs'>;

type Reading<Row> = rows.Reading<Row, string>;

/** Reads players and their teams from CSV or xlsx. What is wrong comes back as problems. */
export async function readRoster(
  file: Uint8Array,
  options: Omit<rows.ReadOptions, 'language'> = {},
): Promise<Reading<Omit<rows.RosterRow, 'line'>>> {
  const reading = await readRosterByLine(file, options);
  const identified: rows.Reading<rows.RosterRow> = withIds(reading.rows);
  for (const row of identified.rows) delete row.line;
  const problems = [...reading.problems, ...identified.problems];
  return { rows: identified.rows, problems: problems.map(problemInEnglish) };
}

/** Reads past scores from CSV or xlsx. What is wrong comes back as problems. */
export async function readScores(
  file: Uint8Array,
  options: Omit<rows.ScoreOptions, 'language'> = {},
): Promise<Reading<rows.ScoreRow>> {
  const reading = await readScoresWithColumns(file, options);
  return { rows: reading.rows, problems: reading.problems };
}

/** As `readScores`, with the file's columns, for a preview. */
export async function readScoresWithColumns(
  file: Uint8Array,
  options: Omit<rows.ScoreOptions, 'language'> = {},
): Promise<Omit<rows.FileReading<rows.ScoreRow, string>, 'columns'> & { columns: FileColumn[] }> {
  const reading = await readScoreRows(file, options);
  return withoutGaps({
    ...reading,
    problems: reading.problems.map(problemInEnglish),
    columns: reading.columns.map(columnInEnglish),
    answered: reading.answered?.map(problemInEnglish),
  });
}

function problemInEnglish(problem: rows.Problem): Problem {
  return { ...problem, message: english(problem.message) };
}

function columnInEnglish({
  heading,
  samples,
  meaning,
  reason,
  doubt,
}: rows.FileColumn): FileColumn {
  return withoutGaps({
    heading,
    samples,
    meaning,
    reason: reason && english(reason),
    doubt: doubt && english(doubt),
  });
}

/** Dates and numbers are written alike on every machine. */
function english(wording: Wording): string {
  return inEnglish(wording, 'en-GB');
}
