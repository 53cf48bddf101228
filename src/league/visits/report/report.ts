// The day's report, for one day of business or a range of them.
import { phrase, type Wording } from '../../../language/phrase.ts';
import { append, sumOf } from '../../lists.ts';
import { alphabetically, problemsOf, type Problems } from '../../problems.ts';
import { isDate } from '../../seasons/calendar.ts';
import { DAY, DAY_STARTS, utcDate } from '../centre-time.ts';
import {
  eachCount,
  MOST_UNPAID,
  type Counts,
  type DayTotals,
  type UnpaidBill,
} from './day-totals.ts';
import { sumRows, type Figures, type Row } from './figures.ts';
import type { Present } from './shares.ts';

/** The first and last day of a report, as `YYYY-MM-DD`. */
export interface Dates {
  first: string;
  last: string;
}

/** The rows by lane, by hour and by day each add up to the total. */
export interface Report extends Dates, Pick<Present, 'zone' | 'now'> {
  /** False where there are no prices, and were none. */
  hasMoney: boolean;
  total: Figures;
  counts: Counts;
  lanes: Row<string>[];
  /** From the first hour in use to the last, in the order of the day's business. */
  hours: Row<number>[];
  /** Only those with a visit. */
  days: Row<string>[];
  /** The latest, oldest first. */
  unpaid: UnpaidBill[];
}

/** What is wrong with a range of dates. */
export function datesProblems({ first, last }: Dates): Problems<keyof Dates> {
  const ofDate = (date: string): Wording | undefined =>
    isDate(date) ? undefined : phrase('Enter a date.');
  const isBackwards = isDate(first) && last < first;
  return problemsOf({
    first: ofDate(first),
    last: ofDate(last) ?? (isBackwards ? phrase('This is before the first day.') : undefined),
  });
}

/** The report on some days, which are given in order. */
export function reportOn(totals: readonly DayTotals[], dates: Dates, present: Present): Report {
  const { prices, zone, now } = present;
  const inUse = totals.filter(({ counts }) => counts.visits > 0);
  const counts = eachCount((name) => sumOf(inUse, (day) => day.counts[name]));
  const days = inUse.map(({ date, lanes }) => sumRows(date, lanes));
  return {
    ...dates,
    zone,
    now,
    hasMoney: Boolean(prices) || counts.priced > 0,
    total: sumRows(undefined, days),
    counts,
    lanes: joined(inUse.flatMap(({ lanes }) => lanes)).sort((a, b) => alphabetically(a.of, b.of)),
    hours: hoursInUse(joined(inUse.flatMap(({ hours }) => hours))),
    days,
    unpaid: inUse.flatMap(({ unpaid }) => unpaid).slice(-MOST_UNPAID),
  };
}

/** One row for each lane or hour. */
function joined<Of>(rows: readonly Row<Of>[]): Row<Of>[] {
  const lists = new Map<Of, Row<Of>[]>();
  for (const row of rows) append(lists, row.of, row);
  return [...lists].map(([of, list]) => sumRows(of, list));
}

function hoursInUse(rows: readonly Row<number>[]): Row<number>[] {
  const clock = Array.from({ length: 24 }, (_, at) => (at + DAY_STARTS) % 24);
  const rowOf = (hour: number): Row<number> | undefined => rows.find(({ of }) => of === hour);
  return clock
    .slice(clock.findIndex(rowOf), clock.findLastIndex(rowOf) + 1)
    .map((hour) => rowOf(hour) ?? sumRows(hour, []));
}

/** With more days than this a page shows months, and with more months than this, years. */
const MOST_PERIODS = 35;

/**
 * The days of a report from its first visit to its last, with none left out, or if they are too many
 * for a page, its months or years. `of` is `YYYY-MM-DD`, `YYYY-MM` or `YYYY`.
 */
export function periodsOf({ days }: Report): {
  unit: 'day' | 'month' | 'year';
  rows: Row<string>[];
} {
  const dates: string[] = [];
  const end = Date.parse(days.at(-1)?.of ?? '');
  for (let day = Date.parse(days[0]?.of ?? ''); day <= end; day += DAY) dates.push(utcDate(day));
  const cutTo = (length: number): string[] => [...new Set(dates.map((of) => of.slice(0, length)))];
  const [unit, names] =
    dates.length <= MOST_PERIODS
      ? (['day', dates] as const)
      : cutTo(7).length <= MOST_PERIODS
        ? (['month', cutTo(7)] as const)
        : (['year', cutTo(4)] as const);
  const within = (name: string): Figures[] => days.filter(({ of }) => of.startsWith(name));
  return { unit, rows: names.map((name) => sumRows(name, within(name))) };
}
