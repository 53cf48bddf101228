import { winners } from './ending.ts';
import type { Game } from './game.ts';

/** How one league player did in one game. */
export interface Result {
  playerKey: string;
  score: number;
  /** A tie for the highest score is a win. A game played alone is none. */
  won: boolean;
  best?: { word: string; score: number };
}

/** A league player's line in the players' table. */
export interface Standing {
  playerKey: string;
  games: number;
  wins: number;
  average: number;
  bestGame: number;
  bestWord?: Result['best'];
}

function bestOf(words: Result['best'][]): Result['best'] {
  return words.reduce(
    (best, word) => (word && word.score > (best?.score ?? -1) ? word : best),
    undefined,
  );
}

/** The results of the league players in a finished game. */
export function resultsOf({ setup, scores, turns }: Game): Result[] {
  return setup.seats.flatMap(({ playerKey }, seat) => {
    if (!playerKey) return [];
    const plays = turns.flatMap((turn) => (turn.seat === seat && turn.play) || []);
    return {
      playerKey,
      score: scores[seat] ?? 0,
      won: scores.length > 1 && winners(scores).includes(seat),
      best: bestOf(plays.map(({ words: [word = ''], score }) => ({ word, score }))),
    };
  });
}

/** The players' table: most wins first, and then the highest average. */
export function standings(results: readonly Result[]): Standing[] {
  const byPlayer = new Map<string, Result[]>();
  for (const result of results) {
    if (!byPlayer.get(result.playerKey)?.push(result)) byPlayer.set(result.playerKey, [result]);
  }
  return [...byPlayer]
    .map(([playerKey, own]) => ({
      playerKey,
      games: own.length,
      wins: own.filter(({ won }) => won).length,
      average: own.reduce((sum, { score }) => sum + score, 0) / own.length,
      bestGame: own.reduce((best, { score }) => Math.max(best, score), -Infinity),
      bestWord: bestOf(own.map(({ best }) => best)),
    }))
    .sort((one, other) => other.wins - one.wins || other.average - one.average);
}
