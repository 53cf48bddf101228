import { buildGraph } from './build-graph.ts';
import { Lexicon } from './lexicon.ts';

/** The smaller sets of words to which the easier computer players keep. */
export type Vocabulary = 'common' | 'familiar';

/** The words that may be played, and the vocabularies. */
export type Dictionary = Record<'all' | Vocabulary, Lexicon>;

/** The bundled lists. Each word is in exactly one. */
export type WordLists = Record<Vocabulary | 'rare', string[]>;

const HEADER = 3;

/** The dictionary as one file: the lengths of its three graphs, and then the graphs. */
export function packDictionary({ common, familiar, rare }: WordLists): Uint8Array {
  const graphs = [
    buildGraph([...common, ...familiar, ...rare]),
    buildGraph(common, { turns: false }),
    buildGraph([...common, ...familiar], { turns: false }),
  ];
  const packed = new Int32Array(graphs.reduce((sum, graph) => sum + graph.length, HEADER));
  let at = HEADER;
  for (const [index, graph] of graphs.entries()) {
    packed[index] = graph.length;
    packed.set(graph, at);
    at += graph.length;
  }
  return new Uint8Array(packed.buffer);
}

/** Reads what `packDictionary` wrote, in place, with nothing to parse or copy. */
export function unpackDictionary(file: ArrayBufferLike): Dictionary {
  const packed = new Int32Array(file, 0, file.byteLength >> 2);
  const [all = 0, common = 0, familiar = 0] = packed;
  if (HEADER + all + common + familiar !== packed.length) {
    throw new Error('The dictionary file is damaged.');
  }
  const part = (start: number, length: number): Lexicon =>
    new Lexicon(packed.subarray(HEADER + start, HEADER + start + length));
  return { all: part(0, all), common: part(all, common), familiar: part(all + common, familiar) };
}
