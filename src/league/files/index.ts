export { CELL_MEANINGS, SCORE_MEANINGS } from './columns.ts';
export { LARGEST_FILE } from './limits.ts';
export { readRosterByLine } from './roster.ts';
export type * from './rows.ts';
export { readScoreCells, readScoreRows } from './scores/read.ts';
export { writeGames } from './write-games.ts';
export { writePlayers, writeTeams } from './write.ts';
