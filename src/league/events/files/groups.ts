import { genderOf } from '../../files/roster-columns.ts';
import { fold } from '../../files/sheet.ts';

/** The two ways in which an event's entries are grouped. */
export type Grouping = 'division' | 'squad';

const LABEL = /^(division|div|squad|shift|session|s|releve|categorie)$/;

/** The index of the division or squad that a cell stands for, if it can only be one. */
export function groupNamed(cell: string, names: readonly string[]): number | undefined {
  const exact = exactGroup(cell, names) ?? groupOfGender(cell, names);
  const words = wordsOf(cell);
  if (exact !== undefined || words.length === 0) return exact;
  // A form's choice may say more than the event's name, as in “Squad A, 10 am”, or less.
  const [text, ...others] = [words, ...names.map(wordsOf)].map((all) => ` ${all.join(' ')} `);
  const fitting = others.flatMap((name, index) =>
    text && (text.includes(name) || name.includes(text)) ? index : [],
  );
  return fitting.length === 1 && !/\b(not|either|or|any|pas|ou|importe)\b/.test(text ?? '')
    ? fitting[0]
    : undefined;
}

/** As `groupNamed`, for text that may be something else, and so must be the whole name. */
export function exactGroup(text: string, names: readonly string[]): number | undefined {
  const key = wordsOf(text).join(' ');
  const index = names.findIndex((name) => wordsOf(name).join(' ') === key);
  return key && index >= 0 ? index : undefined;
}

/** F stands for the division called Women, or Femmes. */
function groupOfGender(cell: string, names: readonly string[]): number | undefined {
  const gender = genderOf(cell);
  const index = names.findIndex((name) => genderOf(wordsOf(name).join('')) === gender);
  return gender && index >= 0 ? index : undefined;
}

function wordsOf(text: string): string[] {
  const words =
    fold(text)
      .replace(/:00/g, '')
      .match(/\p{L}+|\d+/gu) ?? [];
  return words.filter((word) => !LABEL.test(word));
}
