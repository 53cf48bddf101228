import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asDay } from '../../../language/values.ts';
import { lacksYear, readDate, type WrittenDate } from '../dates.ts';
import type { DateOrder, Problem } from '../rows.ts';
import { dateSerial } from '../serial.ts';
import type { Entry } from '../table.ts';
import { quote, RowFault } from '../values.ts';

interface Example {
  entry: Entry;
  cell: string;
  date: WrittenDate;
}

const OLDEST_YEARS = 50;

/** Looks at every date of a file before it reads one, since 03/04/2024 alone can be either. */
export class DateColumn {
  readonly #dates = new Map<string, WrittenDate>();
  readonly #chosen: DateOrder | undefined;
  /** The first date that can only be day first, can only be month first, or can be both. */
  readonly #first: { dmy?: Example; mdy?: Example; open?: Example } = {};
  readonly #firstNight: string | undefined;
  #lateDayInDateCell = false;

  /** With `firstNight`, a date that has no year is the first such day from then on. */
  constructor(chosen?: DateOrder, firstNight?: string) {
    this.#chosen = chosen;
    this.#firstNight = firstNight;
  }

  /** Records whether a row's date shows that the day or the month comes first. */
  see(entry: Entry, cell: string): void {
    const date = this.#meaning(entry, cell);
    if (isDateCell(entry, cell) && Number(cell.slice(8, 10)) > 12) this.#lateDayInDateCell = true;
    if (date.dmy === date.mdy) return;
    const sort = !date.mdy ? 'dmy' : !date.dmy ? 'mdy' : 'open';
    this.#first[sort] ??= { entry, cell, date };
  }

  /** What must be asked before the dates in figures can be read, and the row that shows why. */
  question(): { entry: Entry; problem: Omit<Problem, 'line'> } | undefined {
    const { dmy, mdy, open } = this.#first;
    const ask = (entry: Entry, reason: Wording): ReturnType<DateColumn['question']> => ({
      entry,
      problem: {
        code: 'date-order',
        message: joined([reason, phrase('Choose whether the day or the month comes first.')]),
      },
    });
    if (this.#order()) return undefined;
    if (dmy && mdy) {
      return ask(
        dmy.entry.line > mdy.entry.line ? dmy.entry : mdy.entry,
        phrase(
          str`The dates disagree: ${quote(dmy.cell)} on line ${dmy.entry.line} has the day first, and ${quote(mdy.cell)} on line ${mdy.entry.line} the month.`,
        ),
      );
    }
    return (
      open &&
      ask(
        open.entry,
        phrase(
          str`The date ${quote(open.cell)} could be ${inWords(open.date.dmy)} or ${inWords(open.date.mdy)}.`,
        ),
      )
    );
  }

  /** A row's date and time, or nothing while it waits for the answer to the question. */
  read(entry: Entry, cell: string): { date: string; time?: string } | undefined {
    const written = this.#meaning(entry, cell);
    const { dmy, mdy, time } = written;
    if (!cell) throw new RowFault(phrase('The date is missing.'));
    if (!dmy && !mdy) throw new RowFault(whyNoDate(cell));
    if (
      this.#halfConverted() &&
      isDateCell(entry, cell) &&
      cell.slice(5, 7) !== cell.slice(8, 10)
    ) {
      throw new RowFault(
        phrase(
          str`The spreadsheet may have swapped day and month in ${inWords(dmy)}, as it left the dates after the 12th as text. Type the dates again like 2024-02-15.`,
        ),
      );
    }
    const order = dmy === mdy ? 'dmy' : this.#order();
    if (!order) return undefined;
    const date = written[order];
    if (date) return { date, time };
    throw new RowFault(
      order === 'dmy'
        ? phrase(str`${quote(cell)} is not a date with the day first.`)
        : phrase(str`${quote(cell)} is not a date with the month first.`),
    );
  }

  /** An American Excel takes a typed 03/02/2024 for 2 March, and leaves 15/02/2024 as text. */
  #halfConverted(): boolean {
    const { dmy, mdy, open } = this.#first;
    return Boolean(dmy ?? mdy) && !open && !this.#lateDayInDateCell;
  }

  #order(): DateOrder | undefined {
    const { dmy, mdy } = this.#first;
    if (this.#chosen) return this.#chosen;
    if (dmy && mdy) return undefined;
    return (dmy && 'dmy') ?? (mdy && 'mdy');
  }

  #meaning({ table }: Entry, cell: string): WrittenDate {
    const known = this.#dates.get(cell);
    if (known) return known;
    const date =
      this.#firstNight && lacksYear(cell)
        ? onOrAfter(this.#firstNight, cell)
        : readDate(cell, table.sheet.from1904);
    this.#dates.set(cell, date);
    return date;
  }
}

/** Throws a row fault for a date in the future or the distant past. */
export function checkLikely(date: string, today: string): void {
  const days = dateSerial(date) - dateSerial(today);
  // A file from another time zone may be a day ahead.
  const doubt =
    days > 1
      ? phrase(str`The date ${inWords(date)} is still to come. Is it right?`)
      : days < -OLDEST_YEARS * 365.25 &&
        phrase(str`The date ${inWords(date)} is over ${OLDEST_YEARS} years ago. Is it right?`);
  if (doubt) throw new RowFault(doubt, 'unlikely-date');
}

function onOrAfter(first: string, cell: string): WrittenDate {
  const year = Number(first.slice(0, 4));
  const dates = [year, year + 1].map((each) => readDate(`${cell} ${each}`));
  const earliest = (order: DateOrder): string | undefined =>
    dates.map((date) => date[order]).find((date) => date !== undefined && date >= first);
  return { dmy: earliest('dmy'), mdy: earliest('mdy') };
}

function isDateCell({ table }: Entry, cell: string): boolean {
  return table.sheet.name !== undefined && /^\d{4}-\d\d-\d\d/.test(cell);
}

function inWords(date = ''): Wording {
  return asDay(date, { dateStyle: 'long' });
}

function whyNoDate(cell: string): Wording {
  if (/^#+$/.test(cell))
    return phrase(
      str`The date was saved as ${quote(cell)}. Widen its column and save the file again.`,
    );
  return lacksYear(cell)
    ? phrase(str`${quote(cell)} has no year. Write dates like 2024-02-15.`)
    : phrase(str`${quote(cell)} is not a date. Write dates like 2024-02-15.`);
}
