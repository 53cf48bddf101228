import { fold, tidyCell } from '../../files/sheet.ts';

/** One thing in a line of a schedule. The number 0 is a bye. */
export interface Item {
  /** A `date` may be a night, or a pair of teams that a spreadsheet took for one. */
  kind: 'number' | 'pair' | 'date';
  /** A date's month comes before its day, if it says which is which. */
  numbers: number[];
  /** Whether it is such a date, which no longer says which team was written first. */
  turned?: boolean;
  year?: number;
}

/** A line of a schedule, taken apart. */
export interface ScheduleLine {
  /** From 1. */
  line: number;
  text: string;
  items: Item[];
  /** From a label such as “Week 3”. */
  week?: number;
  /** Its other words, in lower case. */
  words: string[];
}

const MONTHS = [
  'jan',
  'fe[bv]',
  'mar',
  'a[pv]r',
  'ma[yi]',
  'jun|juin',
  'jul|juil',
  'aug|aou',
  'sep',
  'oct',
  'nov',
  'dec',
];
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}\\.?(?![a-z])`;
const TEAM = '(?:\\d+|bye|conge)';
const YEAR = '(?:,? \\d{4}|-\\d{4}|-\\d\\d)?(?!\\d)';

/** The first alternative that matches wins, so the longer forms come first. */
const TOKEN = new RegExp(
  [
    '(?:week|wk|semaine|sem)\\.? ?#?(?<week>\\d+)(?![-\\d])',
    '(?<iso>\\d{4}-\\d\\d-\\d\\d)',
    '(?<numeric>\\d\\d?(?:/\\d\\d?(?:/\\d{2,4})?|[-.]\\d\\d?[-.]\\d{4}|\\.\\d\\d?\\.(?:\\d\\d)?)(?!\\d))',
    '\\d\\d?:\\d\\d(?::\\d\\d)?|\\d\\d? ?h ?\\d\\d(?![-\\d])|\\d{4,}(?:-\\d+)?',
    `(?<day>\\d\\d?)(?:st|nd|rd|th|er)?[- ](?<itsMonth>${MONTH})${YEAR}`,
    `(?<month>${MONTH})[- ](?<itsDay>\\d\\d?)(?:st|nd|rd|th)?${YEAR}`,
    `(?<left>${TEAM}) ?(?:-+|vs?\\.?|x|@|contre|c\\.) ?(?<right>${TEAM})`,
    `(?<number>${TEAM})`,
    '(?<word>\\p{L}+)',
  ].join('|'),
  'gu',
);

/** Takes a line apart. Tabs, semicolons and bars part cells, and nothing is read across them. */
export function readLine(text: string, line: number): ScheduleLine {
  const read: ScheduleLine = { line, text: tidyCell(text), items: [], words: [] };
  const cells = fold(text.split('\t').map(tidyCell).join(';'));
  for (const { groups = {} } of cells.matchAll(TOKEN)) {
    const item = itemOf(groups);
    if (item) read.items.push(item);
    else if (groups.week) read.week = Number(groups.week);
    else if (groups.word && !/^vs?$/.test(groups.word)) read.words.push(groups.word);
  }
  return read;
}

function itemOf(found: Record<string, string | undefined>): Item | undefined {
  const { iso, numeric, left, right, number } = found;
  const name = found.month ?? found.itsMonth;
  if (iso) {
    const [year, ...numbers] = iso.split('-').map(Number);
    return { kind: 'date', numbers, turned: true, year };
  }
  if (name) {
    const month = 1 + MONTHS.findIndex((start) => new RegExp(`^(${start})`).test(name));
    return { kind: 'date', numbers: [month, Number(found.day ?? found.itsDay)], turned: true };
  }
  if (numeric) return { kind: 'date', numbers: numeric.split(/\D/, 2).map(Number) };
  if (left && right) {
    // Nobody writes team 9 as 09, but many write September so.
    const kind = /^0\d/.test(left) || /^0\d/.test(right) ? 'date' : 'pair';
    return { kind, numbers: [left, right].map(teamNumber) };
  }
  return number ? { kind: 'number', numbers: [teamNumber(number)] } : undefined;
}

function teamNumber(written: string): number {
  return /^\d/.test(written) ? Number(written) : 0;
}
