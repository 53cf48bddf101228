import { CELL_MEANINGS, SCORE_MEANINGS } from '../columns.ts';
import type { FileReading, ScoreCell, ScoreOptions, ScoreRow } from '../rows.ts';
import { cellOf, readFile } from '../table.ts';
import { isBlank, withoutGaps } from '../values.ts';
import { readCells, type Line } from './cells.ts';
import type { RowGame } from './row-games.ts';
import { scoreSchema } from './schema.ts';
import { numbered, scoreCellOf } from './season-cells.ts';

/** Reads past scores from CSV or xlsx. What is wrong comes back as problems. */
export function readScoreRows(
  file: Uint8Array,
  options: ScoreOptions = {},
): Promise<FileReading<ScoreRow>> {
  return readFile(file, options, scoreSchema(SCORE_MEANINGS), (entries, slicer) =>
    readCells(entries, slicer, options, { forSeason: false, rowOf: scoreRowOf }),
  );
}

/** Reads every game's box of a league's file, blinds included. Week numbers need no dates here. */
export async function readScoreCells(
  file: Uint8Array,
  options: ScoreOptions = {},
): Promise<FileReading<ScoreCell>> {
  const schema = scoreSchema(CELL_MEANINGS);
  const reading = await readFile(file, options, schema, (entries, slicer) =>
    readCells(entries, slicer, options, { forSeason: true, rowOf: scoreCellOf }),
  );
  return { ...reading, rows: numbered(reading.rows) };
}

/** Only games that were bowled, and that have a date, come here. */
function scoreRowOf({ entry, who, night, details }: Line, game: RowGame): ScoreRow {
  const gameKey = cellOf(entry, 'gameKey');
  return withoutGaps({
    line: entry.line,
    bowler: who.bowler,
    date: night.date ?? '',
    score: game.score ?? 0,
    id: who.id,
    memberNumber: who.memberNumber,
    time: details.time ?? night.time,
    kind: details.kind,
    frames: details.frames,
    team: details.team,
    teamNumber: details.teamNumber,
    random: details.random,
    gameKey: isBlank(gameKey) ? undefined : gameKey,
    gameNumber: (details.team ?? details.teamNumber) === undefined ? undefined : game.number,
  });
}
