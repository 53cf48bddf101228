import { buildGraph } from './build-graph.ts';
import { follow, rootOf, symbolAt, type Graph } from './graph.ts';

/** Whether a word could be played at all: 2 to 15 letters from A to Z, in either case. */
export function isPlayable(word: string): boolean {
  return /^[A-Za-z]{2,15}$/.test(word);
}

/** A set of words, held as a minimised GADDAG. */
export class Lexicon {
  /** For the engine only: its layout may change in any release. */
  readonly graph: Graph;

  constructor(graph: Graph) {
    this.graph = graph;
  }

  /** Whether it holds a word, in either case. */
  has(word: string): boolean {
    if (!isPlayable(word)) return false;
    let arc = rootOf(this.graph);
    for (let index = word.length - 1; index >= 0; index--) {
      arc = follow(this.graph, arc, symbolAt(word, index));
    }
    return (arc & 1) === 1;
  }
}

/**
 * A lexicon of some words, in any order and case, with or without space around them. Those that
 * no board could hold, being other than 2 to 15 letters from A to Z, are left out.
 */
export function buildLexicon(words: Iterable<string>): Lexicon {
  if (typeof words === 'string') throw new TypeError('Give a list of words, not one string.');
  return new Lexicon(buildGraph(Array.from(words, (word) => word.trim()).filter(isPlayable)));
}
