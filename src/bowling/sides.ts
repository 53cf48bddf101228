import { lineOf, type Game, type Side } from './game.ts';
import type { PinGame } from './pin-game.ts';

/** A team's game so far. */
export interface SideScore extends Side {
  scratch: number;
  handicap: number;
  total: number;
}

/** Each team's pins so far, blind scores and handicaps included. An ordinary game has no teams. */
export function sideScores(rules: PinGame, game: Game): SideScore[] {
  return (game.sides ?? []).map((side, at) => {
    let [scratch, handicap, { provisional }] = [side.blind, side.blindHandicap, side];
    for (const bowler of game.bowlers) {
      if (bowler.side !== at) continue;
      if (bowler.presence === 'left') provisional = true;
      else {
        scratch += lineOf(rules, game, bowler).total;
        handicap += bowler.handicap ?? 0;
      }
    }
    return { ...side, provisional, scratch, handicap, total: scratch + handicap };
  });
}

/** The team that won, or both if they tie. None if only one is here, or a total is provisional. */
export function winningSides(scores: readonly SideScore[]): SideScore[] {
  if (scores.length < 2 || scores.some(({ provisional }) => provisional)) return [];
  return scores.filter(({ total }) => scores.every((other) => other.total <= total));
}
