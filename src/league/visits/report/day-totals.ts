// One day of business, added up. A visit counts on the day that it began.
import { sumOf } from '../../lists.ts';
import type { Visit } from '../visit.ts';
import { allFrames, sumRows, type Row } from './figures.ts';
import { apportion, sharesOf, type Present } from './shares.ts';
import { loginsOf } from './wording.ts';

/** A report lists this many unpaid bills, the latest. */
export const MOST_UNPAID = 60;

/** The bill of a party that has left. Amounts are cents. */
export interface UnpaidBill {
  from: number;
  until: number;
  /** Their logins. */
  lanes: string[];
  frames: number;
  cents: number;
  owing: number;
}

/** What each visit adds to each of a report's counts. The last two are cents. */
const COUNTS = {
  visits: () => 1,
  underWay: ({ until }) => Number(until === undefined),
  priced: ({ bill }) => Number(Boolean(bill)),
  bills: ({ bill }) => Number(Boolean(bill?.cents)),
  notCharged: ({ bill }) => Number(bill?.by === 'nothing'),
  unpaidBills: ({ owing }) => Number(owing > 0),
  owingOnLanes: ({ until, owing }) => (until === undefined ? Math.max(0, owing) : 0),
  overpaid: ({ owing }) => Math.max(0, -owing),
} satisfies Record<string, (visit: Visit) => number>;

export type Counts = Record<keyof typeof COUNTS, number>;

/** All that a report needs of one day. */
export interface DayTotals {
  date: string;
  counts: Counts;
  lanes: Row<string>[];
  hours: Row<number>[];
  unpaid: UnpaidBill[];
}

/** Every count, as a function gives it. */
export function eachCount(figure: (name: keyof Counts) => number): Counts {
  const names = Object.keys(COUNTS) as (keyof Counts)[];
  return Object.fromEntries(names.map((name) => [name, figure(name)])) as Counts;
}

/** Adds up a day's visits, which are given oldest first. */
export function dayTotals(date: string, visits: readonly Visit[], present: Present): DayTotals {
  const [lanes, hours] = [new Map<string, Row<string>>(), new Map<number, Row<number>>()];
  for (const visit of visits) {
    const shares = sharesOf(visit, present);
    const owing = Math.max(0, visit.owing);
    const paid = apportion((visit.bill?.cents ?? 0) - owing, shares);
    const unpaid = owing > 0 ? apportion(owing, shares) : [];
    shares.forEach(({ lane, hour, use, frames, minutes }, at) => {
      for (const row of [rowIn(lanes, lane), rowIn(hours, hour)]) {
        row.frames[use] += frames;
        row.minutes += minutes;
        row.paid += paid[at] ?? 0;
        row.unpaid += unpaid[at] ?? 0;
      }
    });
  }
  return {
    date,
    counts: eachCount((name) => sumOf(visits, COUNTS[name])),
    lanes: [...lanes.values()],
    hours: [...hours.values()],
    unpaid: visits.flatMap(unpaidBill).slice(-MOST_UNPAID),
  };
}

function rowIn<Of>(rows: Map<Of, Row<Of>>, of: Of): Row<Of> {
  let row = rows.get(of);
  if (!row) rows.set(of, (row = sumRows(of, [])));
  return row;
}

function unpaidBill(visit: Visit): UnpaidBill[] {
  const { from, until, bill, owing } = visit;
  if (!bill || owing <= 0 || until === undefined) return [];
  const { cents } = bill;
  return [{ from, until, lanes: loginsOf(visit), frames: allFrames(visit), cents, owing }];
}
