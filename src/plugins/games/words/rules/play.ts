import { phrase, PhraseError } from '../../../../language/phrase.ts';
import {
  along,
  CENTRE,
  crosswise,
  EMPTY,
  isBare,
  isOnBoard,
  premiumAt,
  sameSquare,
  tileAt,
  withTiles,
  type Board,
  type Direction,
  type PlacedTile,
  type Square,
} from './board.ts';
import { faceValue, RACK_SIZE, type TileSet } from './tiles.ts';

export const SEVEN_TILE_BONUS = 50;

/** Tiles along one line, from the square on which their word starts. */
export interface Placement extends Square {
  direction: Direction;
  /** The word, with a dot for each tile that was there already and lower case for a blank. */
  tiles: string;
}

/** A placement and what it scores. */
export interface Play extends Placement {
  score: number;
}

/** A play with every word that it forms, its main word first. */
export interface FormedPlay extends Play {
  words: string[];
}

/** A move that the rules do not allow. The message is for the player. */
export class Refusal extends PhraseError {}

/** Each tile of a placement, on its square. */
export function placedTiles(placement: Placement): PlacedTile[] {
  const placed: PlacedTile[] = [];
  for (let index = 0; index < placement.tiles.length; index++) {
    const letter = placement.tiles.charAt(index);
    if (letter === EMPTY) continue;
    const { row, column } = along(placement, placement.direction, index);
    placed.push({ row, column, letter });
  }
  return placed;
}

/** The word that runs through a square once the tiles are down; it may be one letter long. */
function wordThrough(
  [before, after]: [Board, Board],
  square: Square,
  direction: Direction,
  tileSet: TileSet,
): Play & { word: string } {
  let start = square;
  while (tileAt(after, along(start, direction, -1))) start = along(start, direction, -1);

  let [word, tiles, sum, multiplier] = ['', '', 0, 1];
  for (let at = start, letter; (letter = tileAt(after, at)); at = along(at, direction, 1)) {
    const premium = tileAt(before, at) ? undefined : premiumAt(at);
    word += letter;
    tiles += premium ? letter : EMPTY;
    sum += faceValue(letter, tileSet) * (premium?.letter ?? 1);
    multiplier *= premium?.word ?? 1;
  }
  return { row: start.row, column: start.column, direction, tiles, word, score: sum * multiplier };
}

function checkSquares(board: Board, placed: readonly PlacedTile[]): void {
  if (!placed.every(isOnBoard)) throw new Refusal(phrase('The word runs off the board.'));
  const isTaken = (tile: PlacedTile): boolean =>
    !!tileAt(board, tile) || placed.find((other) => sameSquare(other, tile)) !== tile;
  if (placed.some(isTaken)) throw new Refusal(phrase('A square holds only one tile.'));
}

function directionOf(board: Board, first: Square, placed: readonly PlacedTile[]): Direction {
  if (placed.length === 1) {
    return [-1, 1].some((step) => tileAt(board, along(first, 'across', step))) ? 'across' : 'down';
  }
  if (placed.every((tile) => tile.row === first.row)) return 'across';
  if (placed.every((tile) => tile.column === first.column)) return 'down';
  throw new Refusal(phrase('Your tiles must lie in one row or one column.'));
}

/**
 * The play that some tiles make, without asking the dictionary.
 * Throws a `Refusal` that names the rule, if they do not lie as a play must.
 */
export function formPlay(
  board: Board,
  placed: readonly PlacedTile[],
  tileSet: TileSet,
): FormedPlay {
  const [first] = placed;
  if (!first) throw new Refusal(phrase('Put some tiles on the board first.'));
  checkSquares(board, placed);

  const direction = directionOf(board, first, placed);
  const boards: [Board, Board] = [board, withTiles(board, placed)];
  const main = wordThrough(boards, first, direction, tileSet);
  if (main.tiles.replaceAll(EMPTY, '').length < placed.length) {
    throw new Refusal(phrase('Leave no gap between your tiles.'));
  }

  const crossing = placed
    .map((tile) => wordThrough(boards, tile, crosswise(direction), tileSet))
    .filter(({ word }) => word.length > 1);
  if (isBare(board)) {
    if (!placed.some((tile) => sameSquare(tile, { row: CENTRE, column: CENTRE }))) {
      throw new Refusal(phrase('The first word must cover the centre star.'));
    }
    if (placed.length === 1) throw new Refusal(phrase('A word needs two letters or more.'));
  } else if (crossing.length === 0 && !main.tiles.includes(EMPTY)) {
    throw new Refusal(phrase('Your word must touch a tile on the board.'));
  }

  const formed = [main, ...crossing];
  const bonus = placed.length === RACK_SIZE ? SEVEN_TILE_BONUS : 0;
  return {
    row: main.row,
    column: main.column,
    direction,
    tiles: main.tiles,
    score: formed.reduce((sum, { score }) => sum + score, bonus),
    words: formed.map(({ word }) => word.toUpperCase()),
  };
}

/** `formPlay` for a placement that is already written as a line. */
export function formPlacement(board: Board, placement: Placement, tileSet: TileSet): FormedPlay {
  return formPlay(board, placedTiles(placement), tileSet);
}

/** The word along a placement's line, with the board's letters in place of its dots. */
export function mainWord(board: Board, placement: Placement): string {
  const { tiles, direction } = placement;
  let word = '';
  for (let index = 0; index < tiles.length; index++) {
    const letter = tiles.charAt(index);
    word +=
      letter === EMPTY ? (tileAt(board, along(placement, direction, index)) ?? EMPTY) : letter;
  }
  return word;
}
