import { translatable } from '../../../../language/phrase.ts';
import { along, premiumAt, tileAt, withTiles, type Board, type Square } from '../rules/board.ts';
import { placedTiles, type Play } from '../rules/play.ts';
import { highest, playOrGiveUp, type Strategy } from './strategy.ts';

/** Triple word, then double word, triple letter, double letter, and 0 for a plain square. */
function reward(square: Square): number {
  const { letter, word } = premiumAt(square);
  return word > 1 ? word + 1 : letter - 1;
}

function neighbours(square: Square): Square[] {
  return [-1, 1].flatMap((step) => [along(square, 'across', step), along(square, 'down', step)]);
}

/** The highest word premium that the play leaves empty and newly next to a tile; 1 for none. */
function opened(board: Board, play: Play): number {
  const tiles = placedTiles(play);
  const after = withTiles(board, tiles);
  const wasOpen = (square: Square): boolean => neighbours(square).some((at) => tileAt(board, at));
  const squares = tiles
    .flatMap(neighbours)
    .filter((square) => premiumAt(square).word > 1 && !tileAt(after, square) && !wasOpen(square));
  return Math.max(1, ...squares.map((square) => premiumAt(square).word));
}

export const bonusSquare: Strategy = {
  id: 'bonus-square',
  title: translatable('Bonus square'),
  description: translatable(
    'Plays onto the best premium square, and avoids opening one to the opponent.',
  ),
  choose(view) {
    const play = highest(
      view.plays(),
      (each) => placedTiles(each).reduce((best, tile) => Math.max(best, reward(tile)), 0),
      (each) => -opened(view.board, each),
      (each) => each.score,
    );
    return playOrGiveUp(play, view);
  },
};
