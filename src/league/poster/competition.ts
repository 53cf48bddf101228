import type { Wording } from '../../language/phrase.ts';
import type { Reader, Seen } from '../records.ts';
import type { Block } from './page.ts';

/** Gives the full name of one of a competition's pages, to link to. Its first page is `''`. */
export type PageName = (page: string) => string;

/** One of a competition's pages, without the heading and tabs that they all share. */
export interface Content {
  /** Its name within the competition, such as `averages`. */
  page: string;
  title: Wording;
  /** The page whose tab it comes under. Without one it has a tab of its own. */
  under?: string;
  blocks: Block[];
}

/** A competition, worked out. */
export interface Report {
  /** How far it has come, for the list of competitions. */
  status: Wording;
  /** What kind of competition it is, in a line. */
  summary: Wording;
  finished: boolean;
  contents: Content[];
}

/** An event, a season or a tournament that can have public pages. */
export interface Competition {
  /** Begins its pages' names. */
  kind: string;
  record: Seen & { name: string };
  /** Whether it is shown without being asked for: it is running, or was the last to finish. */
  isCurrent: boolean;
  /** Reads its other records from `reader` alone, so that the host can tell when it is outdated. */
  report(reader: Reader, at: PageName): Promise<Report>;
}
