import type { GameRecord } from '../../league/games/game-record.ts';
import { participantsOf, type Participant } from '../../league/history/game-query.ts';
import { keyIn, packedKey, packGame } from '../../league/history/packed-game.ts';
import {
  dateOf,
  dayOf,
  eachTerm,
  highestDay,
  PostingsChange,
  sortOf,
  type Postings,
} from '../../league/history/postings.ts';
import {
  bestOfEachKind,
  kindsIn,
  rankingOf,
  resultsOf,
  type Owner,
  type Result,
} from '../../league/history/results.ts';
import { append } from '../../league/lists.ts';
import { nextTask } from '../../league/next-task.ts';
import type { Keyed } from '../../league/problems.ts';
import { inSlices } from '../db/index.ts';
import { unpackAll, type IndexStore, type ResultLists } from './index-store.ts';

/** How many places of each ranking count as its leaders. */
export const LEADING_PLACES = 10;

/** The page gets a turn after this many games, so that a ball is never kept waiting. */
const GAMES_A_TURN = 500;
const TERMS_A_TURN = 100;

/** By kind of game, the first day on which a term had its highest score. Empty if it has no game. */
type HighestDays = Map<string, number>;

/** Whether a game has a place in the index. */
export function hasResults({ status, lines }: GameRecord): boolean {
  return status === 'finished' && lines.length > 0;
}

/** Adds the names that a game gives its participants. Tells whether any was new. */
export function addNames(names: Map<Participant, string[]>, game: GameRecord): boolean {
  const fresh = participantsOf(game).filter(([one, name]) => !names.get(one)?.includes(name));
  for (const [one, name] of fresh) names.set(one, [...(names.get(one) ?? []), name]);
  return fresh.length > 0;
}

/**
 * Games to take out of the index and to put in. It touches only their days and their terms, and a
 * game replaces itself, so that the same update can be made again after a crash.
 */
export class IndexUpdate {
  /** By date and packed key: a game's new line, or none if it is to go. */
  private readonly days = new Map<string, Map<string, string | undefined>>();
  private readonly rewritten = new Set<string>();
  private readonly named: GameRecord[] = [];
  private readonly changes = new Map<string, PostingsChange>();

  constructor(private readonly store: IndexStore) {}

  /** Takes a game out of a day. Do this before adding it again. */
  remove(key: string, date: string): void {
    this.day(date).set(packedKey(key), undefined);
  }

  add(game: Keyed<GameRecord>): void {
    if (!hasResults(game)) return;
    this.addLine(game.date, packGame(game));
    this.named.push(game);
  }

  /** Adds a game whose participants' names are in the index already. */
  addLine(date: string, line: string): void {
    this.day(date).set(keyIn(line), line);
  }

  /**
   * Makes the update in the store, which the caller saves or not. One that need not be saved as a whole
   * can save `meanwhile`, and so hold only a few terms at a time.
   */
  async apply(meanwhile?: () => Promise<void>): Promise<void> {
    await this.applyDays();
    if (this.rewritten.size === 0) return;
    const terms = new Map<string, HighestDays>();
    const applyTerms = async (slice: string[]): Promise<void> => {
      const stored = await this.store.postingsOf(slice);
      for (const [at, term] of slice.entries()) {
        const postings = this.changeOf(term).applyTo(stored[at] ?? []);
        this.changes.delete(term);
        this.store.set(`term/${term}`, postings.length > 0 ? postings : undefined);
        terms.set(term, highestDaysIn(postings));
      }
      await meanwhile?.();
    };
    await inSlices([...this.changes.keys()], applyTerms, { size: TERMS_A_TURN });
    await this.updateNames(terms);
    await this.updateRankings(terms);
  }

  /** The first part of `apply`, which lets go of the games so far. Only later days may follow it. */
  async applyDays(): Promise<void> {
    if (this.days.size === 0) return;
    const dates = [...this.days.keys()].sort();
    const stored = await this.store.linesAt(dates.map((date) => `day/${date}`));
    let sinceTurn = 0;
    for (const [at, date] of dates.entries()) {
      sinceTurn += this.updateDay(date, stored[at] ?? []);
      this.days.delete(date);
      this.rewritten.add(date);
      if (sinceTurn < GAMES_A_TURN) continue;
      sinceTurn = 0;
      await nextTask();
    }
  }

  private day(date: string): Map<string, string | undefined> {
    const day = this.days.get(date) ?? new Map<string, string | undefined>();
    this.days.set(date, day);
    return day;
  }

