// Prices as their form holds them.
import { writeAmount } from '../../../../language/formats.ts';
import { readMoney } from '../../../../league/money.ts';
import type { Prices, Rate, Unit } from '../../../../league/visits/schemas.ts';

/** The days in the order that the form shows them. Sunday is 0. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];

/** A date that falls on a day of the week. 1 January 2023 was a Sunday. */
export function dateOn(weekday: number): string {
  return `2023-01-0${1 + weekday}`;
}

type Typed<Priced> = Omit<Priced, Unit> & Record<Unit, string>;

/** A rate, with its prices as they are typed. */
export type RateValues = Typed<Rate>;

/** The form's values. */
export type PriceValues = Typed<Omit<Prices, 'rates'>> & { rates: RateValues[] };

/** The form for some prices, or an empty one. */
export function valuesOf(prices: Prices | undefined, zone: string): PriceValues {
  const write = (cents?: number): string => (cents === undefined ? '' : writeAmount(cents));
  const typed = ({ game, hour }: Partial<Record<Unit, number>>): Record<Unit, string> => ({
    game: write(game),
    hour: write(hour),
  });
  return {
    zone,
    by: prices?.by ?? 'game',
    ...typed(prices ?? {}),
    rates: prices?.rates.map((rate) => ({ ...rate, ...typed(rate) })) ?? [],
  };
}

/** The prices that a form means. An empty price is none, and one that cannot be read is NaN. */
export function pricesOf(values: PriceValues): Prices {
  const read = (typed: string): number | undefined => (typed.trim() ? readMoney(typed) : undefined);
  const cents = ({ game, hour }: Record<Unit, string>): Partial<Record<Unit, number>> => ({
    game: read(game),
    hour: read(hour),
  });
  const rates = values.rates.map(({ days, from, until, ...typed }) => ({
    days,
    from,
    until,
    ...cents(typed),
  }));
  return { zone: values.zone, by: values.by, ...cents(values), rates };
}
