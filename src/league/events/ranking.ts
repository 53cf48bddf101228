import { scoreKey, type BowlingEvent, type EventRecords } from './event.ts';
import { gameTotal, seriesOf, type Series } from './series.ts';

/** A row of the leaderboard. */
export interface Standing extends Series {
  /** From 1. Entries that nothing parts share it. Withdrawn ones, and any with no score, have none. */
  place?: number;
  /** Whether it is above the cut line as things stand. */
  makesCut: boolean;
  /** Its scores in the roll-offs that count, the first first. */
  rollOffs: number[];
  /** With only the last game to go: the pins that it must bowl to reach the present cut. */
  needs?: number;
}

/** One roll-off among entries that are level across the cut line. */
export interface RollOff {
  /** From 1. Those who are level again across the line go on to the next. */
  attempt: number;
  /** The keys of the entries in it. */
  entries: string[];
  /** How many of them go through. */
  places: number;
  /** Their qualifying total. */
  tiedAt: number;
}

/** The leaderboard of one division. */
export interface Ranking {
  division: number;
  /** Empty in an event without divisions. */
  name: string;
  /** Best first, then those with no score yet, then the withdrawn. A no-show is left out. */
  standings: Standing[];
  /** The line is drawn under this many rows, if there is a cut and anyone is below it. */
  cutLine?: number;
  /** The total of the last entry above the line. */
  cutTotal?: number;
  /** Whether every entry that is still in has all its games. */
  complete: boolean;
  /** The roll-offs that have all their scores. */
  rollOffs: RollOff[];
  /** The roll-off that must be bowled now. There is none until the division is complete. */
  tie?: RollOff;
}

/** Ranks one division. The order in which the scores came plays no part. */
export function rankingOf(records: EventRecords, division: number): Ranking {
  const { event } = records;
  const all = records.entries
    .filter((entry) => entry.division === division && entry.status !== 'no-show')
    .map((entry): Standing => ({ ...seriesOf(records, entry), makesCut: false, rollOffs: [] }))
    .sort(inOrder);
  // Whoever withdraws from finals that stay as drawn has qualified all the same.
  const finalists = new Set(event.drawn?.flatMap(({ entries }) => entries));
  const isIn = ({ entry }: Standing): boolean => entry.status === 'in' || finalists.has(entry.key);
  const field = all.filter(isIn);
  const complete = field.every(({ played }) => played === event.games);
  const { rollOffs, tie } = followRollOffs(records, field);
  field.sort(inOrder);

  const ranked = field.filter(({ played }) => played > 0);
  const { cut = 0 } = event;
  ranked.forEach((row, at) => {
    const above = ranked[at - 1];
    row.place = above && byMerit(above, row) === 0 ? above.place : at + 1;
    row.makesCut = at < cut;
  });
  const cutTotal = field.length > cut ? ranked[cut - 1]?.total : undefined;
  if (cutTotal !== undefined) {
    const targetOf = cutTargets(event, ranked, cut);
    for (const row of field) row.needs = needsOf(event, row, targetOf(row));
  }
  return {
    division,
    name: event.divisions[division] ?? '',
    standings: [...field, ...all.filter((row) => !isIn(row))],
    cutLine: cutTotal === undefined ? undefined : cut,
    cutTotal,
    complete,
    rollOffs,
    tie: complete ? tie : undefined,
  };
}

/** The names of the entries in a roll-off. */
export function namesIn({ entries }: RollOff, standings: readonly Standing[]): string[] {
  return standings.flatMap(({ entry, name }) => (entries.includes(entry.key) ? name : []));
}

/** Gives the entries that are level across the cut their roll-off scores, for as long as they tie. */
function followRollOffs(
  records: EventRecords,
  field: readonly Standing[],
): Pick<Ranking, 'rollOffs' | 'tie'> {
  const rollOffs: RollOff[] = [];
  let rows = field.filter(({ played }) => played > 0);
  let places = records.event.cut ?? 0;
  for (let attempt = 1; ; attempt++) {
    const latest = (row: Standing): number => row.rollOffs.at(-1) ?? row.total;
    const [lastIn, firstOut] = [rows[places - 1], rows[places]];
    if (!lastIn || !firstOut || latest(lastIn) !== latest(firstOut)) return { rollOffs };

    const level = latest(lastIn);
    places -= rows.findIndex((row) => latest(row) === level);
    rows = rows.filter((row) => latest(row) === level);
    const entries = rows.map(({ entry }) => entry.key);
    const rollOff = { attempt, entries, places, tiedAt: lastIn.total };
    const scores = entries.map((key) => records.rollOffs.get(scoreKey(key, attempt)));
    if (scores.some((one) => one?.tiedAt !== rollOff.tiedAt)) return { rollOffs, tie: rollOff };

    rows.forEach((row, at) => row.rollOffs.push(scores[at]?.score ?? 0));
    rows.sort(inOrder);
    rollOffs.push(rollOff);
  }
}

/**
 * The total that an entry must reach: that of the last above the line or, if it is above the line
 * itself, of the first below. While that entry still has a game to bowl its total would be reached by
 * nearly everyone, so the line is then drawn where everyone's pace would put it.
 */
function cutTargets(
  { games }: BowlingEvent,
  ranked: readonly Standing[],
  cut: number,
): (row: Standing) => number | undefined {
  const paceOf = ({ total, played }: Standing): number => Math.round((total * games) / played);
  const byPace = ranked.toSorted((a, b) => paceOf(b) - paceOf(a));
  const rivalIn = (order: readonly Standing[], row: Standing): Standing | undefined =>
    order[order.slice(0, cut).includes(row) ? cut : cut - 1];
  return (row) => {
    const present = rivalIn(ranked, row);
    const rival = present?.played === games ? present : rivalIn(byPace, row);
    return rival && paceOf(rival);
  };
}

function needsOf(event: BowlingEvent, row: Standing, target?: number): number | undefined {
  if (target === undefined || row.played !== event.games - 1 || row.games.at(-1)) return undefined;
  const { bowlers } = row.entry;
  const noPins = bowlers.map(() => 0);
  return Math.max(0, target - row.total - gameTotal(event, bowlers, noPins));
}

/** Whoever signed up first is listed first among equals. A name would sort by each machine's locale. */
function inOrder(a: Standing, b: Standing): number {
  return byMerit(a, b) || (a.entry.key < b.entry.key ? -1 : 1);
}

/** The higher total, then the higher roll-off, then the higher last game, then the one before. */
function byMerit(a: Standing, b: Standing): number {
  const byTotal = Number(b.played > 0) - Number(a.played > 0) || b.total - a.total;
  if (byTotal !== 0) return byTotal;
  for (const [at, score] of a.rollOffs.entries()) {
    const other = b.rollOffs[at] ?? score;
    if (other !== score) return other - score;
  }
  for (let game = a.games.length - 1; game >= 0; game--) {
    const [mine, theirs] = [a.games[game]?.total ?? -Infinity, b.games[game]?.total ?? -Infinity];
    if (mine !== theirs) return theirs > mine ? 1 : -1;
  }
  return 0;
}
