/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, with walls round the edge. */
import { ALL_LETTERS, follow, rootOf, symbolAt, TURN, type Graph } from '../lexicon/graph.ts';
import { CENTRE, premiumAt, SIZE, type Board, type Direction } from '../rules/board.ts';
import type { Square } from '../rules/board.ts';

/** Cells from one line to the next: the squares and a wall. */
const LINE = SIZE + 1;
/** The first cell of the board, and of its mirror image. Lines of wall lie round both. */
const ACROSS = LINE;
export const DOWN = ACROSS + LINE * LINE;
export const CELLS = DOWN + LINE * LINE;
export const NO_CROSS_WORD = -1;

const DOT = '.'.charCodeAt(0);
const LOWER_CASE = 'a'.charCodeAt(0);

/** The square of a cell, and the direction in which its line runs. */
export function placeOf(cell: number): Square & { direction: Direction } {
  const index = cell - (cell < DOWN ? ACROSS : DOWN);
  const [line, step] = [index >> 4, index & 15];
  return cell < DOWN
    ? { row: line, column: step, direction: 'across' }
    : { row: step, column: line, direction: 'down' };
}

export const letterPremiums = new Int32Array(CELLS);
export const wordPremiums = new Int32Array(CELLS);
const squareCells: number[] = [];
for (const first of [ACROSS, DOWN]) {
  for (let index = 0; index < SIZE * SIZE; index++) {
    const cell = first + index + Math.floor(index / SIZE);
    const premium = premiumAt(placeOf(cell));
    letterPremiums[cell] = premium.letter;
    wordPremiums[cell] = premium.word;
    squareCells.push(cell);
  }
}

/**
 * The board as the search wants it. It is laid out twice, the second time mirrored in its
 * diagonal, so that every word runs from one cell to the next and its cross words are a line apart.
 */
export class Grid {
  /** The symbol of the tile on each cell, or 0. */
  readonly letters = new Int32Array(CELLS);
  readonly values = new Int32Array(CELLS);
  /** The cross-check sets: the letters that may go on each empty square. None on a wall. */
  readonly allowed = new Int32Array(CELLS);
  /** The value of the tiles in the cross word that a tile here would join. */
  readonly crossValues = new Int32Array(CELLS);
  /** An anchor is an empty square next to a tile. Every play covers one. */
  readonly isAnchor = new Uint8Array(CELLS);
  readonly anchors = new Int32Array(CELLS);
  anchorCount = 0;

  /** Lays out a board. Cross-checks are worked out only for the letters in `playable`. */
  load(graph: Graph, board: Board, letterValues: Int32Array, playable: number): void {
    const { letters, values, allowed, crossValues, isAnchor } = this;
    let tiles = 0;
    for (let row = 0; row < SIZE; row++) {
      const line = board[row]!;
      for (let column = 0; column < SIZE; column++) {
        const code = line.charCodeAt(column);
        const letter = code === DOT ? 0 : symbolAt(line, column);
        const across = ACROSS + row * LINE + column;
        const down = DOWN + column * LINE + row;
        letters[across] = letters[down] = letter;
        values[across] = values[down] = letter && code < LOWER_CASE ? letterValues[letter]! : 0;
        tiles |= letter;
      }
    }

    this.anchorCount = 0;
    for (const cell of squareCells) {
      if (letters[cell]) continue;
      const crossed = letters[cell - LINE]! | letters[cell + LINE]!;
      allowed[cell] = crossed ? this.crossCheck(graph, cell, playable) : ALL_LETTERS;
      crossValues[cell] = crossed ? this.crossValue(cell) : NO_CROSS_WORD;
      const anchored = tiles
        ? crossed | letters[cell - 1]! | letters[cell + 1]!
        : (cell - ACROSS) % (LINE * LINE) === CENTRE * LINE + CENTRE;
      isAnchor[cell] = anchored ? 1 : 0;
      if (anchored && allowed[cell]) this.anchors[this.anchorCount++] = cell;
    }
  }

  private crossValue(cell: number): number {
    const { letters, values } = this;
    let sum = 0;
    for (let at = cell - LINE; letters[at]; at -= LINE) sum += values[at]!;
    for (let at = cell + LINE; letters[at]; at += LINE) sum += values[at]!;
    return sum;
  }

  private crossCheck(graph: Graph, cell: number, playable: number): number {
    const { letters } = this;
    const hasTilesAbove = letters[cell - LINE] !== 0;
    let start = cell - LINE;
    if (!hasTilesAbove) for (start = cell; letters[start + LINE];) start += LINE;

    // Read the tiles on one side upwards, then try each letter with the tiles that remain.
    let arc = rootOf(graph);
    for (let at = start; letters[at]; at -= LINE) arc = follow(graph, arc, letters[at]!);
    if (hasTilesAbove) arc = follow(graph, arc, TURN);
    let allowed = 0;
    for (let options = graph[arc >> 1]! & playable; options; options &= options - 1) {
      const bit = options & -options;
      let end = follow(graph, arc, 31 - Math.clz32(bit));
      for (let at = cell + LINE; hasTilesAbove && letters[at]; at += LINE) {
        end = follow(graph, end, letters[at]!);
      }
      if (end & 1) allowed |= bit;
    }
    return allowed;
  }
}
