import { isId, readId, readMemberNumber } from '../../files/ids.ts';
import { intact, splitName } from '../../files/names.ts';
import type { BowlerField } from '../../files/rows.ts';
import { fold } from '../../files/sheet.ts';
import { cellOf, type Entry } from '../../files/table.ts';
import { isBlank, RowFault, wholeNumber, withoutGaps } from '../../files/values.ts';
import { upTo } from '../../lists.ts';
import { fieldOf } from './headings.ts';
import type { SignedBowler } from './sign-up.ts';

/** What people write where they have no name to give. */
const NOBODY =
  /^(\?+|x|tb[adc]|none|no|nobody|open|vacant|unknown|any(one|body)?|not sure.*|(i )?(needs?|looking|no partner|don't|do not)\b.*|.*\b(partner|needed|wanted))$/i;
const NOBODY_IN_FRENCH =
  /^(aucune?|non|personne|inconnue?|a (venir|determiner|confirmer|trouver)|n'importe qui|(je )?(re)?cherche\b.*|(je )?(ne )?sais pas.*|.*\bpartenaire( recherchee?)?)$/;
const BETWEEN_NAMES = /\s*(?:[&/+;]|\s(?:and|et)\s)\s*/i;

/** The bowlers that one row names, in columns of their own or together in one cell. */
export function bowlersOn(entry: Entry, entrySize: number, byCommas: boolean): SignedBowler[] {
  return upTo(entrySize).flatMap((bowler) => {
    const cell = (field: BowlerField): string => {
      const text = cellOf(entry, fieldOf(field, bowler));
      return isBlank(text) ? '' : text;
    };
    const parts = [cell('firstName'), cell('lastName')];
    const [firstName = '', lastName = ''] =
      parts.some(nameIn) && nameIn(parts.join(' ').trim()) ? parts : [];
    const names =
      firstName && lastName ? [] : namesIn(cell('name') || firstName || lastName, byCommas);
    const number = numberIn(cell('id'), names.length > 0 || firstName !== '');
    if (names.length > 1) return together(names, cell('average'));
    const [whole = ''] = names;
    if (!whole && !firstName && !number) return [];
    const name = whole ? named(whole) : { firstName, lastName };
    return withoutGaps({ ...name, number, ...averageIn(cell('average')) });
  });
}

function nameIn(cell: string): string {
  const text = cell.replace(/[.!]+$/, '');
  return NOBODY.test(text) || NOBODY_IN_FRENCH.test(fold(text)) ? '' : intact(cell);
}

/** Whether a cell is like “Ann Lee, Bo Chen”, and not like “Lee, Ann”. */
export function listsNames(cell: string): boolean {
  const parts = cell.split(/\s*,\s*/);
  return parts.length > 1 && parts.every((part) => part.includes(' '));
}

function namesIn(cell: string, byCommas: boolean): string[] {
  const text = cell.replace(/^\d+[.)]\s*/, '');
  const parts = isBlank(text) ? [] : text.split(BETWEEN_NAMES);
  return parts
    .flatMap((part) => (byCommas ? part.split(/\s*,\s*/) : part))
    .map(nameIn)
    .filter(Boolean);
}

/** A name, which may have an average after it: “Ann Lee (150)”. */
function named(text: string): SignedBowler {
  const [, name = text, average] = /^(.*\p{L}\.?)[ ,-]+\(?(\d{2,3})\)?$/u.exec(text) ?? [];
  const isAverage = Number(average) >= 50;
  return isAverage ? { ...splitName(name), average: Number(average) } : splitName(text);
}

/** Bowlers who share a cell. In “Ann & Bob Lee” they share the last name too. */
function together(names: string[], averages: string): SignedBowler[] {
  const bowlers = names.map(named);
  const each = averages.split(/\s*(?:[&/+;]|,\s|\s(?:and|et)\s)\s*/);
  return bowlers.map((bowler, at) => ({
    ...bowler,
    lastName: bowler.lastName || (bowlers.at(-1)?.lastName ?? ''),
    // One figure for several bowlers may be their sum, or the mean.
    ...(each.length === names.length ? averageIn(each[at] ?? '') : unread(averages)),
  }));
}

/** Beside a name, a cell such as “guest” is no number. With no name it has to be one. */
function numberIn(cell: string, hasName: boolean): string | undefined {
  if (!cell || (hasName && !/\d/.test(cell) && !/^[A-Z]{4}$/.test(cell))) return undefined;
  if (isId(cell)) return readId(cell);
  try {
    return cell.length > 4 ? readMemberNumber(cell) : readId(cell);
  } catch (error) {
    // An id that a spreadsheet has damaged is never guessed at, so the name decides.
    if (hasName && error instanceof RowFault) return undefined;
    throw error;
  }
}

/** An average drops its fraction. A cell with two figures, such as 150-160, gives none. */
function averageIn(cell: string): Partial<SignedBowler> {
  const text = String(wholeNumber(cell) ?? cell);
  const figures = text.replace(/(?<=\d.*)\(.*\)/, '').match(/-?\d+([.,]\d+)?/g) ?? [];
  const average = Math.floor(Number(figures[0]?.replace(',', '.')));
  if (figures.length !== 1 || average < 0) return unread(cell);
  return average > 0 ? { average } : {};
}

function unread(cell: string): Partial<SignedBowler> {
  return /\d/.test(cell) ? { unreadAverage: cell } : {};
}
