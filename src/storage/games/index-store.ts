import * as v from 'valibot';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Participant } from '../../league/history/game-query.ts';
import { packedKey, unpackGame } from '../../league/history/packed-game.ts';
import { dateOf, postingsSchema, type Postings } from '../../league/history/postings.ts';
import { resultSchema, type Owner, type Result } from '../../league/history/results.ts';
import type { Keyed } from '../../league/problems.ts';
import { IndexedDbStore } from '../db/index.ts';

// The history index belongs to this device, and is only for speed: it can always be made again from
// the games. In IndexedDB a key costs far more than its bytes, so the index has few keys: one for each
// day's games, one for each term's postings, and a few for the whole league.

const database = new IndexedDbStore('index');

const FORMAT = 3;

/** Past this many participants, it is quicker to unpack a game than to search its line for each. */
const MOST_NEEDLES = 16;

/** Results by the player or team that they belong to. */
export type ResultLists = Map<Owner, Result[]>;

const stateSchema = v.object({
  format: v.literal(FORMAT),
  /** The games that may differ from the index, each with the date that it may be listed under. */
  changed: v.array(v.tuple([v.string(), v.optional(v.string())])),
  /** Present until the index is complete. */
  building: v.optional(
    v.object({
      /** How many records have been read, the address of the last, and whether that was all. */
      read: v.number(),
      after: v.optional(v.string()),
      hasReadAll: v.boolean(),
      /** The months whose games wait to be sorted into days. */
      months: v.map(v.string(), v.object({ parts: v.number(), games: v.number() })),
    }),
  ),
});

/** How far an index can be trusted. */
export type IndexState = v.InferOutput<typeof stateSchema>;

const textSchema = v.optional(v.pipe(v.string(), v.endsWith(']')));
const termSchema = v.optional(postingsSchema);
const namesSchema = v.optional(v.map(v.string(), v.array(v.string())));
const rankingSchema = v.optional(v.map(v.string(), v.array(resultSchema)));

/** A stored part of the index has the wrong shape, so the index must be made again. */
export class DamagedIndex extends Error {}

/** The state of an index that has nothing in it yet. */
export function emptyState(): Required<IndexState> {
  const building = { read: 0, hasReadAll: false, months: new Map() };
  return { format: FORMAT, changed: [], building };
}

/** Erases a generation's index. If the generation is in use, hold the league's lock. */
export function dropIndex(generation: string): Promise<void> {
  return database.removeBetween(prefixOf(generation), `${prefixOf(generation)}\uffff`);
}

/** Erases the index of the earlier formats, whose keys begin with a letter. */
export function dropEarlierIndex(): Promise<void> {
  return database.removeBetween('a', '\uffff');
}

function prefixOf(generation: string): string {
  return `#${generation} `;
}

/** One generation's index. What is set is held in memory, and read from there, until it is saved. */
export class IndexStore {
  private unsaved = new Map<string, unknown>();
  private isNew = false;

  constructor(readonly generation: string) {}

  /** Undefined if there is no index, or none that can be used. */
  async state(): Promise<IndexState | undefined> {
    const [state] = await this.values(['state']);
    return v.is(stateSchema, state) ? state : undefined;
  }

  /** Forgets whatever is stored. The next `save` erases it. */
  beginAgain(): void {
    this.unsaved = new Map();
    this.isNew = true;
  }

  /** The packed games under some keys. */
  async linesAt(keys: readonly string[]): Promise<string[][]> {
    return (await this.checked(textSchema, keys)).map((text) => text?.split('\n') ?? []);
  }

  /** The games of each day, in no order. It may leave out those that have none of some participants. */
  async gamesOn(
    days: readonly number[],
    of?: readonly Participant[],
  ): Promise<Keyed<GameRecord>[]> {
    const needles = of && of.length <= MOST_NEEDLES ? of.map(needleOf) : undefined;
    const dates = days.map(dateOf);
    const texts = await this.checked(
      textSchema,
      dates.map((date) => `day/${date}`),
    );
    return dates.flatMap((date, at) => {
      const text = texts[at];
      if (text === undefined) return [];
      return unpackAll(date, needles ? linesWith(text, needles) : text.split('\n'));
    });
  }

  async postingsOf(terms: readonly string[]): Promise<Postings[]> {
    const keys = terms.map((term) => `term/${term}`);
    return (await this.checked(termSchema, keys)).map((postings) => postings ?? []);
  }

  /** Each participant's names of the day. */
  async names(): Promise<Map<Participant, string[]>> {
    const [names] = await this.checked(namesSchema, ['names']);
    return new Map(names) as Map<Participant, string[]>;
  }

  /** The best result at each kind of game, of everyone or of the leaders. */
  async ranking(of: 'best' | 'leaders'): Promise<ResultLists> {
    const [lists] = await this.checked(rankingSchema, [of]);
    return new Map(lists) as ResultLists;
  }

  /** `undefined` removes the key. */
  set(key: string, value: unknown): void {
    this.unsaved.set(key, value);
  }

  /** Writes all that was set, or none of it. */
  async save(): Promise<void> {
    if (this.isNew) await dropIndex(this.generation);
    const prefix = prefixOf(this.generation);
    await database.setTogether([...this.unsaved].map(([key, value]) => [prefix + key, value]));
    this.unsaved = new Map();
    this.isNew = false;
  }

  private async checked<Schema extends v.GenericSchema>(
    schema: Schema,
    keys: readonly string[],
  ): Promise<v.InferInput<Schema>[]> {
    const values = await this.values(keys);
    if (values.every((value) => v.is(schema, value))) return values;
    throw new DamagedIndex();
  }

  private async values(keys: readonly string[]): Promise<unknown[]> {
    const missing = this.isNew ? [] : keys.filter((key) => !this.unsaved.has(key));
    const stored = await database.getMany(missing.map((key) => prefixOf(this.generation) + key));
    const found = new Map(missing.map((key, at) => [key, stored[at]]));
    return keys.map((key) => found.get(key) ?? this.unsaved.get(key));
  }
}

/** The lines that have any of some needles, found without splitting the rest of the text. */
function linesWith(text: string, needles: readonly string[]): string[] {
  const lines = new Set<string>();
  for (const needle of needles) {
    for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) {
      const end = text.indexOf('\n', at);
      lines.add(text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end));
    }
  }
  return [...lines];
}

/** Text that is in the line of each of a participant's games. */
function needleOf(participant: Participant): string {
  return packedKey(participant.slice(participant.indexOf('/') + 1));
}

/** The games of some of a day's lines. */
export function unpackAll(date: string, lines: readonly string[]): Keyed<GameRecord>[] {
  try {
    return lines.map((line) => unpackGame(date, line));
  } catch (cause) {
    // Not translated: the index is built again, and nobody is told.
    throw new DamagedIndex('A line of the index cannot be read.', { cause });
  }
}
