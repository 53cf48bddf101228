import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asTime } from '../../../language/values.ts';
import { titleOf } from '../../centre/centre.ts';
import { alphabetically } from '../../problems.ts';
import { timeOf } from '../centre-time.ts';
import { laneNumber } from '../lane-number.ts';
import type { Use } from '../schemas.ts';
import type { Visit } from '../visit.ts';

/** Each use of a game with its name, in the order of a report's columns. */
export const USES: readonly [Use, Wording][] = [
  ['open', phrase('Open play')],
  ['league', phrase('League')],
  ['event', phrase('Event')],
  ['random', phrase('Random')],
];

/** An hour of the clock, as “19:00”. */
export function hourName(hour: number): Wording {
  return asTime(`${String(hour).padStart(2, '0')}:00`);
}

/** An instant as the time on the centre's clock. */
export function clockTime(instant: number, zone: string): Wording {
  return asTime(timeOf(instant, zone));
}

/** The lanes that a visit was on, in order. */
export function loginsOf({ stays }: Visit): string[] {
  return [...new Set(stays.map(({ lane }) => lane))].sort(alphabetically);
}

/** “Lane 3”, or “Lanes 3, 4”. */
export function lanesOf(logins: readonly string[]): Wording {
  const numbers = logins.map(laneNumber);
  if (logins.length < 2 || numbers.includes(undefined)) return joined(logins.map(titleOf), ', ');
  const lanes = numbers.join(', ');
  return phrase(str`Lanes ${lanes}`);
}

/** How a visit's bill stands, or nothing if there is nothing to say of it. */
export function standingOf({ bill, until, paid, owing }: Visit): Wording {
  if (owing > 0 && until === undefined) return phrase('Still bowling');
  if (owing > 0) return paid > 0 ? phrase('Part paid') : phrase('Unpaid');
  if (owing < 0) return phrase('Overpaid');
  if (paid > 0) return phrase('Paid');
  return bill?.by === 'nothing' ? phrase('Not charged') : '';
}

/** From one day to another. */
export function rangeName(first: Wording, last: Wording): Wording {
  return phrase(str`${first} to ${last}`, {
    id: 'range-of-days',
    desc: 'A report’s first and last day',
  });
}

/** The name of a report's files and of its printed page. */
export function reportName({ first, last }: { first: string; last: string }): Wording {
  return first === last ? phrase(str`Report ${first}`) : phrase(str`Report ${first} to ${last}`);
}
