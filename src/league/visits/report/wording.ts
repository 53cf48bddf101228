import { inEnglish } from '../../../language/phrase.ts';
import { titleOf } from '../../centre/centre.ts';
import { alphabetically } from '../../problems.ts';
import type { Use } from '../schemas.ts';
import type { Visit } from '../visit.ts';

/** Each use of a game with its name, in the order of a report's columns. */
export const USES: readonly [Use, string][] = [
  ['open', 'Open play'],
  ['league', 'League'],
  ['event', 'Event'],
  ['random', 'Random'],
];

/** An hour of the clock as `19:00`. */
export function hourName(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

/** The lanes that a visit was on: `Lane 3`, or `Lanes 3, 4`. */
export function lanesOf({ stays }: Visit): string {
  const titles = [...new Set(stays.map(({ lane }) => inEnglish(titleOf(lane))))].sort(
    alphabetically,
  );
  const all = titles.join(', ');
  return titles.length > 1 ? all.replace(/^Lane /, 'Lanes ').replaceAll('Lane ', '') : all;
}

/** How a visit's bill stands, or nothing if there is nothing to say of it. */
export function standingOf({ bill, until, paid, owing }: Visit): string {
  if (owing > 0 && until === undefined) return 'Still bowling';
  if (owing > 0) return paid > 0 ? 'Part paid' : 'Unpaid';
  if (owing < 0) return 'Overpaid';
  if (paid > 0) return 'Paid';
  return bill?.by === 'nothing' ? 'Not charged' : '';
}

/** The name of a report's files and of its printed page. */
export function reportName({ first, last }: { first: string; last: string }): string {
  return first === last ? `Report ${first}` : `Report ${first} to ${last}`;
}
