import { fromSerial } from './serial.ts';

const CLOCK =
  /^(\d\d?)(?: ?[:h.] ?(\d\d)?(?::(\d\d)(?:[.,]\d+)?)?|(\d\d))? ?(?:([ap])\.? ?m?\.?)?$/i;

/** `HH:MM`, or `HH:MM:SS`, from `19:30`, `7:30 pm`, `7pm`, `19 h 30`, `1930` or a day's fraction. */
export function readTime(cell: string): string | undefined {
  const text = /^0[.,]\d+$/.test(cell) ? fromSerial(Number(cell.replace(',', '.'))) : cell;
  const match = CLOCK.exec(text);
  if (!match || /^\d\d?$/.test(text)) return undefined;
  const [, hours, parted, seconds = '00', joined, half] = match;
  const minutes = parted ?? joined ?? '00';
  let hour = Number(hours);
  if (half && hour <= 12) hour = (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  return `${String(hour).padStart(2, '0')}:${minutes}${seconds === '00' ? '' : `:${seconds}`}`;
}

const TRAILING_TIME =
  /(?:,? (?:at |[àa] |- )?|(?<=\d)T)(\d\d?(?:(?::\d\d(?::\d\d(?:[.,]\d+)?)?)(?: ?[ap]\.? ?m\.?)?| ?[ap]\.?m\.?| ?h(?: ?\d\d)?))(?: ?(?:Z|UTC|GMT|[A-Z][SD]T|[+-]\d\d(?::?\d\d)?))?$/i;

/** Splits a cell into its date and the time that follows it, if any. A time zone is passed over. */
export function splitTime(cell: string): { date: string; time?: string } {
  const match = TRAILING_TIME.exec(cell);
  return match ? { date: cell.slice(0, match.index), time: match[1] } : { date: cell };
}
