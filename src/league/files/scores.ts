import { DateColumn } from './date-column.ts';
import { detailsOf, findKindColumn } from './game-details.ts';
import type { Columns } from './headings.ts';
import { readId } from './ids.ts';
import { knownKind } from './kinds.ts';
import { hasName, nameOf } from './names.ts';
import type { Pace } from './pace.ts';
import type { DateOrder, Reading, ScoreOptions, ScoreRow } from './rows.ts';
import { squash, type SheetRow } from './sheet.ts';
import {
  cellOf,
  isSumLabel,
  problemAt,
  readEntries,
  readFile,
  startsAsSum,
  type Entry,
} from './table.ts';
import { isBlank, quote, RowFault, wholeNumber, withoutGaps } from './values.ts';

/** No well-known game gives more, so a larger number is a slip or a series. */
const HIGHEST_SCORE = 450;

/** What a league sheet says of a game that was not bowled. */
const NOT_BOWLED = /^(a|abs|absente?|b|blind|dnb|dnp|v|vacant|bye)\.?$/i;

/** Reads past scores from CSV or xlsx. What is wrong comes back as problems. */
export function readScores(
  file: Uint8Array,
  options: ScoreOptions = {},
): Promise<Reading<ScoreRow>> {
  return readFile(file, options, lacking, (entries, pace) =>
    readGames(entries, pace, options.dateOrder),
  );
}

function lacking(columns: Columns, titles: SheetRow[]): string[] {
  const { id, firstName, lastName, date, score, games } = columns;
  const missing = {
    Bowler: !hasName(columns) && (id ?? firstName ?? lastName) === undefined,
    Date: date === undefined && !dateAbove(titles),
    Score: score === undefined && games.length === 0,
  };
  return Object.entries(missing).flatMap(([heading, isMissing]) => (isMissing ? [heading] : []));
}

/** The sheet of one night may give its date once, as "Date: ..." above the header. */
function dateAbove(titles: SheetRow[]): string | undefined {
  for (const { cells } of titles) {
    const filled = cells.filter(Boolean);
    const place = filled.findIndex((cell) => /^date ?(:|$)/i.test(cell));
    const date = filled[place]?.replace(/^date ?:? ?/i, '') || filled[place + 1];
    if (place >= 0 && date && /\d/.test(date)) return date;
  }
  return undefined;
}

function dateOf(entry: Entry): string {
  const { columns, titles } = entry.table;
  return columns.date === undefined ? (dateAbove(titles) ?? '') : cellOf(entry, 'date');
}

async function readGames(all: Entry[], pace: Pace, order?: DateOrder): Promise<Reading<ScoreRow>> {
  const dates = new DateColumn(order);
  const entries: Entry[] = [];
  await pace.stage(0, 0.3).each(all, (entry) => {
    if (isSum(entry)) return;
    entries.push(entry);
    dates.see(entry, dateOf(entry));
  });
  for (const table of new Set(entries.map(({ table }) => table)))
    table.columns.kind ??= findKindColumn(table);
  const reading = await readEntries(entries, pace.stage(0.3, 1), (entry) => readLine(entry, dates));
  const question = dates.question();
  if (question) reading.problems.unshift(problemAt(question.entry, question.problem));
  return reading;
}

function isSum(entry: Entry): boolean {
  if (/\d/.test(cellOf(entry, 'date')) && cellOf(entry, 'id')) return false;
  const name =
    cellOf(entry, 'name') || `${cellOf(entry, 'firstName')} ${cellOf(entry, 'lastName')}`.trim();
  if (isSumLabel(name) || squash(name) === 'handicap') return true;
  const date = cellOf(entry, 'date');
  // "Average Joe" is a bowler as long as he has a date, on his row or above the header.
  return name ? isSumLabel(date) || (!dateOf(entry) && startsAsSum(entry)) : startsAsSum(entry);
}

function readLine(entry: Entry, dates: DateColumn): ScoreRow[] {
  const details = detailsOf(entry);
  const scores = scoresOf(entry, details.kind);
  if (scores.length === 0) return [];
  const idCell = cellOf(entry, 'id');
  const id = isBlank(idCell) ? undefined : readId(idCell);
  const { firstName, lastName } = nameOf(entry);
  const bowler = `${firstName} ${lastName}`.trim() || id;
  if (!bowler) throw new RowFault('The bowler is missing.');
  const when = dates.read(entry, dateOf(entry));
  if (!when) return [];
  const time = details.time ?? when.time;
  return scores.map(({ score, gameNumber }) =>
    withoutGaps({
      line: entry.line,
      bowler,
      date: when.date,
      score,
      id,
      ...details,
      time,
      gameNumber: details.team ? gameNumber : undefined,
    }),
  );
}

/** Beside Game 1 and Game 2, a Score or Total column is the series, and is passed over. */
function scoresOf(
  entry: Entry,
  kind: string | undefined,
): Pick<ScoreRow, 'score' | 'gameNumber'>[] {
  const { columns, header } = entry.table;
  const highest = kind && !knownKind(kind) ? Infinity : HIGHEST_SCORE;
  if (columns.games.length === 0) {
    const score = readScore('The score', cellOf(entry, 'score'), highest);
    return [
      { score, gameNumber: wholeNumber(cellOf(entry, 'gameNumber').replace(/^(game|g|#) ?/i, '')) },
    ];
  }
  return columns.games.flatMap((place, index) => {
    const cell = entry.cells[place] ?? '';
    if (isBlank(cell) || NOT_BOWLED.test(cell)) return [];
    const score = readScore(`Under ${quote(header.cells[place] ?? '')}, the score`, cell, highest);
    return [{ score, gameNumber: index + 1 }];
  });
}

function readScore(subject: string, cell: string, highest: number): number {
  if (!cell) throw new RowFault('The score is missing.');
  const score = wholeNumber(cell);
  if (score === undefined)
    throw new RowFault(`${subject} ${quote(cell)} is not a whole number of 0 or more.`);
  if (score > highest) throw new RowFault(`${subject} ${score} is more than one game can give.`);
  return score;
}
