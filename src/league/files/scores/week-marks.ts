import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { spells } from '../headings.ts';
import { isGame, scoreHeading } from '../score-headings.ts';
import { isDay, splitWeek, weekIn } from './notes.ts';

/** A heading that names a night, where the weeks run across the page. */
export interface WeekMark {
  week?: string;
  date?: string;
  /** What else it says, such as "G1" or "Total". */
  rest: string;
}

/** “S1 P2” is the second game of week 1, though “S1” alone is a scratch score. */
const SHORT_FRENCH_WEEK = /^s(\d\d?)(?=[ _-]*p\d)/i;
const LAST_WORDS = /^(.*?\d.*?)[ _,:-]+(\p{L}+\.? ?#?\d?)$/u;

/** The night that each of a row's cells names. Bare numbers do so straight after "Week" or "Date". */
export function marksIn(cells: string[]): (WeekMark | undefined)[] {
  const start = cells.findIndex((cell) => /^#?\d+$/.test(cell));
  const label = cells.slice(0, Math.max(start, 0)).findLast(Boolean) ?? '';
  const [areWeeks, areDates] = [spells(label, 'week'), spells(label, 'date')];
  const areWeekAndGame = cells.join().includes('1-1,1-2');
  return cells.map((cell) => {
    if (areWeeks && /^#?\d+$/.test(cell) && weekIn(cell)) return { week: cell, rest: '' };
    if (areDates && isDay(cell)) return { date: cell, rest: '' };
    // Not translated: the reader looks for these words.
    const spelt = areWeekAndGame ? cell.replace(/^(\d\d?)-(\d)$/, 'Week $1 Game $2') : cell;
    return markOf(spelt.replace(SHORT_FRENCH_WEEK, 'sem$1 '));
  });
}

/** Whether a label is that of one game's score, as "Game 2" and "2nd" are. */
export function namesGame(label: string): boolean {
  return isGame(scoreHeading(label));
}

/** What a night is called in a message. */
export function nameOfNight({ week = '', date = '' }: Omit<WeekMark, 'rest'>): Wording {
  return week ? phrase(str`Week ${weekIn(week) ?? week}`) : date;
}

/** The headings, with a count after each that is repeated, so that blocks can share columns. */
export function keysOf(headings: string[]): string[] {
  const keys = headings.map((heading) => heading.toLowerCase());
  return keys.map((key, place) => `${key} ${keys.slice(0, place).filter((k) => k === key).length}`);
}

function markOf(cell: string): WeekMark | undefined {
  if (!/\d/.test(cell) || cell.length > 60) return undefined;
  const named = splitWeek(cell);
  if (!named) return dateMarkOf(cell);
  return { rest: named.rest, ...dateMarkOf(named.rest), week: String(named.week) };
}

/** A bare figure such as 45337 or 10.5 could be read as a date, and is never taken for one here. */
function dateMarkOf(text: string): WeekMark | undefined {
  const isWrittenDay = (some: string): boolean => !/^\d+([.,]\d+)?$/.test(some) && isDay(some);
  if (isWrittenDay(text)) return { date: text, rest: '' };
  const [, date = '', rest = ''] = LAST_WORDS.exec(text) ?? [];
  return isWrittenDay(date) && scoreHeading(rest) ? { date, rest } : undefined;
}
