export { scoreLine, type ScoredLine } from './bowling/line.ts';
export type { Ball, FoulRule, FrameToScore, Pin, PinGame } from './bowling/pin-game.ts';
export { fivePin } from './plugins/pins/five-pin/index.ts';
export { tenPin } from './plugins/pins/ten-pin/index.ts';
export { teamTotal } from './league/team-total.ts';
export { readRoster } from './league/files/roster.ts';
export type { DateOrder, Problem, RosterRow, ScoreRow } from './league/files/rows.ts';
export { readScores } from './league/files/scores.ts';
export { handicap, type HandicapRule } from './league/season/handicap.ts';
