import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Libsql from 'libsql';
import { phrase, str } from '../../../language/phrase.ts';
import { codeOf, Problem } from '../../problem.ts';

/** Raised, with a migration, whenever the tables change. */
const FORMAT = 1;

/** In bytes. A body that may name a guest is stored behind a page of padding. */
export const PAGE_SIZE = 4096;

/** For how many milliseconds a write waits for another process's. */
const PATIENCE = 5000;

/** In kilobytes: enough for the pages at which a large league's indexes grow. */
const FILLING_CACHE = 100_000;

const TABLES = `
CREATE TABLE databases (
  name TEXT PRIMARY KEY, seq INTEGER NOT NULL, live INTEGER NOT NULL, deleted INTEGER NOT NULL
);
CREATE TABLE docs (
  number INTEGER PRIMARY KEY, db TEXT NOT NULL, id TEXT NOT NULL, seq INTEGER NOT NULL,
  deleted INTEGER NOT NULL, revs TEXT NOT NULL, tree BLOB NOT NULL, UNIQUE (db, id)
);
CREATE UNIQUE INDEX docs_by_seq ON docs (db, seq);
CREATE TABLE bodies (
  doc INTEGER NOT NULL, rev TEXT NOT NULL, padding BLOB NOT NULL, body BLOB NOT NULL,
  UNIQUE (doc, rev)
);
CREATE TABLE checkpoints (db TEXT, id TEXT, body TEXT NOT NULL, PRIMARY KEY (db, id));
CREATE TABLE views (
  number INTEGER PRIMARY KEY, db TEXT NOT NULL, name TEXT NOT NULL, map TEXT NOT NULL,
  outdated INTEGER NOT NULL,
  reached INTEGER -- While the view is being filled: the last document that has been read.
);
CREATE TABLE view_rows (
  view INTEGER, position BLOB, doc INTEGER NOT NULL, PRIMARY KEY (view, position)
) WITHOUT ROWID;
CREATE TABLE logins (login TEXT PRIMARY KEY, role TEXT NOT NULL, hash TEXT NOT NULL);
PRAGMA user_version = ${FORMAT};`;

type Value = string | number | Buffer;

/** A connection to the host's database, which other processes may have open too. */
export class Sqlite {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  /** Makes the file if there is none. */
  constructor(file: string) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    const Connection = loadLibsql();
    this.connection = new Connection(file);
    try {
      this.setUp(file);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The first row of a query. */
  row<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.prepared(sql).raw().get(values) as Row | undefined;
  }

  rows<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).raw().all(values) as Row[];
  }

  /** Gives the number of the row that it inserted, or 0 if it changed nothing. */
  run(sql: string, ...values: Value[]): number {
    const { changes, lastInsertRowid } = this.prepared(sql).run(values);
    return changes > 0 ? Number(lastInsertRowid) : 0;
  }

  /** All that `work` writes is on the disk when this returns, or none of it if this throws. */
  transaction<Result>(work: () => Result): Result {
    this.requireOpen();
    try {
      this.connection.exec('BEGIN IMMEDIATE');
      const result = work();
      this.connection.exec('COMMIT');
      return result;
    } catch (error) {
      // When the disk is full, SQLite may have rolled back already.
      if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
      throw isDiskFailure(error) ? cannotWrite(error) : error;
    }
  }

  /**
   * Fills a new file that nothing else has open, with no log and no wait for the disk. If `work`
   * fails or is killed, the file is good for nothing.
   */
  async fill<Result>(work: () => Promise<Result>): Promise<Result> {
    try {
      this.connection.exec(`
        PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -${FILLING_CACHE};
        BEGIN`);
      const result = await work();
      this.connection.exec('COMMIT');
      return result;
    } catch (error) {
      throw isDiskFailure(error) ? cannotWrite(error) : error;
    }
  }

  /** Changes whenever another connection commits. */
  othersVersion(): number | undefined {
    return this.row<[number]>('PRAGMA data_version')?.[0];
  }

  /**
   * Moves the write-ahead log into the database and empties it, which is when replaced bodies leave
   * both files. False if that must wait, for another connection or for room on the disk.
   */
  emptyLog(): boolean {
    this.connection.exec('PRAGMA busy_timeout = 0');
    try {
      return this.row<[busy: number]>('PRAGMA wal_checkpoint(TRUNCATE)')?.[0] === 0;
    } catch (error) {
      if (isDiskFailure(error)) return false;
      throw error;
    } finally {
      this.connection.exec(`PRAGMA busy_timeout = ${PATIENCE}`);
    }
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private setUp(file: string): void {
    const format = (): number => Number(this.row<[number]>('PRAGMA user_version')?.[0]);
    this.connection.exec(`PRAGMA busy_timeout = ${PATIENCE}`);
    if (format() > FORMAT) {
      throw new Problem(
        phrase(str`A newer version of UWOBowl wrote ${file}. Update UWOBowl first.`),
      );
    }
    // Without `fullfsync`, macOS reports a write as done while it is still in the drive's cache.
    this.connection.exec(`
      PRAGMA page_size = ${PAGE_SIZE}; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 4000;
      PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;`);
    if (format() === FORMAT) return;
    this.transaction(() => {
      // Another process may have been first.
      if (format() === 0) this.connection.exec(TABLES);
    });
  }

  /** libsql ends the process if it is used once it is closed. */
  private requireOpen(): void {
    if (!this.connection.open) throw new Problem(phrase('The host is stopping.'));
  }

  private prepared(sql: string): Libsql.Statement {
    this.requireOpen();
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** Whether SQLite could not write, as when the disk is full. */
function isDiskFailure(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR)/.test(codeOf(error) ?? '');
}

function cannotWrite(cause: unknown): Problem {
  return new Problem(phrase('The host cannot write to its disk, which may be full.'), { cause });
}

/** This is native code, which a machine that is no host never loads, and may not have. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)('libsql') as typeof Libsql;
  } catch (error) {
    const [system, why] = [`${process.platform} ${process.arch}`, codeOf(error) ?? String(error)];
    throw new Problem(
      phrase(
        str`This PC cannot be the centre’s server: the package libsql, which keeps its records, does not load on ${system} (${why}). It is made for Linux, macOS and 64-bit Windows; on those, install UWOBowl again. The kiosk works without it.`,
      ),
    );
  }
}
