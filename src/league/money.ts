// Money is held as a whole number of cents, so that sums are exact.
import { phrase, str, type Wording } from '../language/phrase.ts';
import { asMoney } from '../language/values.ts';

/** The largest amount that can be typed, in cents. */
const MOST_CENTS = 10_000_000;

/** Whole dollars, plain or grouped in thousands, then up to two decimals after a point or a comma. */
const AMOUNT = /^(\d*|[1-9]\d{0,2}(?:[, ]\d{3})+|[1-9]\d{0,2}(?:\.\d{3})+(?=,))(?:[.,](\d{0,2}))?$/;

/** The cents in an amount as people type it (`$22`, `22.5`, `22,50 $`, `1,200`), or else NaN. */
export function readMoney(typed: string): number {
  const bare = typed
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\$ ?| ?\$$/, '');
  const [, dollars = '', cents = ''] = AMOUNT.exec(bare) ?? [];
  if (!dollars && !cents) return NaN;
  return Number(dollars.replace(/\D/g, '') + cents.padEnd(2, '0'));
}

/** What is wrong with an amount that must be at least `least` cents. */
export function moneyProblem(cents: number, least = 0): Wording | undefined {
  if (cents > MOST_CENTS) return phrase(str`Enter ${asMoney(MOST_CENTS)} or less.`);
  if (!Number.isInteger(cents)) return phrase('Enter an amount such as 22 or 22.50.');
  return cents < least ? phrase(str`Enter ${asMoney(least)} or more.`) : undefined;
}
