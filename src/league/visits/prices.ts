import { phrase, str, type Wording } from '../../language/phrase.ts';
import { moneyProblem } from '../money.ts';
import { problemsOf, type Problems } from '../problems.ts';
import { isZone, MINUTE, wallClock } from './centre-time.ts';
import type { Prices, Rate, Unit } from './schemas.ts';

export const MOST_RATES = 30;

const DAY_MINUTES = 24 * 60;
const WEEK_MINUTES = 7 * DAY_MINUTES;
/** 1 January 1970 was a Thursday. */
const FIRST_WEEKDAY = 4;

const CLOCK_TIME = /^([01]\d|2[0-3]):[0-5]\d$/;

const PRICE_NEEDED = {
  game: phrase('Enter the usual price of a game.'),
  hour: phrase('Enter the usual price of an hour.'),
};

function minuteOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function lengthOf({ from, until }: Rate): number {
  return (minuteOf(until) - minuteOf(from) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES;
}

/**
 * The price of a game or an hour at an instant, by the centre's wall clock. Where rates overlap, the
 * one with the fewest hours in the week applies, so that Saturday night beats the weekend.
 */
export function priceAt(prices: Prices, unit: Unit, instant: number): number {
  const shown = Math.floor(wallClock(instant, prices.zone) / MINUTE);
  const minute = (shown + FIRST_WEEKDAY * DAY_MINUTES) % WEEK_MINUTES;
  return Number(weekOf(prices, unit)[minute]);
}

const weeks = { game: new WeakMap<Prices, Int32Array>(), hour: new WeakMap<Prices, Int32Array>() };

/** The price in each minute of the week, from Sunday. A year's report asks millions of times. */
function weekOf(prices: Prices, unit: Unit): Int32Array {
  const known = weeks[unit].get(prices);
  if (known) return known;
  const week = new Int32Array(WEEK_MINUTES).fill(prices[unit] ?? 0);
  const reach = (rate: Rate): number => lengthOf(rate) * rate.days.length;
  for (const rate of prices.rates.toSorted((a, b) => reach(b) - reach(a))) {
    const price = rate[unit];
    if (price === undefined) continue;
    for (const day of rate.days) {
      const start = day * DAY_MINUTES + minuteOf(rate.from);
      const end = start + lengthOf(rate);
      week.fill(price, start, end).fill(price, 0, Math.max(0, end - WEEK_MINUTES));
    }
  }
  weeks[unit].set(prices, week);
  return week;
}

/** What is wrong with prices: under `zone`, `game`, `hour`, `rates`, and such as `rates.0.days`. */
export function pricesProblems(prices: Prices): Problems {
  const usual = (unit: Unit): Wording | undefined => {
    const price = prices[unit];
    if (price !== undefined) return moneyProblem(price);
    const isUsed = prices.by === unit || prices.rates.some((rate) => rate[unit] !== undefined);
    return isUsed ? PRICE_NEEDED[unit] : undefined;
  };
  const ofRates = prices.rates.flatMap((rate, index) =>
    Object.entries(rateProblems(rate, prices.by)).map(
      ([field, why]) => [`rates.${index}.${field}`, why] as const,
    ),
  );
  return problemsOf<string>({
    zone: isZone(prices.zone) ? undefined : phrase('Choose a time zone, such as America/Toronto.'),
    game: usual('game'),
    hour: usual('hour'),
    rates:
      prices.rates.length > MOST_RATES ? phrase(str`Use ${MOST_RATES} rates or fewer.`) : undefined,
    ...Object.fromEntries(ofRates),
  });
}

function rateProblems({ days, from, until, game, hour }: Rate, by: Unit): Problems {
  const time = (typed: string): Wording | undefined =>
    CLOCK_TIME.test(typed) ? undefined : phrase('Enter a time such as 18:00.');
  return problemsOf<string>({
    days: days.length > 0 ? undefined : phrase('Choose at least one day.'),
    from: time(from),
    until: time(until),
    game: game === undefined ? undefined : moneyProblem(game),
    hour: hour === undefined ? undefined : moneyProblem(hour),
    ...((game ?? hour) === undefined && { [by]: phrase('Enter this rate’s price.') }),
  });
}
