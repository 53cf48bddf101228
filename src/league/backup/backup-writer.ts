import { phrase, str } from '../../language/phrase.ts';
import {
  BACKUP_FORMAT,
  BackupProblem,
  Checksum,
  LARGEST_BACKUP_MB,
  LARGEST_RECORD_MB,
  tooLarge,
  type BackupEntry,
} from './backup-file.ts';

/** Gives a backup's text piece by piece: `head`, then `records` any number of times, then `tail`. The caller gzips it. */
export class BackupWriter {
  readonly written = new Checksum();
  private length = 0;

  head(made: Date): string {
    return `{"app":"uwobowl","backup":${BACKUP_FORMAT},"made":"${made.toISOString()}","records":{`;
  }

  /** Throws rather than write a file that could not be restored. */
  records(entries: Iterable<Readonly<BackupEntry>>): string {
    let text = '';
    for (const [address, value] of entries) {
      const record = `${JSON.stringify(address)}:${asJson(value)}`;
      if (record.length > LARGEST_RECORD_MB * 1e6) {
        const why = phrase(
          str`The record ${address} is larger than ${LARGEST_RECORD_MB} MB, the most that a backup takes.`,
        );
        throw new BackupProblem('too-large', why);
      }
      text += `${this.written.count > 0 ? ',' : ''}\n${record}`;
      this.written.add(record);
    }
    this.length += text.length;
    if (this.length > LARGEST_BACKUP_MB * 1e6) throw tooLarge('league');
    return text;
  }

  tail(): string {
    return `\n},"count":${this.written.count},"checksum":"${this.written.checksum}"}\n`;
  }
}

/** A damaged record may hold what JSON cannot, and must not stop the backup of the rest. */
function asJson(value: unknown): string {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch {
    return 'null';
  }
}
