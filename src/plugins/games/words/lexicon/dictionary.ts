import { phrase, PhraseError } from '../../../../language/phrase.ts';
import { amend } from './amend.ts';
import { buildGraph } from './build-graph.ts';
import { Lexicon } from './lexicon.ts';

/** The smaller sets of words to which the easier computer players keep. */
export type Vocabulary = 'common' | 'familiar';

/** All the words that may be played, those that the computer and hints offer, and the vocabularies. */
export type Dictionary = Record<'all' | 'offered' | Vocabulary, Lexicon>;

/** The bundled lists. Each playable word is in exactly one of the first three. */
export type WordLists = Record<Vocabulary | 'rare' | 'unfit', string[]>;

const HEADER = 4;

/** A lexicon without the words that are unfit to offer in a family lounge. */
export function offeredOf(all: Lexicon, unfit: readonly string[]): Lexicon {
  return amend(all, { added: [], removed: unfit });
}

/**
 * The dictionary as one file: the lengths of its four graphs, and then the graphs. An amended graph
 * begins with the one that it was made from, so `all` is stored only as the start of `offered`.
 */
export function packDictionary({ common, familiar, rare, unfit }: WordLists): Uint8Array {
  const all = buildGraph([...common, ...familiar, ...rare]);
  const graphs = [
    offeredOf(new Lexicon(all), unfit).graph,
    buildGraph(common, { turns: false }),
    buildGraph([...common, ...familiar], { turns: false }),
  ];
  const packed = new Int32Array(graphs.reduce((sum, graph) => sum + graph.length, HEADER));
  packed.set([all, ...graphs].map((graph) => graph.length));
  let at = HEADER;
  for (const graph of graphs) {
    packed.set(graph, at);
    at += graph.length;
  }
  return new Uint8Array(packed.buffer);
}

/** Reads what `packDictionary` wrote, in place, with nothing to parse or copy. */
export function unpackDictionary(file: ArrayBufferLike): Dictionary {
  const packed = new Int32Array(file, 0, file.byteLength >> 2);
  const [all = 0, offered = 0, common = 0, familiar = 0] = packed;
  if (HEADER + offered + common + familiar !== packed.length) {
    throw new PhraseError(phrase('The dictionary file is damaged.'));
  }
  const part = (start: number, length: number): Lexicon =>
    new Lexicon(packed.subarray(HEADER + start, HEADER + start + length));
  return {
    all: part(0, all),
    offered: part(0, offered),
    common: part(offered, common),
    familiar: part(offered + common, familiar),
  };
}
