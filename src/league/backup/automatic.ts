import type { Wording } from '../../language/phrase.ts';
import { CENTRE_ONLY, collectionOf, isLoneCount } from '../centre/centre.ts';
import type { Trouble } from '../centre/trouble.ts';
import { closedGame, type GameRecord } from '../games/game-record.ts';

// What the launcher's automatic backups hold, and what it tells the pages about them.

/** One file in a backup folder. */
export interface BackupFile {
  name: string;
  /** In milliseconds since 1970. */
  made: number;
  bytes: number;
}

/** Ends the name of a backup that a centre's server wrote. */
export const OF_CENTRE = '-centre';

/** Whether a backup is of a whole centre, and so belongs in a server rather than a browser. */
export function isOfCentre({ name }: BackupFile): boolean {
  return name.includes(OF_CENTRE);
}

/** What restoring a backup into a centre would do. The counts are by collection. */
export interface CentrePreview {
  /** In milliseconds since 1970. */
  made: number;
  /** What the centre holds now, and what it would hold afterwards. */
  current: Record<string, number>;
  incoming: Record<string, number>;
  damaged: number;
}

/** How far a restore into the host has come. It goes on whether or not a page is open. */
export type CentreRestore =
  | { state: 'reading'; share: number }
  | { state: 'ready'; preview: CentrePreview }
  | ({ state: 'failed' } & Trouble);

/** The state of the automatic backups, with the trouble of the last try if it had any. */
export interface AutomaticBackups extends Trouble {
  folder: string;
  /** The newest first. They include any that had to go to the usual folder instead. */
  files: BackupFile[];
  /** When this launcher last wrote one. */
  last?: number;
  overdue: boolean;
  /** Whether one is being made, or is about to be. */
  busy: boolean;
  hosting: boolean;
  /** Whether the launcher can read its browser's league with no window open. */
  ownBrowser: boolean;
  restore?: CentreRestore;
}

/** A folder as the owner sees it. */
export interface Folder {
  name: string;
  /** The phrase for a name that is UWOBowl's and not the folder's own. */
  wording?: Wording;
  path: string;
}

/** What a folder holds or, with no `path`, the drives and folders to start from. */
export interface FolderListing {
  path?: string;
  folders: Folder[];
}

/** A word game names the guests who play it, and these copies are kept for years. */
const LEFT_OUT = ['word-games', ...CENTRE_ONLY];

/** Having only these does not make a league. */
const INCIDENTAL = ['house', 'house-rules', 'set-aside', 'lane-logs'];

interface StoredValue {
  deleted?: boolean;
  data?: Partial<GameRecord> & { address?: unknown };
}

/** A stored value as an automatic backup has it, with no game's guest and no login, or nothing. */
export function forAutomaticBackup(address: string, value: unknown): unknown {
  const collection = collectionOf(address);
  if (LEFT_OUT.includes(collection)) return undefined;
  const stored = Object(value) as StoredValue;
  const { data } = stored;
  if (collection === 'set-aside') {
    // A damaged record has no shape to rely on, so its guests cannot be taken out of it.
    const from = collectionOf(String(data?.address));
    return from === 'games' || LEFT_OUT.includes(from) ? undefined : value;
  }
  if (collection !== 'games' || !data?.game) return value;
  const closed = Array.isArray(data.lines) ? closedGame(data as GameRecord) : undefined;
  return closed && { ...stored, data: closed };
}

/** Whether a record counts towards the size of a league. One with none is empty. */
export function isContent(address: string, value: unknown): boolean {
  // One guest's game on a wiped kiosk must not pass for a league, and push out the real backups.
  if (isLoneCount(address)) return false;
  return !INCIDENTAL.includes(collectionOf(address)) && !(Object(value) as StoredValue).deleted;
}
