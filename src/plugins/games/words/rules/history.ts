import { phrase, PhraseError } from '../../../../language/phrase.ts';
import { startGame, takeTurn, type Draw, type Game, type Move, type Setup } from './game.ts';
import { holds } from './tiles.ts';

/** What happened in a game, from which all the rest follows. It holds no draw still to come. */
export interface History {
  setup: Setup;
  dealt: string[];
  turns: { move: Move; drawn: string; milliseconds: number }[];
}

/** What must be stored to restore a game. */
export function historyOf({ setup, racks, turns }: Game): History {
  return {
    setup,
    dealt: racks.map((rack, seat) => turns[seat]?.rack ?? rack),
    turns: turns.map(({ move, drawn, milliseconds }) => ({ move, drawn, milliseconds })),
  };
}

/** Plays a history through the rules again. Words stand, even if the dictionary has lost them. */
export function replay({ setup, dealt, turns }: History): Game {
  const draws = [...dealt, ...turns.map((turn) => turn.drawn)];
  const draw: Draw = (bag, count) => {
    const tiles = draws.shift();
    if (tiles?.length === count && holds(bag, tiles)) return tiles;
    throw new PhraseError(phrase('The saved game draws tiles that are not in the bag.'));
  };
  const words = { has: () => true };
  return turns.reduce(
    (game, { move, milliseconds }) => takeTurn(game, move, { words, draw, milliseconds }),
    startGame(setup, draw),
  );
}
