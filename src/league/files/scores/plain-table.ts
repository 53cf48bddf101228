import { phrase } from '../../../language/phrase.ts';
import { HEADINGS } from '../export-words.ts';
import type { SheetRow } from '../sheet.ts';
import { isBlank, wholeNumber } from '../values.ts';
import { keysOf, nameOfNight, namesGame } from './week-marks.ts';

/** One bowler's night, taken from a sheet whose weeks run across the page. */
export interface NightRow {
  line: number;
  week?: string;
  date?: string;
  /** The place that `columnsFor` gave each heading, and the cell under it. */
  cells: (readonly [place: number, cell: string])[];
}

/** The headings that a plain table is given, where the sheet has none for a column. */
// Not translated: the reader looks for these, and `ADDED_SHOWN_AS` has what the user sees.
export const ADDED = {
  week: 'Week',
  date: 'Date',
  bowler: 'Bowler',
  team: 'Team',
  game: 'Game',
  score: 'Score',
  series: 'Series',
};

/** What to show for those headings. */
export const ADDED_SHOWN_AS = new Map([
  [ADDED.week, phrase('Week')],
  [ADDED.date, HEADINGS.date],
  [ADDED.bowler, HEADINGS.bowler],
  [ADDED.team, HEADINGS.team],
  [ADDED.game, phrase('Game')],
  [ADDED.score, HEADINGS.score],
  [ADDED.series, phrase('Series')],
]);

const NIGHT_HEADINGS = [ADDED.week, ADDED.date];

/** Gathers the blocks of such a sheet into one table, with a row for each bowler and night. */
export class PlainTable {
  private readonly headings = [...NIGHT_HEADINGS];
  private readonly places = new Map(keysOf(NIGHT_HEADINGS).map((key, place) => [key, place]));
  private readonly rows: SheetRow[] = [];

  /** The places of a block's columns. Blocks share those that have the same heading. */
  columnsFor(headings: string[]): number[] {
    return keysOf(headings).map((key, index) => {
      if (!this.places.has(key))
        this.places.set(key, this.headings.push(headings[index] ?? '') - 1);
      return this.places.get(key) ?? -1;
    });
  }

  add(night: NightRow): void {
    const cells = this.headings.map(() => '');
    [cells[0], cells[1]] = [night.week ?? '', night.date ?? ''];
    for (const [place, cell] of night.cells) if (cell) cells[place] = cell;
    this.rows.push({ line: night.line, cells, part: nameOfNight(night) });
  }

  /** Keeps a row such as "Team: Owls", which says something of those below it. */
  addNote(note: SheetRow): void {
    this.rows.push(note);
  }

  /** The header and the rows. A heading with nothing under it is left out. */
  finish(line: number): SheetRow[] {
    const nights = this.rows.filter(({ part }) => part !== undefined);
    const isUsed = (place: number): boolean =>
      nights.length === 0 || nights.some(({ cells }) => cells[place]);
    const headings = this.headings.map((heading, place) =>
      isUsed(place) || namesGame(heading) ? heading : '',
    );
    return [{ line, cells: headings }, ...this.rows];
  }
}

/** Whether a cell says anything. A formula shows 0 or an error for a week that is not yet bowled. */
export function isFilled(cell = ''): boolean {
  return !isBlank(cell) && wholeNumber(cell) !== 0 && !/^#(DIV\/0!|N\/A)$/.test(cell);
}
