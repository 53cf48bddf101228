// A league's sheet often says a thing once, in a title or a tab's name, and not on every row.

import { isDate, lacksYear } from '../dates.ts';
import { knownHeadings, spells } from '../headings.ts';
import { scoreHeading } from '../score-headings.ts';
import { fold, type Header, type Notes, type Sheet, type SheetRow } from '../sheet.ts';
import { wholeNumber } from '../values.ts';
import { isNobody } from './blinds.ts';
import { teamNumberIn } from './game-details.ts';

const WEEK =
  /(?<!\p{L})(?:week|wk|w|semaine|sem)\.?[ _]?(?:#|no\.?|n[°º])?[ :-]*(\d\d?)(?!\d)|(?<![\p{L}\d])(\d\d?)(?:[eè]?re|i?[eè]me|e) sem(?:aine\b|\.)/iu;

/** The highest number that a week can have. */
export const LAST_WEEK = 99;

const LABELS = ['week', 'date', 'name', 'team'] as const;

/** A title has few cells, which spares a long file's other rows from being searched for notes. */
const MOST_CELLS = 8;

const NOT_A_NAME =
  /\b(sheet|feuil(le)?|tab(le)?|data|scores?|games?|history|summary|totals?|averages?|avg|series|standings|results?|league|ligue|season|saison|half|round|teams?|week|night|bowl(ing|ers?)|players?|mixed|break|holidays?|christmas|cancell?ed|playoffs?|practice|template|notes?|subs|substitutes|\w+days?$|donnees|pointages?|parties?|historique|sommaire|resume|moyennes?|classement|resultats?|moitie|tranche|ronde|equipes?|semaine|soiree|quill(es|eurs?)|joueurs?|mixte|conge|relache|annulee?|eliminatoires|pratique|modele|substituts|(lun|mar|mercre|jeu|vendre|same)di|dimanche)\b|^(fall|autumn|winter|spring|summer|january|february|march|july|august|september|october|november|december|automne|hiver|printemps|ete|janvier|fevrier|mars|juillet|aout|septembre|octobre|novembre|decembre)$/;

/** The week that a text names, as "Wk 3 G1" does, and the rest of the text. */
export function splitWeek(text: string): { week: number; rest: string } | undefined {
  const found = WEEK.exec(text);
  if (!found) return undefined;
  const rest = text.replace(WEEK, ' ').replace(/^[\s_,:(/-]+|[\s_,:)/-]+$/g, '');
  return { week: Number(found[1] ?? found[2]), rest };
}

/** The number in a cell of weeks: `3`, `#3` or `Week 3`. */
export function weekIn(cell: string): number | undefined {
  if (!cell) return undefined;
  const week =
    wholeNumber(cell.replace(/^#|(?<=\d)(st|nd|rd|th|re|e)$/, '')) ?? splitWeek(cell)?.week;
  return week && week <= LAST_WEEK ? week : undefined;
}

/** Whether a cell holds a date, with or without its year. */
export function isDay(cell: string): boolean {
  return /\d/.test(cell) && (isDate(cell) || lacksYear(cell));
}

/** Whether a text could be a person's name, and has no word that is usual in a title. */
export function couldBeName(text: string): boolean {
  const isWords = /^\p{L}[\p{L}.,'-]*( \p{L}[\p{L}.,'-]*){0,3}$/u.test(text);
  return isWords && !NOT_A_NAME.test(fold(text)) && !isNobody(text) && !isHeading(text);
}

/** The name that is all that a row holds, if it could be one. */
export function loneName({ cells }: SheetRow): string | undefined {
  const [only, ...others] = cells.filter(Boolean);
  return only && others.length === 0 && couldBeName(only) ? only : undefined;
}

/** What a row says, if it holds nothing but notes such as "Week 5" or "Name: Ann Lee". */
export function onlyNotes({ cells }: SheetRow): Notes | undefined {
  const filled = cells.filter(Boolean);
  if (filled.length > MOST_CELLS) return undefined;
  const notes: Notes = {};
  while (filled.length > 0) {
    const note = takeNote(filled);
    if (!note) return undefined;
    Object.assign(notes, note);
  }
  return notes;
}

/** What a title says, whatever else it holds. A date beside other words needs a label or a week. */
export function notesIn(row: SheetRow): Notes {
  const whole = onlyNotes(row);
  if (whole) return whole;
  const parts = row.cells.filter(Boolean).flatMap((cell) => cell.split(' - '));
  const notes: Notes = {};
  while (parts.length > 0) {
    if (!notes.week && isDay(parts[0] ?? '')) parts.shift();
    else Object.assign(notes, takeNote(parts));
  }
  return notes;
}

/** What a sheet's name and the titles above its header say. The titles count for more. */
export function notesAbove({ sheet, titles }: Pick<Header, 'sheet' | 'titles'>): Notes {
  return titles.reduce((notes, row) => ({ ...notes, ...notesIn(row) }), sheet.notes ?? {});
}

/** The sheets with what their names say. Only among several can a name be a bowler's or a number. */
export function withTabNotes(sheets: Sheet[]): Sheet[] {
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const named = filled.filter(({ name = '' }) => couldBeName(name));
  return filled.map((sheet) => {
    const { name = '' } = sheet;
    if (named.length > 1 && named.includes(sheet)) return { ...sheet, notes: { name } };
    const isWeek = filled.length > 1 && /^\d\d?$/.test(name);
    return { ...sheet, notes: isWeek ? { week: name } : takeNote([name]) };
  });
}

/** Takes one cell from the list, or a label and its value, and gives what they say. */
function takeNote(cells: string[]): Notes | undefined {
  const cell = cells.shift() ?? '';
  const week = splitWeek(cell);
  if (week && /^((of|de|sur) \d+)?$/.test(week.rest)) return { week: String(week.week) };
  if (week && isDay(week.rest)) return { week: String(week.week), date: week.rest };
  if (/\D/.test(cell) && isDay(cell)) return { date: cell };
  if (/^\p{L}/u.test(cell) && teamNumberIn(cell) !== undefined) return { team: cell };

  const [, label = '', own] = /^([^:]*?) ?(?:: ?(.*))?$/.exec(cell) ?? [];
  const field = LABELS.find((each) => spells(label, each));
  const value = own || cells[0];
  if (!field || !value || isHeading(value, field)) return undefined;
  if (!own) cells.shift();
  if (field === 'week' && isDay(value)) return { date: value };
  const fits = field === 'week' ? weekIn(value) : field !== 'date' || /\d/.test(value);
  return fits ? { [field]: value } : undefined;
}

/** After its label, a week's number and a name such as "Vacant" are no headings. */
function isHeading(text: string, after?: keyof Notes): boolean {
  if (/^\d+$/.test(text)) return after === 'name';
  if (after === 'name' && isNobody(text)) return false;
  return knownHeadings([text]) > 0 || scoreHeading(text) !== undefined;
}
