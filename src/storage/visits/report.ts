// A year has too many visits to work out while someone waits. So each day's totals are kept on this
// machine, under the stamps of the records that they came from, and are made again if those differ.
import { append } from '../../league/lists.ts';
import { addDays } from '../../league/seasons/calendar.ts';
import { DAY, dayOf, utcDate } from '../../league/visits/centre-time.ts';
import { dayTotals, type DayTotals } from '../../league/visits/report/day-totals.ts';
import { reportOn, type Dates, type Report } from '../../league/visits/report/report.ts';
import type { Present } from '../../league/visits/report/shares.ts';
import type { Visit } from '../../league/visits/visit.ts';
import { device, read, type Entry, type View } from '../db/index.ts';
import { centreNow } from '../device/index.ts';
import { visitDays } from './collections.ts';
import { visitRulesIn } from './rules.ts';
import { houseIn, unfiledIn, visitsBetween } from './visits.ts';

/** Raised whenever a release adds a day up differently, so that no older totals are used. */
const TOTALS_FORMAT = 2;

/** Visits are filed by UTC, so a day's may be under any of these dates, counted from its own. */
const FILED_UNDER = [-1, 0, 1, 2];

/** A desk keeps this many days added up, and does so many at once that it goes on answering. */
const [DAYS_READY, DAYS_AT_ONCE] = [400, 10];

interface Kept {
  stamp: string;
  totals: DayTotals;
}

const keptUnder = (date: string): string => `day-totals/${date}`;

/** The report on some days of business, with the visits that are under way. */
export function readReport(dates: Dates): Promise<Report> {
  return read(async (view) => {
    const present = { ...(await visitRulesIn(view)), now: centreNow() };
    return reportOn(await totalsOf(view, dates, present), dates, present);
  });
}

/** Every visit of some days, oldest first. */
export function readVisits({ first, last }: Dates): Promise<Visit[]> {
  return read((view) => visitsBetween(view, first, last));
}

/** Adds up the days of the last year and more, so that a report finds them ready. */
export async function addUpPastDays(): Promise<void> {
  for (let back = 0; back < DAYS_READY; back += DAYS_AT_ONCE) {
    const last = utcDate(centreNow() - back * DAY);
    await readReport({ first: addDays(last, 1 - DAYS_AT_ONCE), last });
  }
}

async function totalsOf(view: View, dates: Dates, present: Present): Promise<DayTotals[]> {
  const stamps = await stampsOf(view, dates, present.zone);
  const days = [...stamps.keys()].sort();
  const kept = (await device.getMany(days.map(keptUnder))) as (Kept | undefined)[];
  const totals = new Map<string, DayTotals>();
  days.forEach((date, at) => {
    const found = kept[at];
    if (found && found.stamp === stamps.get(date)) totals.set(date, found.totals);
  });

  const toKeep: Entry[] = [];
  for (const run of unbrokenRuns(days.filter((date) => !totals.has(date)))) {
    const byDay = new Map<string, Visit[]>();
    for (const visit of await visitsBetween(view, String(run[0]), String(run.at(-1)))) {
      append(byDay, dayOf(visit.from, present.zone), visit);
    }
    for (const date of run) {
      const [visits, stamp] = [byDay.get(date) ?? [], stamps.get(date)];
      const made = dayTotals(date, visits, present);
      totals.set(date, made);
      // Any other visit changes with the clock, or with the prices.
      const isSettled = visits.every((one) => one.until !== undefined && one.prices !== undefined);
      if (stamp && isSettled) toKeep.push([keptUnder(date), { stamp, totals: made }]);
    }
  }
  // They are kept only for speed, so a full disk need not cost the report.
  await device.setMany(toKeep).catch(() => undefined);
  return days.flatMap((date) => totals.get(date) ?? []);
}

/** The days that may have a visit, each with a stamp unless a lane or a desk may still add to it. */
async function stampsOf(
  view: View,
  { first, last }: Dates,
  zone: string,
): Promise<Map<string, string | undefined>> {
  const stamps = new Map<string, string | undefined>();
  const prefix = `${visitDays.name}/`;
  const [from, to] = [addDays(first, -1), addDays(last, 3)];
  for (const [address, stamp] of await view.store.stampsBetween(prefix + from, prefix + to)) {
    const [, filed = ''] = address.split('/');
    for (const date of FILED_UNDER.map((days) => addDays(filed, -days))) {
      stamps.set(date, `${stamps.get(date) ?? `${TOTALS_FORMAT} ${zone}`} ${stamp}`);
    }
  }
  for (const { stays } of await unfiledIn(view, await houseIn(view))) {
    const date = dayOf(Math.min(...stays.map((stay) => stay.from)), zone);
    // What is filed of the visit may have begun later, and so on the next day.
    stamps.set(date, undefined).set(addDays(date, 1), undefined);
  }
  return new Map([...stamps].filter(([date]) => date >= first && date <= last));
}

/** Dates in order, parted wherever one is missing. */
function unbrokenRuns(dates: readonly string[]): string[][] {
  const runs: string[][] = [];
  for (const date of dates) {
    const run = runs.at(-1);
    if (run?.at(-1) === addDays(date, -1)) run.push(date);
    else runs.push([date]);
  }
  return runs;
}
