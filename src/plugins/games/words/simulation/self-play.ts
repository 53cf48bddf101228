import { seededRandom } from '../../../../bowling/random.ts';
import type { Dictionary } from '../lexicon/dictionary.ts';
import { drawAtRandom, startGame, takeTurn, type Game } from '../rules/game.ts';
import { sightOf } from '../strategies/sight.ts';
import { chooseMove, type Strategy } from '../strategies/strategy.ts';

/**
 * One game of a seeded run, with the going-out bonus; the strategies take the seats in order.
 * Its draws depend only on the seed and its number, so it does not matter which core plays it.
 */
export function selfPlay(
  strategies: readonly Strategy[],
  dictionary: Dictionary,
  { seed, number }: { seed: number; number: number },
): Game {
  // The golden ratio spreads the runs of neighbouring seeds far apart.
  const draw = drawAtRandom(seededRandom((Math.imul(seed, 0x9e3779b1) + number) | 0));
  const seats = strategies.map(({ id, title }) => ({ name: title, level: id }));
  let game = startGame({ seats, goingOutBonus: true }, draw);
  for (let strategy; !game.ending && (strategy = strategies[game.toMove]);) {
    const move = chooseMove(strategy, sightOf(game), dictionary);
    game = takeTurn(game, move, { words: dictionary.all, draw });
  }
  return game;
}
