export { scoreLine, type ScoredLine } from './bowling/line.ts';
export type { Ball, FoulRule, FrameToScore, Pin, PinGame } from './bowling/pin-game.ts';
export { candlepin } from './plugins/pins/candlepin/index.ts';
export { currentFrame } from './plugins/pins/current-frame/index.ts';
export { duckpin } from './plugins/pins/duckpin/index.ts';
export { fivePin } from './plugins/pins/five-pin/index.ts';
export { noTap } from './plugins/pins/no-tap/index.ts';
export { tenPin } from './plugins/pins/ten-pin/index.ts';
export { teamTotal } from './league/games/team-total.ts';
export {
  readRoster,
  readScores,
  readScoresWithColumns,
  type FileColumn,
  type Problem,
} from './league/files/library.ts';
export type { DateOrder, Meaning, RosterRow, ScoreRow } from './league/files/rows.ts';
export { handicap, type HandicapRule } from './league/seasons/handicap.ts';
export type {
  PlainLine,
  PlainSeason,
  PlainSide,
  PlainStanding,
  ScoredSeason,
} from './league/seasons/scoring/plain-season.ts';
export { scoreSeason } from './league/seasons/scoring/score-season.ts';
