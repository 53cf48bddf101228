/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, read within their bounds. */
import { phrase, PhraseError } from '../../../../language/phrase.ts';
import { countBits, SYMBOLS, symbolAt, TURN, type Graph } from './graph.ts';

/** Marks the end of a path. */
const END = SYMBOLS;
const BUCKETS = SYMBOLS + 1;
const DEEPEST = 18;
/** 128 MB. Half a million real words need a tenth of this; random letters could need gigabytes. */
const MOST_ENTRIES = 2 ** 25;

/** Stores each distinct node once, which is what makes the graph minimal. */
class NodeStore {
  nodes = new Int32Array(1024);
  size = 1;
  private slots = new Int32Array(1024);
  private stored = 0;

  /** The index of the node that is written in `draft`, from `start` up to `end`. */
  indexOf(draft: Int32Array, start: number, end: number): number {
    const slot = this.slotFor(draft, start, end);
    if (this.slots[slot]) return this.slots[slot];

    if (this.size + BUCKETS >= this.nodes.length) {
      if (this.nodes.length >= MOST_ENTRIES) {
        throw new PhraseError(
          phrase('The words have too little in common to be those of a language.'),
        );
      }
      const larger = new Int32Array(this.nodes.length * 2);
      larger.set(this.nodes);
      this.nodes = larger;
    }
    const index = this.size;
    for (let at = start; at < end; at++) this.nodes[this.size++] = draft[at]!;
    this.slots[slot] = index;
    if (++this.stored * 2 > this.slots.length) this.spread();
    return index;
  }

  private slotFor(draft: Int32Array, start: number, end: number): number {
    const { slots, nodes } = this;
    let hash = 0;
    for (let at = start; at < end; at++) {
      hash = Math.imul(hash ^ draft[at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (; ; hash++) {
      const slot = hash & (slots.length - 1);
      const index = slots[slot]!;
      if (!index) return slot;
      let at = start;
      while (at < end && nodes[index + at - start] === draft[at]) at++;
      if (at === end) return slot;
    }
  }

  private spread(): void {
    this.slots = new Int32Array(this.slots.length * 4);
    for (let index = 1, end; index < this.size; index = end) {
      end = index + 1 + countBits(this.nodes[index]!);
      this.slots[this.slotFor(this.nodes, index, end)] = index;
    }
  }
}

/** Every path, end to end, and where each starts. */
function spellPaths(words: readonly string[], turns: boolean): [Uint8Array, Int32Array] {
  const pathsOf = (word: string): number => (turns ? word.length : 1);
  const starts = new Int32Array(words.reduce((sum, word) => sum + pathsOf(word), 0));
  const text = new Uint8Array(words.reduce((sum, w) => sum + pathsOf(w) * (w.length + 2), 0));
  let [path, at] = [0, 0];
  for (const word of words) {
    for (let split = word.length - pathsOf(word); split < word.length; split++) {
      starts[path++] = at;
      for (let index = split; index >= 0; index--) text[at++] = symbolAt(word, index);
      if (split < word.length - 1) text[at++] = TURN;
      for (let index = split + 1; index < word.length; index++) text[at++] = symbolAt(word, index);
      text[at++] = END;
    }
  }
  return [text, starts];
}

/**
 * The minimal graph of some words of 2 to 15 letters, in any order. Without `turns` it holds only
 * each word backwards: enough to look words up, at a tenth of the size.
 *
 * The paths are radix-sorted a symbol at a time, and each node is stored on the way back up, so
 * the unshared tree never exists.
 */
export function buildGraph(words: readonly string[], { turns = true } = {}): Graph {
  const [text, paths] = spellPaths(words, turns);
  const spare = new Int32Array(paths.length);
  const store = new NodeStore();
  // One row of each for every depth.
  const drafts = new Int32Array(DEEPEST * BUCKETS);
  const bucketEnds = new Int32Array(DEEPEST * BUCKETS);

  function sortBySymbol(from: number, to: number, depth: number): void {
    const row = depth * BUCKETS;
    bucketEnds.fill(0, row, row + BUCKETS);
    for (let at = from; at < to; at++) bucketEnds[row + text[paths[at]! + depth]!]!++;
    for (let bucket = row, start = from; bucket < row + BUCKETS; bucket++) {
      const count = bucketEnds[bucket]!;
      bucketEnds[bucket] = start;
      start += count;
    }
    for (let at = from; at < to; at++) {
      spare[bucketEnds[row + text[paths[at]! + depth]!]!++] = paths[at]!;
    }
    for (let at = from; at < to; at++) paths[at] = spare[at]!;
  }

  /** The arc to a chain of nodes that spells the rest of one path. */
  function chain(at: number, row: number): number {
    if (text[at] === END) return 1;
    drafts[row + 1] = chain(at + 1, row);
    drafts[row] = 1 << text[at]!;
    return store.indexOf(drafts, row, row + 2) * 2;
  }

  /** The arc to the node for some paths that agree up to a depth. */
  function branch(from: number, to: number, depth: number): number {
    const row = depth * BUCKETS;
    if (to - from === 1) return chain(paths[from]! + depth, row);
    sortBySymbol(from, to, depth);
    let [mask, written, start] = [0, row + 1, from];
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const end = bucketEnds[row + symbol]!;
      if (end === start) continue;
      mask |= 1 << symbol;
      drafts[written++] = branch(start, end, depth + 1);
      start = end;
    }
    drafts[row] = mask;
    return (mask ? store.indexOf(drafts, row, written) * 2 : 0) + (start < to ? 1 : 0);
  }

  const root = branch(0, paths.length, 0);
  const graph = store.nodes.slice(0, store.size + 1);
  graph[store.size] = root;
  return graph;
}
