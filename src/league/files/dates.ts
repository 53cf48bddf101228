import { fromSerial } from './serial.ts';
import { fold } from './sheet.ts';
import { readTime, splitTime } from './times.ts';

/** What a cell means with the day first, and with the month first. Often the two agree. */
export interface WrittenDate {
  dmy?: string;
  mdy?: string;
  time?: string;
}

// Not translated: words to look for.
const MONTHS = [
  'january janvier',
  'february fevrier',
  'march mars',
  'april avril',
  'may mai',
  'june juin',
  'july juillet',
  'august aout',
  'september septembre',
  'october octobre',
  'november novembre',
  'december decembre',
].map((names) => names.split(' '));

const WEEKDAY =
  /^(?:le |du )?(?:(?:mon|tue|wed|thu|fri|sat|sun|lun|mer|jeu|ven|sam|dim)[a-z]*|mardi)\b/;

/** Two-digit years from this one on are in the 1900s. */
const CENTURY_TURN = 70;

/** Reads a date as people and spreadsheets write it. Other text gives neither order. */
export function readDate(cell: string, from1904 = false): WrittenDate {
  if (cell.length > 60) return {};
  const isSerial = /^[1-7]\d{4}([.,]\d+)?$/.test(cell);
  const written = splitTime(isSerial ? fromSerial(Number(cell.replace(',', '.')), from1904) : cell);
  const time = written.time && readTime(written.time);
  return written.time && !time ? {} : { ...meanings(written.date), time };
}

/** Whether a cell holds a whole date. */
export function isDate(cell: string): boolean {
  const { dmy, mdy } = readDate(cell);
  return (dmy ?? mdy) !== undefined;
}

/** Whether a cell holds only a day and a month, as `6-Oct` does. */
export function lacksYear(cell: string): boolean {
  return !isDate(cell) && isDate(`${cell} 2024`);
}

function meanings(text: string): WrittenDate {
  const parts =
    fold(text)
      .replace(WEEKDAY, '')
      .replace(/(?<=\d)(st|nd|rd|th|i?er)\b|\b(of|the|le|du)\b/g, '')
      .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
      .match(/\d+|\p{L}+/gu) ?? [];
  // French shortens Tuesday to "mar.", which is also March.
  if (parts.length === 4 && parts[0] === 'mar') parts.shift();
  const [a = '', b = '', c = ''] = parts;
  if (parts.length !== 3) return {};
  if (/^\d{4}$/.test(a)) return either(calendarDate(a, b, c));
  if (monthNamed(a)) return either(calendarDate(c, a, b));
  if (monthNamed(b)) return either(calendarDate(c, b, a));
  return { dmy: calendarDate(c, b, a), mdy: calendarDate(c, a, b) };
}

function either(date: string | undefined): WrittenDate {
  return { dmy: date, mdy: date };
}

/** The month's number from 1, or 0 for a word that is none. */
function monthNamed(word: string): number {
  if (word.length < 3 || word === 'jui') return 0;
  return MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;
}

function calendarDate(year: string, month: string, day: string): string | undefined {
  if (!/^(19|20)?\d\d$/.test(year)) return undefined;
  const century = year.length === 4 ? 0 : Number(year) < CENTURY_TURN ? 2000 : 1900;
  const monthIndex = (monthNamed(month) || Number(month)) - 1;
  const date = new Date(Date.UTC(century + Number(year), monthIndex, Number(day)));
  const exists = date.getUTCMonth() === monthIndex && date.getUTCDate() === Number(day);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}
