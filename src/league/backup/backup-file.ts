import { phrase, PhraseError, str, type Wording } from '../../language/phrase.ts';
import { localTime } from '../local-time.ts';

// The backup file, which both the pages and the launcher write: its name, its limits and its checksum.

export const BACKUP_FORMAT = 2;

/** The most text that a backup holds once unpacked, in megabytes: over five million games. */
export const LARGEST_BACKUP_MB = 8000;

/** The largest packed file, in megabytes. A league packs to less than a quarter of its text. */
export const LARGEST_PACKED_MB = 2000;

/** The largest single record, in megabytes. */
export const LARGEST_RECORD_MB = 32;

/** A record's address and its stored value. */
export type BackupEntry = [address: string, value: unknown];

/** A file cannot be read as a backup, or a league cannot be written as one. The reason is for the user. */
export class BackupProblem extends PhraseError {
  constructor(
    readonly kind: 'not-a-backup' | 'cut-short' | 'damaged' | 'too-large' | 'newer',
    why: Wording,
  ) {
    super(why);
  }
}

/** The refusal of a file or a league that is past the limits. */
export function tooLarge(what: 'file' | 'league'): BackupProblem {
  const [most, packed] = [LARGEST_BACKUP_MB / 1000, LARGEST_PACKED_MB / 1000];
  return new BackupProblem(
    'too-large',
    what === 'file'
      ? phrase(
          str`This file is larger than a backup can be: ${most} GB, or ${packed} GB packed, which is about five million games.`,
        )
      : phrase(
          str`This league is larger than a backup can be: ${most} GB, or ${packed} GB packed, which is about five million games.`,
        ),
  );
}

/** Why a backup that a later release wrote is refused. */
export const NEWER_BACKUP = phrase(
  'This backup was saved by a newer version of UWOBowl. Update UWOBowl to open it. Nothing was changed.',
);

/**
 * Counts records and sums their FNV-1a hashes. Neither their order nor any white space matters, so
 * equal leagues have equal checksums, and an editor may lay the file out anew.
 */
export class Checksum {
  count = 0;
  private sum = 0;

  /** Takes in a record's text, `"ADDRESS":VALUE`. */
  add(record: string): void {
    let hash = 0x811c9dc5 | 0;
    for (let at = 0; at < record.length; at++) {
      const code = record.charCodeAt(at);
      if (code > 32) hash = Math.imul(hash ^ code, 0x01000193);
    }
    this.sum = (this.sum + hash) >>> 0;
    this.count++;
  }

  get checksum(): string {
    return this.sum.toString(16).padStart(8, '0');
  }
}

/** A backup's file name, by the local clock. */
export function backupName(made: Date, suffix = ''): string {
  const { date, time } = localTime(made);
  return `uwobowl-backup-${date}-${time.replace(':', '')}${suffix}.json.gz`;
}

/** The minute that a backup's name gives, in milliseconds since 1970. Nothing for another file. */
export function timeInName(name: string): number | undefined {
  const parts =
    /^uwobowl-backup-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)[\w ()-]*\.json[\d ()]*(\.gz)?$/.exec(name);
  const time = parts ? new Date(`${parts[1]}T${parts[2]}:${parts[3]}`).getTime() : NaN;
  return Number.isNaN(time) ? undefined : time;
}
