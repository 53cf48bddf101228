import type { GameRecord } from '../../league/games/game-record.ts';
import type { Participant } from '../../league/history/game-query.ts';
import { packGame } from '../../league/history/packed-game.ts';
import { append, sumOf, upTo } from '../../league/lists.ts';
import type { Keyed } from '../../league/problems.ts';
import { emptyState, IndexStore, type IndexState } from './index-store.ts';
import { addNames, hasResults, IndexUpdate } from './index-update.ts';

/** How many games are held before they are written, and how many are sorted into days at once. */
const MOST_HELD = 40_000;
const MOST_SORTED = 20_000;
/** A term is written whole, so `finish` counts this many games in memory before it writes any. */
const MOST_COUNTED = 250_000;

const DATE_LENGTH = 'YYYY-MM-DD'.length;
const MONTH_LENGTH = 'YYYY-MM'.length;

/** An unfinished index's state. */
export type Unfinished = Required<IndexState>;

/**
 * Makes a generation's index from all its games, in bounded memory. They come in any order, so it first
 * files them by month, and then takes the months in turn. It needs no page, so a worker can run it.
 */
export class IndexBuilder {
  private readonly store: IndexStore;
  private readonly state: Unfinished;
  private held = new Map<string, string[]>();
  private heldGames = 0;
  private names: Map<Participant, string[]> | undefined;

  /** Begins a new index, unless it is given one to go on with. */
  constructor(generation: string, begun?: { store: IndexStore; state: Unfinished }) {
    this.store = begun?.store ?? new IndexStore(generation);
    this.state = begun?.state ?? emptyState();
    if (!begun) this.store.beginAgain();
  }

  /** Takes the next games, and writes them once it holds many. Give each game once, one call at a time. */
  async add(games: readonly Keyed<GameRecord>[]): Promise<void> {
    await this.hold(games);
    if (this.heldGames < MOST_HELD) return;
    this.file();
    await this.store.save();
  }

  /** Completes the index, and stores it. Without this, what was added counts for nothing. */
  async finish(): Promise<void> {
    const { building, ...complete } = this.state;
    const save = (): Promise<void> => this.store.save();
    this.file();
    while (building.months.size > 0) {
      const update = new IndexUpdate(this.store);
      for (let counted = 0; counted < MOST_COUNTED && building.months.size > 0;) {
        counted += await this.takeMonths(update);
        await update.applyDays();
        await save();
      }
      await update.apply(save);
    }
    this.store.set('state', complete);
    await save();
  }

  /** As `add`, for a caller that files and saves by itself. */
  async hold(games: readonly Keyed<GameRecord>[]): Promise<void> {
    this.names ??= await this.store.names();
    for (const game of games.filter(hasResults)) {
      append(this.held, game.date.slice(0, MONTH_LENGTH), game.date + packGame(game));
      addNames(this.names, game);
      this.heldGames++;
    }
  }

  /** Puts the games that it holds under their months, unsaved. */
  file(): void {
    const { months } = this.state.building;
    for (const [month, lines] of this.held) {
      const { parts = 0, games = 0 } = months.get(month) ?? {};
      months.set(month, { parts: parts + 1, games: games + lines.length });
      this.store.set(partKey(month, parts + 1), lines.join('\n'));
    }
    if (this.names) this.store.set('names', this.names);
    this.held = new Map();
    this.heldGames = 0;
  }

  /** Sorts the earliest months into days, unsaved. Tells whether that has completed the index. */
  async sortSome(): Promise<boolean> {
    const { building, ...complete } = this.state;
    const update = new IndexUpdate(this.store);
    await this.takeMonths(update);
    await update.apply();
    const isDone = building.months.size === 0;
    this.store.set('state', isDone ? complete : this.state);
    return isDone;
  }

  /** Moves the earliest months into an update, until it has enough games. Gives how many it took. */
  private async takeMonths(update: IndexUpdate): Promise<number> {
    const { building } = this.state;
    let taken = 0;
    for (const [month, { parts, games }] of [...building.months].sort(byMonth)) {
      if (taken >= MOST_SORTED) break;
      const keys = upTo(parts).map((part) => partKey(month, part));
      for (const line of (await this.store.linesAt(keys)).flat()) {
        update.addLine(line.slice(0, DATE_LENGTH), line.slice(DATE_LENGTH));
      }
      for (const key of keys) this.store.set(key, undefined);
      building.months.delete(month);
      taken += games;
    }
    return taken;
  }
}

/** How many games have been filed by month, and not yet sorted into days. */
export function gamesUnsorted({ months }: Unfinished['building']): number {
  return sumOf([...months.values()], ({ games }) => games);
}

function partKey(month: string, part: number): string {
  return `month/${month}/${part}`;
}

function byMonth([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}
