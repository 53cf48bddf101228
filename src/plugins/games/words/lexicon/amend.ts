import { buildGraph } from './build-graph.ts';
import { follow, rootOf, SYMBOLS } from './graph.ts';
import { isPlayable, Lexicon } from './lexicon.ts';

/** A centre's changes to a word list. */
export interface Amendments {
  added: readonly string[];
  removed: readonly string[];
}

/**
 * The lexicon with some words added and others removed. Only the nodes on their paths are written
 * again, after the old ones, so a few changes take milliseconds where a new build takes seconds.
 */
export function amend(lexicon: Lexicon, { added, removed }: Amendments): Lexicon {
  if (added.length + removed.length === 0) return lexicon;
  const old = lexicon.graph;
  const plus = buildGraph(added.filter(isPlayable));
  const minus = buildGraph(removed.filter(isPlayable));
  const written: number[] = [];

  function merge(oldArc: number, plusArc: number, minusArc: number): number {
    if (!plusArc && (!minusArc || !oldArc)) return oldArc;
    const arcs: number[] = [];
    let mask = 0;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) {
      const arc = merge(
        follow(old, oldArc, symbol),
        follow(plus, plusArc, symbol),
        follow(minus, minusArc, symbol),
      );
      if (!arc) continue;
      mask |= 1 << symbol;
      arcs.push(arc);
    }
    const endsWord = (oldArc | plusArc) & ~minusArc & 1;
    if (!mask) return endsWord;
    const node = old.length + written.length;
    written.push(mask, ...arcs);
    return node * 2 + endsWord;
  }

  const root = merge(rootOf(old), rootOf(plus), rootOf(minus));
  const graph = new Int32Array(old.length + written.length + 1);
  graph.set(old);
  graph.set(written, old.length);
  graph[graph.length - 1] = root;
  return new Lexicon(graph);
}
