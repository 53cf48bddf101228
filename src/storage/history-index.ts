import * as v from 'valibot';
import type { GameRecord } from '../league/game-record.ts';
import { append } from '../league/lists.ts';
import type { Keyed } from '../league/problems.ts';
import {
  bestOfEachKind,
  kindsIn,
  rankingOf,
  resultSchema,
  resultsOf,
  type Owner,
  type Result,
} from '../league/results.ts';
import { farHistory, getMany, setMany } from './bulk.ts';
import { decode } from './collection.ts';
import type { RecordWrite } from './draft.ts';
import { games } from './game-collection.ts';
import { readLane, withLane, writeLane } from './lane.ts';
import { inSlices } from './progress.ts';
import { indexShelf as shelf } from './shelf.ts';
import { View } from './view.ts';

// Each player's and team's results under one key, everyone's best under another and the leaders'
// under a third, so that a page reads little however large the league is. It is this device's own,
// and only for speed: without its seal it is rebuilt from the games.

const FORMAT = 2;
const SEAL = 'seal';
const BEST = 'best';
const LEADERS = 'leaders';

/** How many places of each ranking count as its leaders. */
export const LEADING_PLACES = 10;

const listSchema = v.optional(v.array(resultSchema));
const bestSchema = v.array(v.tuple([v.string(), v.array(resultSchema)]));

type Lists = Map<Owner, Result[]>;

/** The results of finished games. Use it only within the `read` or `change` that it came from. */
export class HistoryIndex {
  /** The lists that differ from what is stored. After a rebuild, all of them. */
  private lists: Lists = new Map();
  private rebuilt = false;
  /** Finished games whose result screen is still up. Undo can change them, so they are not stored. */
  private open: Keyed<GameRecord>[] = [];

  /** The keys of this device's open games. Other lanes' games count as soon as they are finished. */
  private onLane = new Set<string>();

  private constructor(private readonly view: View) {}

  /** The index, brought up to date with what the lane has bowled since it was last opened. */
  static async open({ generation }: View): Promise<HistoryIndex> {
    // Never through a draft, whose writes may yet come to nothing.
    const view = new View(generation);
    const index = new HistoryIndex(view);
    const { noted, recent } = await withLane(async () => {
      const { open, closed } = await readLane();
      index.onLane = new Set(open);
      return { noted: closed, recent: await view.held(games, [...new Set([...open, ...closed])]) };
    });
    index.open = recent.filter((record) => record.game && index.onLane.has(record.key));
    const settled = new Set(noted.filter((key) => !index.open.some((game) => game.key === key)));

    if (!(await isIndexSealed(view))) await index.rebuild();
    await index.replace(
      [],
      recent.filter((record) => settled.has(record.key)),
    );
    if ((await index.store()) && settled.size > 0) await forgetClosed(settled);
    return index;
  }

  /** The results of each owner, in no order. */
  async resultsOf(owners: readonly Owner[]): Promise<Lists> {
    const lists = await this.load(owners);
    for (const [owner, result] of this.openResults()) {
      const others = lists.get(owner)?.filter(({ gameKey }) => gameKey !== result.gameKey);
      if (others) lists.set(owner, [...others, result]);
    }
    return (await farHistory(this.view.shelf))?.results(lists, this.onLane) ?? lists;
  }

  /** Each owner's best result in each kind of game. On a centre's lane, the leaders at these kinds. */
  async best(kinds: readonly string[]): Promise<Lists> {
    const best = this.withOpenResults(await this.loadBest());
    return (await farHistory(this.view.shelf))?.best(best, kinds, this.onLane) ?? best;
  }

  /** As `best`, and quicker, but right only as far as the `LEADING_PLACES` of each ranking. */
  async leaders(kinds: readonly string[]): Promise<Lists> {
    const isAllStored = this.lists.size === 0 && !this.rebuilt;
    const stored =
      isAllStored && !(await farHistory(this.view.shelf)) && (await shelf.get(LEADERS));
    if (!v.is(bestSchema, stored)) return this.best(kinds);
    return this.withOpenResults(new Map(stored as [Owner, Result[]][]));
  }

  /** Takes games out and puts games in. Doing so twice is the same as once, so a cut is harmless. */
  async replace(
    removed: readonly Keyed<GameRecord>[],
    added: readonly Keyed<GameRecord>[],
  ): Promise<void> {
    const [going, coming] = [await this.byOwner(removed), await this.byOwner(added)];
    const keys = new Set([...removed, ...added].map((game) => game.key));
    for (const [owner, list] of await this.load([
      ...new Set([...going.keys(), ...coming.keys()]),
    ])) {
      const kept = list.filter((result) => !keys.has(result.gameKey));
      this.lists.set(owner, [...kept, ...(coming.get(owner) ?? [])]);
    }
  }

