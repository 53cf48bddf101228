// A public page is words and figures as they are shown, and nothing else. No record is ever put
// into one, so no id, key, member number or sum of money can reach a phone or a web site.

/** The name of the page that lists the competitions. */
export const HOME = 'index';

/** Some words, perhaps with a smaller line under them, and perhaps leading to the page named `to`. */
export interface Label {
  text: string;
  note?: string;
  to?: string;
}

/** A link in a row of them. `current` marks the one that is open. */
export interface Link extends Label {
  to: string;
  current?: boolean;
}

/** `name` heads its row and takes the spare width. `main` is the figure that the table is read for. */
export interface Column {
  title: string;
  look?: 'name' | 'main';
}

export interface Table {
  type: 'table';
  title: string;
  note?: string;
  columns: Column[];
  /** A cell with nothing in it shows a dash. JSON turns `undefined` into `null` on the way to a phone. */
  rows: {
    cells: (Label | string | number | null | undefined)[];
    marked?: boolean;
    /** The words on a line that is drawn under the row, such as an event's cut. */
    lineUnder?: string;
  }[];
}

/** Who meets whom, in a box for each match. */
export interface Matches {
  type: 'matches';
  title: string;
  note?: string;
  matches: { label?: string; sides: (Label & { figure?: string; won?: boolean })[] }[];
}

/** Links as large cards, as a grid of small buttons, or as one row that steps back and on. */
export interface Links {
  type: 'links';
  title?: string;
  look: 'cards' | 'buttons' | 'steps';
  links: Link[];
}

/** A sentence. A `prize` names a champion. */
export interface Note {
  type: 'note';
  text: string;
  look?: 'prize';
}

export type Block = Table | Matches | Links | Note;

/** One of the league's public pages, on a phone or in the exported folder. */
export interface PosterPage {
  /** Lower-case letters, digits and hyphens, so that it serves in an address and as a file's name. */
  name: string;
  /** For the browser's tab. */
  title: string;
  heading: string;
  /** What kind of competition it is, in a line. */
  footer?: string;
  tabs: Link[];
  blocks: Block[];
}

/** A note, or no block at all where there is nothing to say. */
export function noteIf(text: string | false | undefined, look?: Note['look']): Note[] {
  return text ? [{ type: 'note', text, look }] : [];
}
