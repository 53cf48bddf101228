import * as v from 'valibot';
import type { GameRecord } from './game-record.ts';
import { scaledScore, teamTotal } from './team-total.ts';

/** One player's or one team's result in one game, as lists show it. */
export interface Result extends Pick<
  GameRecord,
  'date' | 'time' | 'instant' | 'kind' | 'frames' | 'random'
> {
  gameKey: string;
  /** A player's total as bowled; a team's total, scaled to ten frames and four places. */
  score: number;
  /** The score that rankings compare: always as for ten frames. */
  scaled: number;
  /** For a team, its members' totals as bowled. */
  scores?: number[];
  /** For a player who bowled for a team, its name on the day. */
  team?: string;
  /** False for an imported score. */
  hasBalls: boolean;
}

/** The shape of a result in the history index. */
export const resultSchema: v.GenericSchema<Result> = v.object({
  gameKey: v.string(),
  date: v.string(),
  time: v.optional(v.string()),
  instant: v.optional(v.number()),
  kind: v.string(),
  frames: v.number(),
  random: v.boolean(),
  score: v.number(),
  scaled: v.number(),
  scores: v.optional(v.array(v.number())),
  team: v.optional(v.string()),
  hasBalls: v.boolean(),
});

/** Whose results they are: `players/KEY` or `teams/KEY`. */
export type Owner = `${'players' | 'teams'}/${string}`;

/** What a game adds to the histories of its players and its team. */
export function resultsOf(gameKey: string, game: GameRecord): [Owner, Result][] {
  const { date, time, instant, kind, frames, random, team, lines } = game;
  const when = { date, ...(time && { time }), ...(instant !== undefined && { instant }) };
  const hasBalls = lines.some((line) => line.balls !== undefined);
  const shared = { gameKey, ...when, kind, frames, random, hasBalls };

  const results: [Owner, Result][] = [];
  for (const { playerKey, total, forTeam } of lines) {
    if (!playerKey) continue;
    const result: Result = { ...shared, score: total, scaled: scaledScore(total, frames) };
    if (forTeam && team) result.team = team.name;
    results.push([`players/${playerKey}`, result]);
  }
  const scores = lines.filter((line) => line.forTeam).map((line) => line.total);
  if (team && scores.length > 0) {
    const score = teamTotal(scores, { frames });
    results.push([`teams/${team.key}`, { ...shared, score, scaled: score, scores }]);
  }
  return results;
}

type Dated = Pick<Result, 'date' | 'time' | 'instant' | 'gameKey'>;

/** Orders games as they were bowled. The keys of one import follow its lines. */
export function earliestFirst(a: Dated, b: Dated): number {
  return (
    compare(a.date, b.date) ||
    compare(a.time ?? '', b.time ?? '') ||
    compare(a.instant ?? 0, b.instant ?? 0) ||
    compare(a.gameKey, b.gameKey)
  );
}

/** Orders results for a ranking: the highest first, and of equal ones the earlier. */
export function bestFirst(a: Result, b: Result): number {
  return b.scaled - a.scaled || earliestFirst(a, b);
}

/** One owner's best result in each kind of game. */
export function bestOfEachKind(results: readonly Result[]): Result[] {
  const best = new Map<string, Result>();
  for (const result of results) {
    const rival = best.get(result.kind);
    if (!rival || bestFirst(result, rival) < 0) best.set(result.kind, result);
  }
  return [...best.values()];
}

function compare<Value>(a: Value, b: Value): number {
  return a < b ? -1 : Number(a > b);
}
