import { FULL_GAME } from '../../bowling/line.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import {
  allowsDate,
  cursorOf,
  matcherOf,
  placeOf,
  type GameQuery,
  type PageRequest,
  type Participant,
  type SearchTerm,
} from '../../league/history/game-query.ts';
import {
  countsByDay,
  dateOf,
  dayOf,
  digitsTerm,
  eachDay,
  HOUSE,
  type Postings,
} from '../../league/history/postings.ts';
import {
  earliestFirst,
  resultsOf,
  resultsWithin,
  type Dated,
  type Owner,
  type ResultRange,
} from '../../league/history/results.ts';
import { sumOf } from '../../league/lists.ts';
import type { Keyed } from '../../league/problems.ts';
import { inSlices } from '../db/index.ts';
import type { IndexStore, ResultLists } from './index-store.ts';

/** A search gives up its turn once it has opened days with this many games. */
const MOST_SEARCHED = 20_000;
/** A word that stands for more participants than this is common enough to find by looking. */
const MOST_LOOKED_UP = 64;
/** So is one that stands for this many times as many as another word does. */
const MUCH_COMMONER = 4;
const DAYS_A_TURN = 50;

/** One page of a list, as the keys of its games. */
export interface KeyPage {
  keys: string[];
  next?: string;
  total?: number;
}

/** How many games each day may have for a query. */
type Counts = Map<number, number>;

/** Finds a page of games. It opens only the days on which every term occurs. */
export async function findPage(
  store: IndexStore,
  query: GameQuery,
  { limit, after, oldestFirst }: PageRequest,
): Promise<KeyPage> {
  const direction = oldestFirst ? 1 : -1;
  const terms = termsOf(query);
  const [house = []] = await store.postingsOf([HOUSE]);
  const [sizes, counts] = [countsByDay(house), await possibleDays(store, house, query, terms)];
  const isExact = !query.terms?.length && terms.length <= 1;
  const total = isExact ? sumOf([...counts.values()], (count) => count) : undefined;

  const from = after === undefined ? undefined : placeOf(after);
  const firstDay = from && dayOf(from.date);
  const days = [...Int32Array.from(counts.keys()).sort()].filter(
    (day) => firstDay === undefined || direction * (day - firstDay) >= 0,
  );
  if (!oldestFirst) days.reverse();

  const [matches, sought] = [matcherOf(query), fewestParticipants(terms)];
  const found: Dated[] = [];
  let [opened, searched] = [0, 0];
  // One more than the page holds tells whether there is a next. Each round hopes for twice the last.
  for (let hope = limit + 1; found.length <= limit && opened < days.length; hope *= 2) {
    if (searched >= MOST_SEARCHED) break;
    const round: number[] = [];
    for (let expected = 0; expected < hope && searched < MOST_SEARCHED;) {
      const day = days[opened];
      if (day === undefined) break;
      round.push(day);
      opened++;
      expected += counts.get(day) ?? 0;
      searched += sizes.get(day) ?? 0;
    }
    const places = (await store.gamesOn(round, sought)).filter(matches).map(placeOfGame);
    for (const place of places.sort((a, b) => direction * earliestFirst(a, b))) {
      if (!from || direction * earliestFirst(place, from) > 0) found.push(place);
    }
  }

  const lastDay = opened < days.length ? days[opened - 1] : undefined;
  const last = found.length > limit ? found[limit - 1] : lastDay && endOf(lastDay, direction);
  const keys = found.slice(0, limit).map(({ gameKey }) => gameKey);
  return { keys, next: last ? cursorOf(last) : undefined, total };
}

/** The results of some owners within a range. It opens only the days that can hold them. */
export async function findResults(
  store: IndexStore,
  owners: readonly Owner[],
  range: ResultRange,
): Promise<ResultLists> {
  const lists: ResultLists = new Map(owners.map((owner) => [owner, []]));
  const days = new Set((await store.postingsOf(owners)).flatMap((one) => daysWithin(one, range)));
  const collect = async (slice: number[]): Promise<void> => {
    for (const game of await store.gamesOn(slice, owners)) {
      for (const [owner, result] of resultsOf(game.key, game)) lists.get(owner)?.push(result);
    }
  };
  await inSlices([...days], collect, { size: DAYS_A_TURN });
  return new Map([...lists].map(([owner, list]) => [owner, resultsWithin(list, range)]));
}

