/* eslint-disable @typescript-eslint/no-non-null-assertion -- Arcs only ever point inside the graph. */

/**
 * A word graph in one array. A node is a bit mask of the symbols that leave it, followed by one
 * arc for each, in order. An arc is its node's index doubled, plus 1 if a word ends there; 0 is no
 * arc. Index 0 is the node that nothing leaves, and the last entry is the arc to the root.
 *
 * Symbols 1 to 26 are A to Z. Symbol 0 is the GADDAG's turn: CAT is stored as C-turn-AT,
 * AC-turn-T and TAC, so that a word can be grown leftwards and then rightwards from any letter.
 */
export type Graph = Int32Array;

export const TURN = 0;
export const SYMBOLS = 27;
export const ALL_LETTERS = 2 ** SYMBOLS - 2;

/** The symbol of the letter at an index, in either case. */
export function symbolAt(text: string, index: number): number {
  return text.charCodeAt(index) & 31;
}

/** The arc to the root. */
export function rootOf(graph: Graph): number {
  return graph[graph.length - 1]!;
}

/** How many bits are set. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The arc that a symbol takes from the end of another arc, or 0. */
export function follow(graph: ArrayLike<number>, arc: number, symbol: number): number {
  const node = arc >> 1;
  const mask = graph[node]!;
  const bit = 1 << symbol;
  return mask & bit ? graph[node + 1 + countBits(mask & (bit - 1))]! : 0;
}
