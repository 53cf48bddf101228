import { asRackTiles, without, type TileSet } from './tiles.ts';

export const SIZE = 15;
export const CENTRE = 7;
export const EMPTY = '.';
export const COLUMN_NAMES = 'ABCDEFGHIJKLMNO';

/** Fifteen rows of fifteen: a dot for an empty square, a capital for a tile, lower case a blank. */
export type Board = readonly string[];

export type Direction = 'across' | 'down';

/** Counted from 0, from the top left. */
export interface Square {
  row: number;
  column: number;
}

/** A tile on a square. A blank that has no letter yet is `?`. */
export interface PlacedTile extends Square {
  letter: string;
}

/** What a square multiplies in the turn in which it is covered. */
export interface Premium {
  letter: number;
  word: number;
}

export const emptyBoard: Board = Array<string>(SIZE).fill(EMPTY.repeat(SIZE));

// The top left quarter, which the others mirror. Lower case multiplies a letter, capitals a word.
const QUARTER = [
  'T..d...T',
  '.D...t..',
  '..D...d.',
  'd..D...d',
  '....D...',
  '.t...t..',
  '..d...d.',
  'T..d...D',
];
const PLAIN: Premium = { letter: 1, word: 1 };
const PREMIUMS: Record<string, Premium> = {
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
};

/** The premium of a square; both figures are 1 on a plain one. */
export function premiumAt({ row, column }: Square): Premium {
  const mirrored = (index: number): number => Math.min(index, SIZE - 1 - index);
  return PREMIUMS[QUARTER[mirrored(row)]?.[mirrored(column)] ?? EMPTY] ?? PLAIN;
}

/** The tile on a square, or nothing if it is empty or off the board. */
export function tileAt(board: Board, { row, column }: Square): string | undefined {
  const letter = board[row]?.[column];
  return letter === EMPTY ? undefined : letter;
}

/** Whether the square exists. */
export function isOnBoard({ row, column }: Square): boolean {
  const fits = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < SIZE;
  return fits(row) && fits(column);
}

/** Whether the two are one square. */
export function sameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

/** The square some steps further on; negative steps go back. */
export function along({ row, column }: Square, direction: Direction, steps: number): Square {
  return direction === 'across' ? { row, column: column + steps } : { row: row + steps, column };
}

/** The other direction. */
export function crosswise(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** Whether nothing has been played yet. */
export function isBare(board: Board): boolean {
  return board.every((row) => row === emptyBoard[0]);
}

/** A copy of the board with the tiles on it. */
export function withTiles(board: Board, tiles: readonly PlacedTile[]): Board {
  const rows = [...board];
  for (const { row, column, letter } of tiles) {
    const line = rows[row] ?? '';
    rows[row] = line.slice(0, column) + letter + line.slice(column + 1);
  }
  return rows;
}

/** The tiles that the holder of a rack cannot see: those in the bag and on the other racks. */
export function unseenTiles(board: Board, rack: string, tileSet: TileSet): string {
  return without(tileSet.tiles, asRackTiles(board.join('')) + rack);
}

/** Where a word starts, as players write it: `8H` is across from H8, and `H8` is down. */
export function coordinate({ row, column }: Square, direction: Direction = 'down'): string {
  const letter = COLUMN_NAMES.charAt(column);
  return direction === 'across' ? `${row + 1}${letter}` : `${letter}${row + 1}`;
}

/** Reads what `coordinate` writes, in either case. The square may be off the board. */
export function readCoordinate(text: string): (Square & { direction: Direction }) | undefined {
  if (!/^(\d+[a-z]|[a-z]\d+)$/i.test(text)) return undefined;
  return {
    row: Number(text.replace(/\D/, '')) - 1,
    column: COLUMN_NAMES.indexOf(text.replace(/\d+/, '').toUpperCase()),
    direction: /^\d/.test(text) ? 'across' : 'down',
  };
}