  /** Rewrites a day, and counts it afresh for each term that gains or loses a game. Gives its size. */
  private updateDay(date: string, stored: readonly string[]): number {
    const [changed, day] = [this.day(date), dayOf(date)];
    const kept = stored.filter((line) => !changed.has(keyIn(line)));
    const gone = stored.filter((line) => changed.has(keyIn(line)));
    const added = [...changed.values()].filter((line) => line !== undefined);
    this.store.set(`day/${date}`, [...kept, ...added].join('\n') || undefined);

    for (const game of unpackAll(date, gone)) {
      eachTerm(game, (term) => this.changeOf(term).cleared.add(day));
    }
    for (const game of unpackAll(date, added)) {
      const sort = sortOf(game);
      eachTerm(game, (term, scaled) => {
        const change = this.changeOf(term);
        if (stored.length > 0) change.cleared.add(day);
        change.add(sort, day, scaled);
      });
    }
    for (const game of unpackAll(date, kept)) {
      const sort = sortOf(game);
      eachTerm(game, (term, scaled) => {
        const change = this.changes.get(term);
        if (change?.cleared.has(day)) change.add(sort, day, scaled);
      });
    }
    return stored.length + added.length;
  }

  private changeOf(term: string): PostingsChange {
    let change = this.changes.get(term);
    if (!change) this.changes.set(term, (change = new PostingsChange()));
    return change;
  }

  private async updateNames(terms: ReadonlyMap<string, HighestDays>): Promise<void> {
    const names = await this.store.names();
    const gone = [...names.keys()].filter((one) => terms.get(one)?.size === 0);
    for (const one of gone) names.delete(one);
    const withNew = this.named.filter((game) => addNames(names, game));
    if (gone.length + withNew.length > 0) this.store.set('names', names);
  }

  private async updateRankings(terms: ReadonlyMap<string, HighestDays>): Promise<void> {
    const best = await this.store.ranking('best');
    const ownersByDay = new Map<number, Owner[]>();
    let hasChanged = false;
    for (const [term, highest] of terms) {
      if (!/^(players|teams)\//.test(term)) continue;
      const owner = term as Owner;
      const before = best.get(owner) ?? [];
      const { standing, days } = this.bestsOf(before, highest);
      if (days.size === 0 && standing.length === before.length) continue;
      hasChanged = true;
      for (const day of days) append(ownersByDay, day, owner);
      if (standing.length > 0) best.set(owner, standing);
      else best.delete(owner);
    }
    if (!hasChanged) return;
    await inSlices([...ownersByDay], (slice) => this.findBests(slice, best), { size: 50 });
    this.store.set('best', best);
    this.store.set('leaders', leadersOf(best));
  }

  /** Those of an owner's best results that still stand, and the days on which to find the others. */
  private bestsOf(
    before: readonly Result[],
    highest: HighestDays,
  ): { standing: Result[]; days: Set<number> } {
    const [standing, days] = [[] as Result[], new Set<number>()];
    for (const [kind, day] of highest) {
      const known = before.find((result) => result.kind === kind);
      if (known?.date === dateOf(day) && !this.rewritten.has(known.date)) standing.push(known);
      else days.add(day);
    }
    return { standing, days };
  }

  private async findBests(wanted: [number, Owner[]][], best: ResultLists): Promise<void> {
    const find = async ([day, owners]: [number, Owner[]]): Promise<void> => {
      const sought = new Set(owners);
      for (const game of await this.store.gamesOn([day], owners)) {
        for (const [owner, result] of resultsOf(game.key, game)) {
          if (!sought.has(owner)) continue;
          best.set(owner, bestOfEachKind([...(best.get(owner) ?? []), result]));
        }
      }
    };
    await Promise.all(wanted.map(find));
  }
}

function highestDaysIn(postings: Postings): HighestDays {
  const kinds = [...new Set(postings.map((series) => series.kind))];
  const dayAt = (kind: string): number =>
    highestDay(postings.filter((series) => series.kind === kind)).day;
  return new Map(kinds.map((kind) => [kind, dayAt(kind)]));
}

function leadersOf(best: ResultLists): ResultLists {
  const leaders: ResultLists = new Map();
  for (const kind of kindsIn(best)) {
    for (const who of ['players', 'teams'] as const) {
      const leading = rankingOf(best, who, kind).slice(0, LEADING_PLACES);
      for (const [owner, result] of leading) append(leaders, owner, result);
    }
  }
  return leaders;
}
