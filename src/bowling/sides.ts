import { phrase, type Wording } from '../language/phrase.ts';
import {
  bowlersIn,
  fullName,
  lineOf,
  type Bowler,
  type FixedScore,
  type Game,
  type Side,
} from './game.ts';
import type { PinGame } from './pin-game.ts';

/** A team's game so far. */
export interface SideScore extends Side {
  scratch: number;
  /** The part of `scratch` that absent bowlers and vacant places score. */
  blind: number;
  handicap: number;
  total: number;
}

/** Each team's pins so far, fixed scores and handicaps included. An ordinary game has no teams. */
export function sideScores(rules: PinGame, game: Game): SideScore[] {
  return (game.sides ?? []).map((side, at) => {
    let { blind = 0, blindHandicap: handicap = 0, provisional } = side;
    let scratch = blind;
    for (const fixed of side.fixedScores ?? []) {
      scratch += fixed.score;
      handicap += fixed.handicap;
      if (fixed.reason !== 'pre-bowled') blind += fixed.score;
    }
    for (const bowler of game.bowlers) {
      if (bowler.side !== at) continue;
      if (bowler.presence === 'left') provisional = true;
      else {
        scratch += lineOf(rules, game, bowler).total;
        handicap += bowler.handicap ?? 0;
      }
    }
    handicap = side.teamHandicap ?? handicap;
    const total = scratch + handicap + (side.series?.pins ?? 0);
    return { ...side, provisional, scratch, blind, handicap, total };
  });
}

/** Whether a side is one bowler under their own name, as a singles finalist is. */
export function isOneBowler({ bowlers }: Game, { name }: Side): boolean {
  return bowlers.some((bowler) => fullName(bowler) === name);
}

/** A row of the sheet: a bowler with their index in the game, or a score that takes no turn. */
export type Row = { index: number; bowler: Bowler } | FixedScore;

/** The rows of a game's sheet, or of one side's, in line-up order. Whoever has left has none. */
export function rowsOf(game: Game, side?: number): Row[] {
  if (!game.sides) return bowlersIn(game);
  if (side === undefined) return game.sides.flatMap((_, at) => rowsOf(game, at));
  const rows: Row[] = game.bowlers.flatMap((bowler, index) =>
    bowler.side === side ? { index, bowler } : [],
  );
  for (const fixed of game.sides[side]?.fixedScores ?? []) rows.splice(fixed.place, 0, fixed);
  return rows.filter((row) => !('bowler' in row) || row.bowler.presence !== 'left');
}

/** The name in a fixed score's row. A vacant place is stored with an English one. */
export function fixedName({ name, reason }: FixedScore): Wording {
  return reason === 'vacant' ? phrase('Vacant') : name;
}

/** How many rows the game's sheet has or, in a match, the longer of its sheets. */
export function mostRows(game: Game): number {
  return Math.max(...(game.sides ?? [game]).map((_, side) => rowsOf(game, side).length));
}

/** The team that won, or both if they tie. None if only one is here, or a total may still change. */
export function winningSides(scores: readonly SideScore[]): SideScore[] {
  if (scores.length < 2 || scores.some((one) => one.provisional || one.series?.gamesLeft))
    return [];
  return scores.filter(({ total }) => scores.every((other) => other.total <= total));
}
