// A public page is the phrases and figures that are shown, and nothing else. No record is ever put
// into one, so no id, key, member number or sum of money can reach a phone or a web site.
// It is in no language, and reaches a phone as JSON, so each `Wording` must be given to `say`.
import type { Wording } from '../../language/phrase.ts';

/** The name of the page that lists the competitions. */
export const HOME = 'index';

/** Some words, perhaps with a smaller line under them, and perhaps leading to the page named `to`. */
export interface Label {
  text: Wording;
  note?: Wording;
  to?: string;
}

/** A link in a row of them. `current` marks the one that is open. */
export interface Link extends Label {
  to: string;
  current?: boolean;
}

/** `name` heads its row and takes the spare width. `main` is the figure that the table is read for. */
export interface Column {
  title: Wording;
  look?: 'name' | 'main';
}

export interface Table {
  type: 'table';
  title: Wording;
  note?: Wording;
  columns: Column[];
  /** A cell with nothing in it shows a dash. JSON turns `undefined` into `null` on the way to a phone. */
  rows: {
    cells: (Label | Wording | number | null | undefined)[];
    marked?: boolean;
    /** The words on a line that is drawn under the row, such as an event's cut. */
    lineUnder?: Wording;
  }[];
}

/** Who meets whom, in a box for each match. */
export interface Matches {
  type: 'matches';
  title: Wording;
  note?: Wording;
  matches: { label?: Wording; sides: (Label & { figure?: Wording; won?: boolean })[] }[];
}

/** Links as large cards, as a grid of small buttons, or as one row that steps back and on. */
export interface Links {
  type: 'links';
  title?: Wording;
  look: 'cards' | 'buttons' | 'steps';
  links: Link[];
}

/** A sentence. A `prize` names a champion. */
export interface Note {
  type: 'note';
  text: Wording;
  look?: 'prize';
}

export type Block = Table | Matches | Links | Note;

/** One of the league's public pages, on a phone or in the exported folder. */
export interface PosterPage {
  /** Lower-case letters, digits and hyphens, so that it serves in an address and as a file's name. */
  name: string;
  /** For the browser's tab. */
  title: Wording;
  heading: Wording;
  /** What kind of competition it is, in a line. */
  footer?: Wording;
  tabs: Link[];
  blocks: Block[];
}

/** A note, or no block at all where there is nothing to say. */
export function noteIf(text: Wording | false | undefined, look?: Note['look']): Note[] {
  return text ? [{ type: 'note', text, look }] : [];
}
