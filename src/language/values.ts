// Dates, figures and money as phrases, which `Intl` writes when they are shown.
import { Phrase, phrase, str } from './phrase.ts';
import type { Formatter, Value } from './wording.ts';

function formatted(code: Formatter, options: object, ...values: Value[]): Phrase {
  return new Phrase({ code, options, values });
}

/** A moment in milliseconds, by this machine's clock unless the options name a time zone. */
export function asMoment(instant: number, options: Intl.DateTimeFormatOptions): Phrase {
  return formatted('DateTimeFormat', options, instant);
}

/** A `YYYY-MM-DD` date. It is the centre's own, so no time zone may shift it. */
export function asDay(
  date: string,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): Phrase {
  const instant = Date.parse(date);
  if (Number.isNaN(instant)) return new Phrase({ code: '{0}', values: [date] });
  return asMoment(instant, { ...options, timeZone: 'UTC' });
}

/** An `HH:MM` time, on the 24-hour clock: “19:30”, “19 h 30”. */
export function asTime(time: string): Phrase {
  const instant = Date.parse(`1970-01-01T${time}Z`);
  if (Number.isNaN(instant)) return new Phrase({ code: '{0}', values: [time] });
  return asMoment(instant, { timeStyle: 'short', hourCycle: 'h23', timeZone: 'UTC' });
}

/** “3 days ago”, for a count below zero. */
export function asRelativeTime(count: number, unit: Intl.RelativeTimeFormatUnit): Phrase {
  return formatted('RelativeTimeFormat', {}, count, unit);
}

/** A number grouped in thousands, or as the options say. */
export function asFigure(number: number, options: Intl.NumberFormatOptions = {}): Phrase {
  return formatted('NumberFormat', options, number);
}

/** Cents as people write them: “$22”, “$22.50”, “22,50 $”. */
export function asMoney(cents: number): Phrase {
  return dollars(cents, cents % 100 === 0 ? 0 : 2);
}

/** As `asMoney`, but always with the cents, for a bill or a column: “$33.00”. */
export function asAmount(cents: number): Phrase {
  return dollars(cents, 2);
}

function dollars(cents: number, decimals: number): Phrase {
  // Adding zero turns a negative zero, which would be given a sign, into a plain one.
  return asFigure(cents / 100 + 0, {
    style: 'currency',
    currency: 'CAD',
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** “1st”, “22nd”. */
export function asOrdinal(place: number): Phrase {
  return phrase(str`${place}{st|nd|rd|th}`, {
    id: 'ordinal',
    desc: 'A place in a ranking. Give an ending for each ordinal category of the language.',
  });
}
