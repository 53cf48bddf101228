import type { Wording } from '../../language/phrase.ts';
import { asDay } from '../../language/values.ts';

function format(options: Intl.DateTimeFormatOptions): (date: string) => Wording {
  return (date) => asDay(date, options);
}

/** A date with its weekday, as for a heading. */
export const fullDate = format({ dateStyle: 'full' });

/** A day and its month. */
export const shortDate = format({ day: 'numeric', month: 'short' });

/** A weekday, day and month. */
export const nightOf = format({ weekday: 'short', day: 'numeric', month: 'short' });