function daysWithin(postings: Postings, range: ResultRange): number[] {
  const { from, to, kind, frames, imported, limit = Infinity, highest } = range;
  const [first, last] = [from ? dayOf(from) : 0, to ? dayOf(to) : Infinity];
  const dates = range.dates && new Set(range.dates.map(dayOf));
  const rows: { day: number; count: number; best: number }[] = [];
  const series = postings.filter(
    (one) =>
      (!kind || one.kind === kind) &&
      (!frames || one.frames === frames) &&
      (!imported || one.imported),
  );
  eachDay(series, (day, count, best) => {
    if (day >= first && day <= last && (dates?.has(day) ?? true)) rows.push({ day, count, best });
  });
  if (highest !== undefined) {
    rows.sort((a, b) => b.best - a.best || a.day - b.day);
    // Up to ten frames, scores that scale alike are equal, and so the earliest of them will do.
    if (frames && frames <= FULL_GAME) return rows.slice(0, highest).map(({ day }) => day);
    const lowest = rows[highest - 1]?.best ?? 0;
    return rows.filter(({ best }) => best >= lowest).map(({ day }) => day);
  }
  let wanted = limit;
  const newest = rows
    .sort((a, b) => b.day - a.day)
    .filter(({ count }) => (wanted -= count) + count > 0);
  return newest.map(({ day }) => day);
}

/** A query's terms, with its player and its team as terms too. */
function termsOf({ player, team, terms = [] }: GameQuery): SearchTerm[] {
  const chosen: Owner[] = [];
  if (player) chosen.push(`players/${player}`);
  if (team) chosen.push(`teams/${team}`);
  return [...chosen.map((owner) => ({ participants: [owner] })), ...terms];
}

async function possibleDays(
  store: IndexStore,
  house: Postings,
  query: GameQuery,
  terms: readonly SearchTerm[],
): Promise<Counts> {
  const ofKind = (postings: Postings): Postings =>
    postings.filter(({ kind }) => !query.kind || kind === query.kind);
  const counts = countsByDay(ofKind(house));
  const fewest = fewestParticipants(terms)?.length ?? Infinity;
  const most = Math.min(MOST_LOOKED_UP, MUCH_COMMONER * Math.max(fewest, 2));
  const narrow = async (term: SearchTerm): Promise<void> => {
    const { participants = [], kinds = [], random, digits } = term;
    if (participants.length > most || !/^\d{3,}$/.test(digits ?? '000')) return;
    const keys = digits ? [...participants, digitsTerm(digits.slice(0, 3))] : participants;
    const sorts = house.filter(
      (series) => kinds.includes(series.kind) || (random && series.random),
    );
    const own = countsByDay(ofKind([...sorts, ...(await store.postingsOf(keys)).flat()]));
    for (const [day, count] of counts) {
      // Only its year has three digits together.
      if (digits && String(day).padStart(8, '0').slice(0, 4).includes(digits)) continue;
      if (own.has(day)) counts.set(day, Math.min(count, own.get(day) ?? 0));
      else counts.delete(day);
    }
  };
  await Promise.all(terms.map(narrow));
  if (query.from || query.to || query.date) {
    for (const day of counts.keys()) if (!allowsDate(query, dateOf(day))) counts.delete(day);
  }
  return counts;
}

/** Those of whom a matching game must have one, if any term is that simple. */
function fewestParticipants(terms: readonly SearchTerm[]): readonly Participant[] | undefined {
  return terms
    .filter(({ kinds, random, digits }) => !kinds?.length && !random && digits === undefined)
    .map(({ participants = [] }) => participants)
    .sort((a, b) => a.length - b.length)[0];
}

function placeOfGame({ key, date, time, instant }: Keyed<GameRecord>): Dated {
  return { gameKey: key, date, time, instant };
}

/** A place that comes after every game of a day, in a list that runs this way. */
function endOf(day: number, direction: number): Dated {
  const edge = direction > 0 ? { time: '24:00' } : { instant: Number.MIN_SAFE_INTEGER };
  return { date: dateOf(day), gameKey: '', ...edge };
}
