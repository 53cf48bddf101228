import type { Wording } from '../../language/phrase.ts';
import type { Language } from '../../language/wording.ts';

/** What a page can act on. `too-large` and `file-type` refuse the file, and the rest are questions. */
export type ProblemCode =
  | 'date-order'
  | 'unlikely-date'
  | 'no-header'
  | 'column-meaning'
  | 'first-night'
  | 'whose'
  | 'sub-marks'
  | 'too-large'
  | 'file-type';

/** Something wrong in a file. A row with a problem is left out of the rows. */
export interface Problem<Text = Wording> {
  /** The row's number as a spreadsheet shows it, from 1. A fault of the whole file is on line 1. */
  line: number;
  message: Text;
  code?: ProblemCode;
}

/** The rows that could be read, and what is wrong with the others. */
export interface Reading<Row, Text = Wording> {
  rows: Row[];
  problems: Problem<Text>[];
}

/** What a sign-up sheet can say of each bowler of an entry. */
export type BowlerField = 'name' | 'firstName' | 'lastName' | 'id' | 'average';

/** What a column is read as. `none` passes it over. Several may be `score` or `absent`. */
export type Meaning =
  | 'id'
  | 'name'
  | 'firstName'
  | 'lastName'
  | 'team'
  | 'rank'
  | 'date'
  | 'week'
  | 'teamNumber'
  | 'memberNumber'
  | 'awardGroup'
  | 'substitute'
  | 'substituteName'
  | 'average'
  | 'handicap'
  | 'entering'
  | 'opponent'
  | 'lane'
  | 'match'
  | 'time'
  | 'score'
  | 'gameNumber'
  | 'absent'
  | 'present'
  | 'kind'
  | 'frames'
  | 'random'
  | 'gameKey'
  | 'division'
  | 'squad'
  | 'email'
  | `${BowlerField}${2 | 3 | 4 | 5 | 6}`
  | 'none';

/** Meanings that the user has chosen, by each column's `heading`. */
export type Meanings = Readonly<Record<string, Meaning>>;

/** One column of a file, and how it was read. */
export interface FileColumn<Text = Wording> {
  /** Unique in the file: a repeated heading is "Score (2)", and a missing one "Column C". */
  heading: string;
  /** What to show in place of `heading`, where that is not the file's own. */
  shownAs?: Wording;
  /** Its first few different cells. */
  samples: string[];
  meaning: Meaning;
  /** Why it was passed over, where that is not plain. */
  reason?: Text;
  /** Why `meaning` is only a suggestion. No row is read until the user has chosen one. */
  doubt?: Text;
}

/** A reading with the file's columns. Sheets that are read together have the same ones. */
export interface FileReading<Row, Text = Wording> extends Reading<Row, Text> {
  columns: FileColumn<Text>[];
  /** How many scores were left out because nobody bowled them, if any were. */
  blinds?: number;
  /** The `first-night` and `whose` problems that the options have answered. */
  answered?: Problem<Text>[];
  /** The highest week number that was given its date by counting from the first night. */
  lastWeek?: number;
}

/** One player on one team. A player on several teams has several rows. */
export interface RosterRow {
  /** Where the row was read. `readRosterByLine` gives it, and the writers ignore it. */
  line?: number;
  /** Where the file gives none, `readRoster` makes one up and `readRosterByLine` leaves it empty. */
  id: string;
  firstName: string;
  lastName: string;
  memberNumber?: string;
  awardGroup?: string;
  team?: string;
  /** The team's rank. Given on one of a team's rows, it is read on all of them. */
  rank?: number;
}

/** One bowler's score in one game. A league sheet's line gives a row for each of its games. */
export interface ScoreRow {
  line: number;
  /** "First Last", however the file wrote it; the id or member number where it has no name. */
  bowler: string;
  /** YYYY-MM-DD */
  date: string;
  score: number;
  id?: string;
  memberNumber?: string;
  /** HH:MM on a 24-hour clock, or HH:MM:SS where the seconds are not zero. */
  time?: string;
  /** A pin game's id, such as `ten-pin`. */
  kind?: string;
  frames?: number;
  team?: string;
  teamNumber?: number;
  random?: boolean;
  /** Shared by the rows of one game that several bowled together. Exports write it. */
  gameKey?: string;
  /** Which of its team's games of the night this was. Only a row with a team has it. */
  gameNumber?: number;
}

/** One game's box on a league's sheet, whether or not anyone bowled it. It has a week or a date. */
export interface ScoreCell extends Omit<ScoreRow, 'date' | 'score' | 'gameNumber' | 'gameKey'> {
  /** Rises from each row of the file to the next, across sheets, and so gives a line-up's order. */
  row: number;
  week?: number;
  date?: string;
  /** Which game of the night, from 1. */
  game: number;
  /** `bowler` is empty for a vacant place, and for a blind that names nobody. */
  status: 'bowled' | 'absent' | 'vacant';
  substitute?: true;
  /** A blind has one only if the file gives a figure for it. */
  score?: number;
  /** The row's own figures, where it has them. */
  average?: number;
  handicap?: number;
  entering?: number;
  /** Who met whom, as written: the other team, the lane or pair, or a mark that both teams share. */
  opponent?: string;
  lane?: string;
  match?: string;
}

export type DateOrder = 'dmy' | 'mdy';

export interface ReadOptions {
  /** Called now and then with the share of the file that has been read, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** What some columns mean, whatever their headings say. */
  meanings?: Meanings;
  /** The page's. Its exports are read too, and a name that has to be made up is in it. */
  language?: Language;
}

export interface ScoreOptions extends ReadOptions {
  /** The answer to a `date-order` problem. */
  dateOrder?: DateOrder;
  /** YYYY-MM-DD. With it, a date in the future or the distant past is an `unlikely-date` problem. */
  today?: string;
  /** The answer to `unlikely-date` problems: the dates are right. */
  keepUnlikelyDates?: boolean;
  /** The answer to a `first-night` problem: the date of week 1, as YYYY-MM-DD. */
  firstNight?: string;
  /** The dates after `firstNight` on which the league did not bowl, and which have no week number. */
  nightsOff?: readonly string[];
  /** The answer to a `whose` problem: the bowler of a file that names none. */
  bowler?: string;
  /** The answer to a `sub-marks` problem: who bowled a score that is written as `s150`. */
  subMarks?: 'row-bowler' | 'someone-else';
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

/** A roster's row that knows where it was read. */
export type LinedRow = RosterRow & { line: number };
