import * as v from 'valibot';
import { phrase } from '../../language/phrase.ts';
import {
  BACKUP_FORMAT,
  BackupProblem,
  Checksum,
  LARGEST_RECORD_MB,
  NEWER_BACKUP,
  type BackupEntry,
} from './backup-file.ts';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COMMA = 0x2c;
const [OPEN_BRACE, CLOSE_BRACE, OPEN_BRACKET, CLOSE_BRACKET] = [0x7b, 0x7d, 0x5b, 0x5d];

const KEY = /^\s*("(?:[^"\\]|\\.){0,2000}")\s*:/;
const RECORDS_KEY = /^\s*"records"\s*:\s*$/;

/** A backup has six fields, so a file with many more is some other JSON. */
const MOST_FIELDS = 50;

const timestamp = v.pipe(v.string(), v.isoTimestamp());

/**
 * Reads a backup's JSON in pieces of any size, however it is laid out. It finds only where each field
 * and each record ends, and leaves their text to `JSON.parse`. It throws only a `BackupProblem`.
 */
export class BackupParser {
  /** The records so far. */
  readonly found = new Checksum();
  private readonly fields = new Map<string, unknown>();
  /** The start of the field or record that the last piece ended in. */
  private unfinished = '';
  private place: 'before' | 'fields' | 'records' | 'after-records' | 'after' = 'before';
  /** How many brackets are open within the field or record. */
  private depth = 0;
  private inString = false;
  private escaped = false;

  /** When the backup was made, once that has been read. */
  get made(): Date | undefined {
    const made = this.fields.get('made');
    const date = v.is(timestamp, made) ? new Date(made) : undefined;
    return Number.isNaN(date?.getTime()) ? undefined : date;
  }

  /** Takes the next piece of text, and gives the records that end in it. */
  push(text: string): BackupEntry[] {
    const entries: BackupEntry[] = [];
    let start = 0;
    for (let at = this.nextMark(text, 0); at < text.length; at = this.nextMark(text, at + 1)) {
      const before = this.unfinished + text.slice(start, at);
      if (!this.takeMark(text.charAt(at), before, entries)) continue;
      this.unfinished = '';
      start = at + 1;
    }
    const rest = text.slice(start);
    if (this.place === 'before' || this.place === 'after') {
      if (rest.trim()) throw this.unreadable();
    } else this.unfinished += rest;
    if (this.unfinished.length > LARGEST_RECORD_MB * 1e6) throw this.unreadable();
    return entries;
  }

  /** Checks that the file was whole, and gives the time at which it was made. */
  end(): Date {
    if (this.place !== 'after') throw this.isBackup ? cutShort() : notABackup();
    const { made, fields, found } = this;
    const format = fields.get('backup');
    if (!this.isBackup || !made || typeof format !== 'number' || !fields.has('records')) {
      throw this.unreadable();
    }
    const adds = fields.get('count') === found.count && fields.get('checksum') === found.checksum;
    if (!adds && (format > 1 || fields.has('checksum'))) throw damaged();
    return made;
  }

  private get isBackup(): boolean {
    return this.fields.get('app') === 'uwobowl';
  }

  /** Finds the next comma or closing bracket of the object being read, or a brace that may open one. */
  private nextMark(text: string, from: number): number {
    let { depth, inString } = this;
    const opensObject = this.place !== 'records';
    let at = this.escaped ? from + 1 : from;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (inString) {
        if (code === QUOTE) inString = false;
        else if (code === BACKSLASH) at++;
      } else if (code === QUOTE) inString = true;
      else if (code === OPEN_BRACE && depth === 0 && opensObject) break;
      else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
      else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
        if (depth === 0) break;
        depth--;
      } else if (code === COMMA && depth === 0) break;
    }
    this.depth = depth;
    this.inString = inString;
    this.escaped = at > text.length;
    return at;
  }

  /** Deals with a mark and the text before it. False if the mark is part of a field's value. */
  private takeMark(mark: string, before: string, entries: BackupEntry[]): boolean {
    const { place } = this;
    const isBlank = !/\S/.test(before);
    if (place === 'before' && mark === '{' && isBlank) this.place = 'fields';
    else if (place === 'fields' && mark === '{') {
      if (!RECORDS_KEY.test(before)) {
        this.depth++;
        return false;
      }
      this.fields.set('records', true);
      this.place = 'records';
    } else if (mark !== ',' && mark !== '}') throw this.unreadable();
    else if (place === 'records') {
      if (!isBlank || mark === ',' || this.found.count > 0) {
        entries.push(this.parse(before));
        this.found.add(before);
      }
      if (mark === '}') this.place = 'after-records';
    } else if (place === 'fields' || (place === 'after-records' && isBlank)) {
      if (place === 'fields') this.takeField(...this.parse(before));
      this.place = mark === '}' ? 'after' : 'fields';
    } else throw this.unreadable();
    return true;
  }

  private takeField(name: string, value: unknown): void {
    this.fields.set(name, value);
    if (name === 'app' && !this.isBackup) throw notABackup();
    if (this.isBackup && Number(this.fields.get('backup')) > BACKUP_FORMAT) {
      throw new BackupProblem('newer', NEWER_BACKUP);
    }
    if (name === 'records' || this.fields.size > MOST_FIELDS) throw this.unreadable();
  }

  private parse(text: string): BackupEntry {
    const [start = '', key = ''] = KEY.exec(text) ?? [];
    try {
      return [JSON.parse(key) as string, JSON.parse(text.slice(start.length))];
    } catch {
      throw this.unreadable();
    }
  }

  private unreadable(): BackupProblem {
    return this.isBackup ? damaged() : notABackup();
  }
}

function notABackup(): BackupProblem {
  return new BackupProblem('not-a-backup', phrase('This file is not a UWOBowl backup.'));
}

/** The refusal of a backup that ends too soon. */
export function cutShort(): BackupProblem {
  const why = phrase('This backup is cut short: its end is missing. Try another copy of it.');
  return new BackupProblem('cut-short', why);
}

/** The refusal of a backup that is not as it was written. */
export function damaged(): BackupProblem {
  return new BackupProblem('damaged', phrase('This backup is damaged. Try another copy of it.'));
}
