import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { sumOf } from '../../lists.ts';
import { faultsIn, type Field } from './faults.ts';
import { readLine, type Item, type ScheduleLine } from './items.ts';

const MOST_LINES = 300;
const MOST_CHARACTERS = 60_000;

/** How many things may stand before a row's teams: a week number, and a date in up to two parts. */
const LEADS = [0, 1, 2, 3];

const HEADING =
  /^(lanes?|weeks?|wk|dates?|pairs?|alleys?|allees?|semaines?|match(es)?|teams?|equipes?|paires?)$/;

/** One week of a written schedule. */
export interface ScheduleRow {
  line: number;
  /** The week number that it is written with, if any. */
  week?: number;
  /** Team numbers in lane order. 0 is a bye. */
  numbers: number[];
}

/** A written schedule, read. */
export interface ReadSchedule {
  rows: ScheduleRow[];
  /** The lines below the first row that hold no teams, such as “Position round”. */
  skipped: string[];
  /** Whether a spreadsheet had turned pairs into dates, whose order `dayFirst` decides. */
  hasDates: boolean;
  /** Why nothing was read. */
  refusal?: Wording;
}

/**
 * Reads team numbers in lane order, one row a week. Titles and headings are passed over. Whether the
 * rows begin with a week number or a date is decided for all of them at once, by what fits best.
 */
export function readSchedule(text: string, field: Field, dayFirst = false): ReadSchedule {
  const written = text.length > MOST_CHARACTERS ? undefined : text.split(/\r\n?|\n/);
  if (!written || written.filter((line) => /\d/.test(line)).length > MOST_LINES) {
    const refusal = phrase(
      str`This is too long for a schedule, which has at most ${MOST_LINES} lines of team numbers.`,
    );
    return { rows: [], skipped: [], hasDates: false, refusal };
  }
  const lines = written.map((line, at) => readLine(line, at + 1));
  const full = lines.filter((line) => !isRemark(line, field));
  mendYears(full, field);

  const faults = LEADS.map((lead) =>
    sumOf(full, (line) => misfit(numbersOf(teamItems(line, lead)), field)),
  );
  const lead = faults.indexOf(Math.min(...faults));
  const weeks = full.filter(
    (line, at) => teamItems(line, lead).length > 0 && !isHeading(line, at, lead, field),
  );
  const first = weeks[0]?.line ?? Infinity;
  return {
    rows: weeks.map((line) => ({
      line: line.line,
      week: line.week ?? weekBefore(line, lead),
      numbers: numbersOf(teamItems(line, lead), dayFirst),
    })),
    skipped: lines.flatMap((line) =>
      line.line > first && /[\p{L}\d]/u.test(line.text) && !weeks.includes(line) ? line.text : [],
    ),
    hasDates: weeks.some((line) => teamItems(line, lead).some(({ turned }) => turned)),
  };
}

/** A title, a holiday or a position round: words, with too few numbers to be a week's teams. */
function isRemark({ items, words }: ScheduleLine, { teams }: Field): boolean {
  if (items.length === 0) return true;
  if (words.length === 0) return false;
  const pairs = items.filter(({ kind }) => kind === 'pair').length;
  return (
    pairs < Math.min(2, Math.floor(teams.length / 2)) && numbersOf(items).length < teams.length - 1
  );
}

/** A heading names the lanes, which can look just like a first week of `1-2 3-4`. */
function isHeading(line: ScheduleLine, at: number, lead: number, { lanes }: Field): boolean {
  const numbers = numbersOf(
    line.items.map((item) => ({ ...item, numbers: item.numbers.toSorted((a, b) => a - b) })),
  );
  const countsUp = numbers.every((number, place) => number > (numbers[place - 1] ?? 0));
  if (line.week !== undefined) return false;
  if (line.words.some((word) => HEADING.test(word)) && (countsUp || at === 0)) return true;
  const lacksLead = lead > 0 && numbers.length <= lanes.length + (lanes.length % 2);
  const isOtherLanes = lanes[0] !== 1 && String(numbers) === String(lanes);
  return at === 0 && countsUp && (lacksLead || isOtherLanes);
}

/** A line's items less the first few, which are not teams. A pair is never one of those. */
function teamItems({ items }: ScheduleLine, lead: number): Item[] {
  const pair = items.findIndex(({ kind }) => kind === 'pair');
  return items.slice(pair < 0 ? lead : Math.min(lead, pair));
}

function weekBefore(line: ScheduleLine, lead: number): number | undefined {
  const before = line.items.slice(0, line.items.length - teamItems(line, lead).length);
  const numbers = before.filter(({ kind }) => kind === 'number');
  return numbers.length === 1 ? numbers[0]?.numbers[0] : undefined;
}

function numbersOf(items: readonly Item[], dayFirst = false): number[] {
  return items.flatMap(({ numbers, turned }) =>
    turned && dayFirst ? numbers.toReversed() : numbers,
  );
}

/** How badly some numbers fit: 0 for a sound week, and more for each number too many or too few. */
function misfit(numbers: readonly number[], field: Field): number {
  if (numbers.length === 0) return field.teams.length / 2;
  if (faultsIn(numbers, field).length === 0) return 0;
  return 1 + Math.abs(numbers.filter(Boolean).length - field.teams.length);
}

/** Where days come first, a spreadsheet takes `1-14` for January 2014, and stores its first day. */
function mendYears(lines: readonly ScheduleLine[], { teams }: Field): void {
  const dates = lines.flatMap(({ items }) => items).filter(({ year }) => year);
  const real = new Set(dates.flatMap(({ year, numbers }) => (numbers[1] === 1 ? [] : year)));
  for (const { year = 0, numbers } of dates) {
    const team = year % 100;
    if (!real.has(year) && team > 12 && team <= teams.length + 1) numbers[1] = team;
  }
}