  /** Writes what has changed, the seal last. If it cannot, queries are still answered from memory. */
  async store(): Promise<boolean> {
    if (this.lists.size === 0 && !this.rebuilt) return true;
    const best = await this.loadBest();
    try {
      if (this.rebuilt) await shelf.use((forage) => forage.clear());
      await setMany(shelf, [
        ...this.lists,
        [BEST, [...best]],
        [LEADERS, [...leadersOf(best)]],
        [SEAL, sealOf(this.view)],
      ]);
      this.lists = new Map();
      this.rebuilt = false;
      return true;
    } catch {
      return false;
    }
  }

  private async byOwner(records: readonly Keyed<GameRecord>[]): Promise<Lists> {
    const lists: Lists = new Map();
    await inSlices(records, (slice) => {
      for (const record of slice.filter(({ key, game }) => !game || !this.onLane.has(key))) {
        for (const [owner, result] of resultsOf(record.key, record)) append(lists, owner, result);
      }
    });
    return lists;
  }

  private openResults(): [Owner, Result][] {
    return this.open.flatMap((game) => resultsOf(game.key, game));
  }

  private withOpenResults(best: Lists): Lists {
    for (const [owner, result] of this.openResults()) {
      best.set(owner, bestOfEachKind([...(best.get(owner) ?? []), result]));
    }
    return best;
  }

  private async rebuild(): Promise<void> {
    this.lists = await this.byOwner(await this.view.all(games));
    this.rebuilt = true;
  }

  private async load(owners: readonly Owner[]): Promise<Lists> {
    const stored = this.rebuilt ? [] : await getMany(shelf, owners);
    if (stored.every((list) => v.is(listSchema, list))) {
      return new Map(owners.map((owner, at) => [owner, this.lists.get(owner) ?? stored[at] ?? []]));
    }
    await this.mend();
    return this.load(owners);
  }

  private async loadBest(): Promise<Lists> {
    const stored = this.rebuilt ? [] : await shelf.get(BEST);
    if (!v.is(bestSchema, stored)) {
      await this.mend();
      return this.loadBest();
    }
    const best: Lists = new Map(stored as [Owner, Result[]][]);
    for (const [owner, list] of this.lists) best.set(owner, bestOfEachKind(list));
    return best;
  }

  private async mend(): Promise<void> {
    await this.rebuild();
    await this.store();
  }
}

/** Runs the writes of a change. If any is to a game, the index is unsealed until it has followed. */
export async function keepingIndex(
  view: View,
  writes: readonly RecordWrite[],
  write: () => Promise<void>,
): Promise<void> {
  const toGames = writes.filter(({ collection }) => collection.name === games.name);
  if (toGames.length === 0) return write();

  const index = await HistoryIndex.open(view);
  await unsealIndex();
  // A game that is replaced may be on the kiosk's screen, whose tab must not write in between.
  await (toGames.some(({ before }) => before) ? withLane(write) : write());

  const [removed, added]: [Keyed<GameRecord>[], Keyed<GameRecord>[]] = [[], []];
  await inSlices(toGames, (slice) => {
    removed.push(...slice.flatMap(({ key, before }) => decode(games, key, before).record ?? []));
    added.push(...slice.flatMap(({ key, after }) => decode(games, key, after).record ?? []));
  });
  // The change itself is on disk, and stands even if the index cannot follow.
  await index
    .replace(removed, added)
    .then(() => index.store())
    .catch(() => undefined);
}

/** Has the next query rebuild the index. For whatever writes games other than through `change`. */
export function unsealIndex(): Promise<void> {
  return shelf.set(SEAL, undefined);
}

/** Whether the stored index follows this generation. If not, the next query rebuilds it. */
export async function isIndexSealed(view: View): Promise<boolean> {
  return (await shelf.get(SEAL)) === sealOf(view);
}

function leadersOf(best: Lists): Lists {
  const leaders: Lists = new Map();
  for (const kind of kindsIn(best)) {
    for (const who of ['players', 'teams'] as const) {
      const leading = rankingOf(best, who, kind).slice(0, LEADING_PLACES);
      for (const [owner, result] of leading) append(leaders, owner, result);
    }
  }
  return leaders;
}

function sealOf({ generation }: View): string {
  return `${FORMAT} ${generation}`;
}

function forgetClosed(keys: ReadonlySet<string>): Promise<void> {
  return withLane(async () => {
    const lane = await readLane();
    await writeLane({ ...lane, closed: lane.closed.filter((key) => !keys.has(key)) });
  }).catch(() => undefined);
}
