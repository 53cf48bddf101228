import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { isDate, lacksYear, readDate } from '../dates.ts';
import { Refusal } from '../limits.ts';
import type { Problem, ScoreOptions } from '../rows.ts';
import { squash } from '../sheet.ts';
import { cellOf, keyOfCells, problemAt, type Entry } from '../table.ts';
import { quote, RowFault } from '../values.ts';
import { checkLikely, DateColumn } from './date-column.ts';
import { LAST_WEEK, weekIn } from './notes.ts';
import { remembering } from './remembering.ts';
import { datesOfWeeks } from './weeks.ts';

/** When a row was bowled. It has a week, a date or both. */
export interface Night {
  week?: number;
  date?: string;
  time?: string;
}

/** Tells each row's night, from its date, or from its week and the first night. */
export class Nights {
  /** The highest week that got its date from the first night. */
  lastWeek?: number;
  /** The question of the first night, if the file cannot be dated without it. */
  readonly asks?: Problem;

  /** A row's night, or nothing while it waits for the answer to the question. */
  readonly of = remembering(
    (entry: Entry) => this.read(entry),
    (entry) => keyOfCells(entry, ['week', 'date']),
  );

  private readonly dates: DateColumn;
  private readonly hasDates: boolean;
  private readonly yearless: string | undefined;
  private readonly counted: string[];
  private readonly dateOfWeek = new Map<number | undefined, string>();

  constructor(
    entries: readonly Entry[],
    private readonly options: ScoreOptions,
    private readonly weeksWillDo: boolean,
  ) {
    const { dateOrder, firstNight, nightsOff } = options;
    const written = [...new Set(entries.map((entry) => cellOf(entry, 'date')))];
    this.hasDates = written.some(isDate);
    this.yearless = this.hasDates ? undefined : written.find(lacksYear);
    const hasWeeks = entries.some((entry) => weekIn(cellOf(entry, 'week')));
    const first = firstNight && readDate(firstNight).dmy === firstNight ? firstNight : undefined;
    this.dates = new DateColumn(dateOrder, this.yearless && first);
    this.counted = first && !this.hasDates ? datesOfWeeks(first, LAST_WEEK, nightsOff) : [];

    const [entry] = entries;
    const isUndated = !this.hasDates && (hasWeeks ? !weeksWillDo : this.yearless !== undefined);
    if (!entry || !isUndated) return;
    if (hasWeeks) checkOneSeason(entries);
    this.asks = { line: entry.table.line, message: this.whyAsked(first), code: 'first-night' };
  }

  get hasFirstNight(): boolean {
    return this.counted.length > 0;
  }

  /** Every row is seen before any is read. */
  see(entry: Entry): void {
    const [date, week] = [cellOf(entry, 'date'), weekIn(cellOf(entry, 'week'))];
    this.dates.see(entry, date);
    if (!date || !week) return;
    // A week with two dates, as when a match was put off, gives none to a row that lacks one.
    this.dateOfWeek.set(week, (this.dateOfWeek.get(week) ?? date) === date ? date : '');
  }

  /** What must be answered before all the dates can be read. */
  question(): Problem | undefined {
    const question = this.dates.question();
    return question && problemAt(question.entry, question.problem);
  }

  private read(entry: Entry): Night | undefined {
    const weekCell = cellOf(entry, 'week');
    const week = weekIn(weekCell);
    const written = cellOf(entry, 'date') || (this.dateOfWeek.get(week) ?? '');
    const canBeRead = this.hasDates || (this.yearless && this.hasFirstNight);
    if (week && !(written && canBeRead)) return this.ofWeek(week);
    if (weekCell && !written)
      throw new RowFault(phrase(str`${quote(weekCell)} is not a week's number.`));
    if (!written && !this.hasDates && entry.table.columns.week !== undefined) {
      throw new RowFault(phrase('The week is missing.'));
    }
    const when = this.dates.read(entry, written);
    return when && { week, date: this.likely(when.date), time: when.time };
  }

  private ofWeek(week: number): Night {
    const date = this.yearless ? undefined : this.counted[week - 1];
    if (date) {
      this.lastWeek = Math.max(this.lastWeek ?? 0, week);
      return { week, date: this.likely(date) };
    }
    if (this.weeksWillDo) return { week };
    throw new RowFault(
      phrase(str`The date is missing, and no other row gives that of week ${week}.`),
    );
  }

  private likely(date: string): string {
    const { today, keepUnlikelyDates } = this.options;
    if (today && !keepUnlikelyDates) checkLikely(date, today);
    return date;
  }

  private whyAsked(understood: string | undefined): Wording {
    const { firstNight } = this.options;
    if (firstNight && !understood)
      return phrase(str`The first night ${quote(firstNight)} is not a date like 2025-10-02.`);
    const lack = this.yearless
      ? phrase(str`The dates in this file, such as ${quote(this.yearless)}, have no year.`)
      : phrase('This file has week numbers, but not the date of each week.');
    return joined([lack, phrase('When was the first night of the season?')]);
  }
}

/** Week numbers start again each season, so without dates they cannot tell two seasons apart. */
function checkOneSeason(entries: readonly Entry[]): void {
  const seasonOf = ({ cells, table }: Entry): string =>
    cells[places.get(table) ?? -1] ?? table.sheet.name ?? '';
  const places = new Map(
    [...new Set(entries.map(({ table }) => table))].map((table) => [
      table,
      table.headings.findIndex((heading) => /^(season|saison)$/.test(squash(heading))),
    ]),
  );
  const seasons = [...new Set(entries.map(seasonOf))].filter(Boolean);
  const isSeason = (text: string): boolean => /^(\D+ )?20\d\d([-/](20)?\d\d)?$/.test(text);
  const [first = '', second] = seasons;
  if (!second || !seasons.every(isSeason)) return;
  throw new Refusal(
    'no-header',
    phrase(
      str`This file has week numbers of several seasons, such as ${quote(first)} and ${quote(second)}, and no dates. Add a Date column, or import one season at a time.`,
    ),
    entries[0]?.table.line,
  );
}
