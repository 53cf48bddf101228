import { phrase, type Phrase } from '../../../../language/phrase.ts';

/**
 * Tiles are written as text: capitals, with `?` for a blank in a rack or the bag. On the board a
 * blank is the lower-case letter that it stands for.
 */
export const BLANK = '?';
export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const RACK_SIZE = 7;

/** What is in the bag at the start, and what each letter scores. */
export interface TileSet {
  id: string;
  title: Phrase;
  tiles: string;
  values: Readonly<Record<string, number>>;
}

function byTile(groups: Record<string, number>): Record<string, number> {
  return Object.fromEntries(
    Object.entries(groups).flatMap(([tiles, figure]) => [...tiles].map((tile) => [tile, figure])),
  );
}

const counts = byTile({ E: 12, AI: 9, O: 8, NRT: 6, DLSU: 4, G: 3, 'BCFHMPVWY?': 2, JKQXZ: 1 });

export const standardTiles: TileSet = {
  id: 'english',
  title: phrase('Standard'),
  tiles: [...BLANK, ...ALPHABET].map((tile) => tile.repeat(counts[tile] ?? 0)).join(''),
  values: byTile({ AEIOULNSTR: 1, DG: 2, BCMP: 3, FHVWY: 4, K: 5, JX: 8, QZ: 10 }),
};

const twoPointTiles: TileSet = {
  id: 'english-twos',
  title: phrase('Common letters score 2'),
  tiles: standardTiles.tiles,
  values: { ...standardTiles.values, ...byTile({ AEIOULNSTR: 2 }) },
};

export const tileSets = [standardTiles, twoPointTiles];

/** The tile set with this id, or the standard one. */
export function tileSetOf(id: string | undefined): TileSet {
  return tileSets.find((tileSet) => tileSet.id === id) ?? standardTiles;
}

/** The sum of the tiles' values. A blank, named or not, is worth nothing. */
export function faceValue(tiles: string, { values }: TileSet): number {
  let sum = 0;
  for (const tile of tiles) sum += values[tile] ?? 0;
  return sum;
}

/** Whether a tile, in a rack or on the board, is a blank. */
export function isBlank(tile: string): boolean {
  return tile === BLANK || tile >= 'a';
}

/** Letters from the board as they stood in a rack, without the dots of empty squares. */
export function asRackTiles(letters: string): string {
  let tiles = '';
  for (const letter of letters) if (letter !== '.') tiles += isBlank(letter) ? BLANK : letter;
  return tiles;
}

/** What remains when each of `taken` is removed once, if it is there. */
export function without(tiles: string, taken: string): string {
  let left = tiles;
  for (const tile of taken) left = left.replace(tile, '');
  return left;
}

/** Whether every one of `wanted` is among the tiles, as many times as it is wanted. */
export function holds(tiles: string, wanted: string): boolean {
  return without(tiles, wanted).length === tiles.length - wanted.length;
}

/** The tiles in alphabetical order, blanks first. */
export function sorted(tiles: string): string {
  return [...tiles].sort().join('');
}

/** How many of the tiles are A, E, I, O or U. */
export function countVowels(tiles: string): number {
  let vowels = 0;
  for (const tile of tiles) if ('AEIOU'.includes(tile)) vowels++;
  return vowels;
}
