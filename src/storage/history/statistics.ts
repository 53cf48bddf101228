import { countLine, type CountedLine } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { rivalries, type Rivalry } from '../../league/history/form.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { unpackBalls } from '../../league/games/packed-balls.ts';
import type { Player } from '../../league/roster/player.ts';
import type { Result } from '../../league/history/results.ts';
import { ballStatistics, type BallStatistics } from '../../league/history/statistics.ts';
import type { Summary } from '../../league/history/summary.ts';
import { findGames, historyIn } from './history-source.ts';
import { summariesIn } from './profiles.ts';
import { read } from '../db/index.ts';
import { players } from '../roster/index.ts';

/** Statistics open with this many of a player's latest games, as a list opens with a page. */
const RECENT_GAMES = 50;

/** Only this many of a player's latest games are opened, which is years of league nights. */
export const MOST_GAMES_STUDIED = 500;

/** What a player's sheets tell, beyond their scores. */
export interface Study {
  /** Missing if no game has its balls, or if the pin game's plugin is gone. */
  balls?: BallStatistics & { games: number };
  rivals: (Rivalry & Player)[];
}

/** All that a player's statistics show of one kind of game. */
export interface PlayerStudy extends Study {
  /** The latest results, newest first. */
  results: Result[];
  /** Of all their games of that kind. It is missing once the last has been deleted. */
  summary?: Summary;
  rules?: PinGame;
}

/** Studies a player's latest games of one kind. With `whole`, it takes in the older ones too. */
export async function studyPlayer(
  playerKey: string,
  { kind, rules, whole }: { kind: string; rules?: PinGame; whole: boolean },
): Promise<PlayerStudy> {
  const owner = `players/${playerKey}` as const;
  const { results, summary } = await read(async (view) => {
    const range = whole ? { kind } : { kind, limit: RECENT_GAMES };
    const lists = await (await historyIn(view)).resultsOf([owner], range);
    const summaries = await summariesIn(view, owner);
    return { results: lists.get(owner) ?? [], summary: summaries.find((one) => one.kind === kind) };
  });
  return { ...(await studyGames(playerKey, results, rules)), results, summary, rules };
}

/** Opens the games behind a player's results at one kind of game, given newest first. */
export function studyGames(
  playerKey: string,
  results: readonly Result[],
  rules: PinGame | undefined,
): Promise<Study> {
  const keys = results.slice(0, MOST_GAMES_STUDIED).map(({ gameKey }) => gameKey);
  return read(async (view) => {
    const records = await findGames(view, keys);
    const met = rivalries(playerKey, records);
    const remaining = await view.some(
      players,
      met.map((rivalry) => rivalry.playerKey),
    );
    const rivals = met.flatMap((rivalry) => {
      const player = remaining.find(({ key }) => key === rivalry.playerKey);
      return player ? { ...player, ...rivalry } : [];
    });

    const lines = rules ? records.flatMap((record) => lineIn(record, playerKey, rules) ?? []) : [];
    if (!rules || lines.length === 0) return { rivals };
    return { rivals, balls: { ...ballStatistics(rules, lines), games: lines.length } };
  });
}

function lineIn(
  { lines, frames }: GameRecord,
  playerKey: string,
  rules: PinGame,
): CountedLine | undefined {
  const balls = lines.find((line) => line.playerKey === playerKey)?.balls;
  try {
    return balls === undefined ? undefined : countLine(rules, unpackBalls(balls).flat(), frames);
  } catch {
    // A plugin whose rules have changed may refuse an old game's balls. Its score still counts.
    return undefined;
  }
}
