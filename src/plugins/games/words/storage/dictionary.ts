import * as v from 'valibot';
import address from 'virtual:words-dictionary';
import { phrase, PhraseError } from '../../../../language/phrase.ts';
import { change, defineCollection, device, liveQuery, read, type Stored } from '../../../host.ts';
import type { RemoteEngine } from '../engine/remote-engine.ts';
import { amend, type Amendments } from '../lexicon/amend.ts';
import { offeredOf, unpackDictionary, type Dictionary } from '../lexicon/dictionary.ts';
import type { Graph } from '../lexicon/graph.ts';
import { Lexicon } from '../lexicon/lexicon.ts';
import unfit from '../lexicon/lists/unfit.txt?raw';

interface CentreList {
  name: string;
  count: number;
  /** One a line. */
  words: string;
}

/** The centre's own list, if it has loaded one in place of the bundled one. */
const wordLists = defineCollection<CentreList>({
  name: 'word-lists',
  schema: v.object({ name: v.string(), count: v.number(), words: v.string() }),
});
const CENTRE = 'centre';

/** A record for each word that the centre has added or removed. The word is its key. */
const wordChanges = defineCollection({
  name: 'word-changes',
  schema: v.object({ allowed: v.boolean() }),
});

/** A cache of the graph of the centre's list. The key changes with the graph's layout. */
const CACHED_GRAPH = 'words/graph-1';

const IN_ANY_ENGLISH_LIST = ['WITH', 'WHICH', 'WOULD', 'THEY'];

/** How the centre's dictionary differs from the bundled one. */
export interface CentreWords extends Amendments {
  list?: Stored<CentreList>;
}

/** Reads the centre's list and changes. */
export function centreWords(): Promise<CentreWords> {
  return read(async (view) => {
    const changes = await view.all(wordChanges);
    const marked = (allowed: boolean): string[] =>
      changes.filter((word) => word.allowed === allowed).map(({ key }) => key);
    return { list: await view.get(wordLists, CENTRE), added: marked(true), removed: marked(false) };
  });
}

export const $centreWords = liveQuery([wordLists, wordChanges], centreWords);

/** The dictionary that ships with the app. */
export async function bundledDictionary(): Promise<Dictionary> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) throw new PhraseError(phrase('The dictionary could not be loaded.'));
  return unpackDictionary(await response.arrayBuffer());
}

function cacheGraph(version: string, graph: Graph): Promise<void> {
  return device.set(CACHED_GRAPH, { version, graph }).catch(() => undefined);
}

async function lexiconOf(list: Stored<CentreList>, worker: RemoteEngine): Promise<Lexicon> {
  const built = (await device.get(CACHED_GRAPH)) as { version: string; graph: Graph } | undefined;
  if (built?.version === list.version) return new Lexicon(built.graph);
  const graph = await worker.ask((engine) => engine.buildGraph(list.words.split('\n')));
  await cacheGraph(list.version, graph);
  return new Lexicon(graph);
}

/** The dictionary for play: the centre's list or the bundled one, with its changes. */
export async function centreDictionary(
  bundled: Dictionary,
  centre: CentreWords,
  worker: RemoteEngine,
): Promise<Dictionary> {
  const base = centre.list ? await lexiconOf(centre.list, worker) : bundled.all;
  const all = amend(base, centre);
  const offered = all === bundled.all ? bundled.offered : offeredOf(all, unfit.split(/\s+/));
  // The vocabularies are English, so with any other list they would leave a level almost no play.
  const isEnglish = IN_ANY_ENGLISH_LIST.every((word) => base.has(word));
  return isEnglish ? { ...bundled, all, offered } : { all, offered, common: all, familiar: all };
}

/** Adds words or removes them. With `allowed` undefined, leaves them to the list again. */
export function changeWords(words: readonly string[], allowed: boolean | undefined): Promise<void> {
  return change(async (draft) => {
    const earlier = new Map((await draft.some(wordChanges, words)).map((each) => [each.key, each]));
    for (const word of new Set(words)) {
      const record = earlier.get(word);
      if (allowed === undefined) {
        if (record) draft.remove(wordChanges, record);
      } else if (record) draft.update(wordChanges, { ...record, allowed });
      else draft.add(wordChanges, { allowed }, word);
    }
  });
}

/** Replaces the list. Its graph is built first, so a list that cannot be built changes nothing. */
export async function useList(name: string, words: string[], worker: RemoteEngine): Promise<void> {
  const graph = await worker.ask((engine) => engine.buildGraph(words));
  const list = { name, count: words.length, words: words.join('\n') };
  const { version } = await change(async (draft) => {
    const old = await draft.get(wordLists, CENTRE);
    return old ? draft.update(wordLists, { ...old, ...list }) : draft.add(wordLists, list, CENTRE);
  });
  await cacheGraph(version, graph);
}

/** Goes back to the bundled list. Words added and removed stay so. */
export async function useBundledList(): Promise<void> {
  await change(async (draft) => {
    const old = await draft.get(wordLists, CENTRE);
    if (old) draft.remove(wordLists, old);
  });
  await device.set(CACHED_GRAPH, undefined);
}
