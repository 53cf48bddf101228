/** What a page can act on: `date-order` asks for a choice, the rest refuse the whole file. */
export type ProblemCode = 'date-order' | 'too-large' | 'file-type' | 'no-header';

/** Something wrong in a file. A row with a problem is left out of the rows. */
export interface Problem {
  /** The row's number as a spreadsheet shows it, from 1. A fault of the whole file is on line 1. */
  line: number;
  message: string;
  code?: ProblemCode;
}

/** The rows that could be read, and what is wrong with the others. */
export interface Reading<Row> {
  rows: Row[];
  problems: Problem[];
}

/** One player on one team. A player on several teams has several rows. */
export interface RosterRow {
  /** Where the row was read. `readRosterByLine` gives it, and the writers ignore it. */
  line?: number;
  id: string;
  firstName: string;
  lastName: string;
  team?: string;
  /** The team's rank. Given on one of a team's rows, it is read on all of them. */
  rank?: number;
}

/** One bowler's score in one game. A league sheet's line gives a row for each of its games. */
export interface ScoreRow {
  line: number;
  /** "First Last", however the file wrote it; the id where the file has no name. */
  bowler: string;
  /** YYYY-MM-DD */
  date: string;
  score: number;
  id?: string;
  /** HH:MM on a 24-hour clock, or HH:MM:SS where the seconds are not zero. */
  time?: string;
  /** A pin game's id, such as `ten-pin`. */
  kind?: string;
  frames?: number;
  team?: string;
  random?: boolean;
  /** Shared by the rows of one game that several bowled together. Exports write it. */
  gameKey?: string;
  /** Which of its team's games of the night this was. Only a row with a team has it. */
  gameNumber?: number;
}

export type DateOrder = 'dmy' | 'mdy';

export interface ReadOptions {
  /** Called now and then with the share of the file that has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface ScoreOptions extends ReadOptions {
  /** The answer to a `date-order` problem. */
  dateOrder?: DateOrder;
}

export type FileFormat = 'csv' | 'xlsx';

/** A game to export: a score row that comes from no file. */
export type GameRow = Omit<ScoreRow, 'line'>;

/** A file ready to be offered as a download. */
export interface WrittenFile {
  bytes: Uint8Array<ArrayBuffer>;
  /** The media type, for a Blob. */
  type: string;
}
