import { phrase, str, type Wording } from '../../language/phrase.ts';
import { localTime } from '../local-time.ts';
import { fullDate } from './dates.ts';
import { isRollOff, type Round, type Season } from './season.ts';

const DAY_MS = 86_400_000;

/** How long after a season a postponed match may well be bowled. */
const MAKE_UP_DAYS = 60;

/** Until this hour, last evening's matches are still tonight's. */
const NIGHT_ENDS = '05:00';

/** A date some days later. Dates are the centre's own, so no change of the clocks moves them. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Whether text is a `YYYY-MM-DD` date that exists, from 1970 to 2199. */
export function isDate(text: string): boolean {
  const possible = /^(19[7-9]\d|2[01]\d\d)-\d\d-\d\d$/.test(text) && Date.parse(text) >= 0;
  return possible && addDays(text, 0) === text;
}

/** Whether a date is the start, or a whole number of weeks after it. */
export function isLeagueNight(start: string, date: string): boolean {
  return date >= start && (Date.parse(date) - Date.parse(start)) % (7 * DAY_MS) === 0;
}

/** Holidays that were picked for one first night, moved in their weeks to the weekday of another. */
export function moveHolidays(holidays: readonly string[], from: string, to: string): string[] {
  const days = isDate(from) && isDate(to) ? ((Date.parse(to) - Date.parse(from)) / DAY_MS) % 7 : 0;
  return holidays.map((date) => addDays(date, days));
}

/** Why a match's new date looks like a slip of the finger, if it does. */
export function doubtAboutDate(season: Season, date: string): Wording | undefined {
  const day = fullDate(date);
  if (date < season.start) return phrase(str`${day} is before the season’s first night.`);
  const latest = addDays(datesOf(season).at(-1) ?? season.start, MAKE_UP_DAYS);
  if (date <= latest) return undefined;
  return phrase(str`${day} is more than ${MAKE_UP_DAYS} days after the season’s last night.`);
}

/** The date of each week. A holiday puts all later weeks back by one. */
export function datesOf(season: Pick<Season, 'start' | 'weeks' | 'holidays'>): string[] {
  const dates: string[] = [];
  for (let date = season.start; dates.length < season.weeks; date = addDays(date, 7)) {
    if (!season.holidays.includes(date)) dates.push(date);
  }
  return dates;
}

/** The round of the schedule that a week bowls, or nothing in a position round or roll-off. */
export function roundOf(season: Season, week: number): Round | undefined {
  const { rounds, positionRounds } = season;
  if (positionRounds.includes(week) || isRollOff(season, week)) return undefined;
  return rounds[week - 1 - positionRounds.filter((earlier) => earlier < week).length];
}

/** The dates whose matches can be bowled now. */
export function tonight(now: Date): string[] {
  const { date, time } = localTime(now);
  return time < NIGHT_ENDS ? [addDays(date, -1), date] : [date];
}
