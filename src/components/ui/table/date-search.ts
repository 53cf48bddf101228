import { ordinal } from '../../../language/formats.ts';
import { pageLanguage } from '../../../language/say.ts';
import type { DateParts } from '../../../league/history/game-query.ts';
import { searchable } from '../../../league/problems.ts';

/** A date in a search, whole or in part, and the rest of what was typed. */
export interface DateSearch {
  date: DateParts;
  rest: string;
}

/** How dates are written in one language, as well as in English. */
interface DateWords {
  /** Each month's names, as `searchable` gives them. */
  months: Map<string, number>;
  /** The ways to write a date once its punctuation is gone, the fullest first. */
  forms: RegExp[];
}

const YEAR = String.raw`(?<year>\d{4})`;
const MONTH = String.raw`(?<month>\d\d?)`;

const wordsByLocale = new Map<string, DateWords>();

function dateWords(): DateWords {
  const { locale } = pageLanguage();
  const words = wordsByLocale.get(locale) ?? dateWordsIn(locale);
  wordsByLocale.set(locale, words);
  return words;
}

function dateWordsIn(locale: string): DateWords {
  const months = new Map(['en-US', 'en-GB', undefined, locale].flatMap(monthsIn));
  const monthName = `(?<month>${[...months.keys()].join('|')})`;
  const firstEnding = searchable(ordinal(1)).slice(1).replace(/\P{L}/gu, '');
  const day = String.raw`(?<day>\d\d?)(?:st|nd|rd|th|${firstEnding})?`;
  // Not the numeric form, which in Canada begins with the year, and so says nothing of 10/02/2022.
  const parts = new Intl.DateTimeFormat(locale, { dateStyle: 'long' }).formatToParts();
  const isDayFirst = parts.find(({ type }) => type === 'day' || type === 'month')?.type === 'day';
  const forms = [
    [YEAR, MONTH, day],
    isDayFirst ? [day, MONTH, YEAR] : [MONTH, day, YEAR],
    [monthName, day, YEAR],
    [day, monthName, YEAR],
    [day, monthName],
    [monthName, day],
    [monthName, YEAR],
    [YEAR, MONTH],
  ];
  return { months, forms: forms.map((form) => new RegExp(`(?<=^| )${form.join(' ')}(?= |$)`)) };
}

function monthsIn(locale: string | undefined): [string, number][] {
  return (['long', 'short'] as const).flatMap((month) => {
    const names = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => [
      searchable(names.format(Date.UTC(2000, index))),
      index + 1,
    ]);
  });
}

/**
 * Finds a date such as “Feb 10, 2022”, “10 February”, “Feb 2022” or “2022-02-10” in a search.
 * Searched as separate words, its numbers would also match scores, times and other dates.
 */
export function dateSearchIn(typed: string): DateSearch | undefined {
  const text = searchable(typed.replaceAll('/', ' '));
  const { months, forms } = dateWords();
  const found = forms.map((form) => form.exec(text)).find(Boolean);
  if (!found?.groups) return undefined;
  const { year, month = '', day } = found.groups;
  return {
    date: {
      month: months.get(month) ?? Number(month),
      ...(year && { year: Number(year) }),
      ...(day && { day: Number(day) }),
    },
    rest: text.replace(found[0], ''),
  };
}

/** As `dateSearchIn`, for a search that is only a month's name. It could as well be a person's. */
export function monthSearchIn(typed: string): DateSearch | undefined {
  const month = dateWords().months.get(searchable(typed));
  if (!month) return undefined;
  return { date: { month }, rest: '' };
}
