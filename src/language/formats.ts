// The values of values.ts as text in the page's language, for elements.
import { pageLanguage, say } from './say.ts';
import { asAmount, asDay, asFigure, asMoney, asOrdinal } from './values.ts';
import { intl, type Wording } from './wording.ts';

/** A `YYYY-MM-DD` date as the reader writes it. */
export function dayOf(date: string, options?: Intl.DateTimeFormatOptions): string {
  return say(asDay(date, options));
}

/** A number grouped in thousands, or as the options say. */
export function figure(number: number, options?: Intl.NumberFormatOptions): string {
  return say(asFigure(number, options));
}

/** Cents, with no decimals for whole dollars. */
export function writeMoney(cents: number): string {
  return say(asMoney(cents));
}

/** Cents, always with their decimals. */
export function writeAmount(cents: number): string {
  return say(asAmount(cents));
}

/** “1st”, “22nd”. */
export function ordinal(place: number): string {
  return say(asOrdinal(place));
}

/** “A, B and C”. */
export function listed(things: readonly Wording[]): string {
  return say(things);
}

/** Orders text as the language's phone book does, and Team 2 before Team 10. */
export function textOrder(): (a: string, b: string) => number {
  const options = { sensitivity: 'base', numeric: true };
  return intl<Intl.Collator>(pageLanguage(), 'Collator', options).compare;
}
