import type { Game } from './game.ts';
import type { PinBall } from './pin-game.ts';

/** The game with a frame opened to be entered again. The sheet's figures do not change yet. */
export function begin(game: Game, bowler: number, frame: number): Game {
  return { ...game, correction: { bowler, frame, balls: [] } };
}

/** The game with one more ball in its correction. */
export function addBall(game: Game, ball: PinBall): Game {
  return changeBalls(game, (balls) => [...balls, ball]);
}

/** The game without the latest ball of its correction. */
export function undoBall(game: Game): Game {
  return changeBalls(game, (balls) => balls.slice(0, -1));
}

/** The game as if no correction had been begun. */
export function drop(game: Game): Game {
  const without = { ...game };
  delete without.correction;
  return without;
}

function changeBalls(game: Game, change: (balls: PinBall[]) => PinBall[]): Game {
  const { correction } = game;
  if (!correction) return game;
  return { ...game, correction: { ...correction, balls: change(correction.balls) } };
}
