import { phrase, str } from '../../language/phrase.ts';
import type { Columns } from './columns.ts';
import { cellOf, type Entry } from './table.ts';
import { quote, RowFault } from './values.ts';

/** Words that begin a last name. */
const PARTICLE =
  /^(st|ste|saint|sainte|van|von|de|del|della|des|du|da|dos|di|la|le|ter|ten|mac|mc|el|bin)\.?$/i;
const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** Whether a header has a Name column, or one each for the first and the last name. */
export function hasName({ name, firstName, lastName }: Columns): boolean {
  return name !== undefined || (firstName !== undefined && lastName !== undefined);
}

/** A row's names, from two columns or one. Either may be empty. */
export function nameOf(entry: Entry): { firstName: string; lastName: string } {
  const firstName = intact(cellOf(entry, 'firstName'));
  const lastName = intact(cellOf(entry, 'lastName'));
  const whole = firstName && lastName ? '' : intact(cellOf(entry, 'name'));
  return whole ? splitName(whole) : { firstName, lastName };
}

/** Splits "First Last" or "Last, First". */
export function splitName(name: string): { firstName: string; lastName: string } {
  const [head = '', ...rest] = name
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);
  const suffixes = rest.filter((part) => SUFFIX.test(part));
  const given = rest.filter((part) => !SUFFIX.test(part));
  if (given.length > 0)
    return { firstName: given.join(' '), lastName: [head, ...suffixes].join(' ') };

  const words = [...head.split(' '), ...suffixes];
  const last = words.findLastIndex((word) => !SUFFIX.test(word));
  const particle = words.findIndex((word, place) => place > 0 && PARTICLE.test(word));
  const start = Math.max(1, particle < 0 ? last : particle);
  return { firstName: words.slice(0, start).join(' '), lastName: words.slice(start).join(' ') };
}

/** As `intact`, for a team, whose name may end in question marks: “Got Spare?”. */
export function intactTeam(name: string): string {
  intact(name.replace(/(?<=[\p{L}\d])[?!]+$/u, ''));
  return name;
}

/** Returns the name, or throws if saving it in the wrong encoding has lost some letters. */
export function intact(name: string): string {
  if (/\p{L}\?|\?\p{L}|\?\?|\uFFFD|Ã[\u00A1-\u00BF‰€‡]|â€/u.test(name)) {
    throw new RowFault(
      phrase(
        str`Letters in ${quote(name)} were lost when the file was saved. Type the name again, and save the file as xlsx or “CSV UTF-8”.`,
      ),
    );
  }
  return name;
}
