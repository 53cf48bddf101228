import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { ifItSays, troubleOf } from '../../league/centre/trouble.ts';
import { writePrivately } from '../data-folder.ts';

const written = v.object({
  path: v.string(),
  bytes: v.number(),
  made: v.number(),
  records: v.number(),
  league: v.string(),
});

const stored = v.looseObject({
  version: v.literal(1),
  /** The folder that the owner chose. */
  folder: v.optional(v.string()),
  /** When the league was last backed up, or found to be empty. */
  checked: v.number(),
  /** The launcher quit without its backup. */
  owed: v.optional(v.boolean()),
  problem: v.optional(v.string()),
  /** The problem's phrase. */
  wording: v.optional(v.custom<Wording>(() => true)),
  /** The chosen folder was not there at the last backup. */
  wasMissing: v.optional(v.boolean()),
  /** In the order of writing. No other file is ever deleted. */
  written: v.array(written),
});

/** A backup that this launcher wrote. */
export type Written = v.InferOutput<typeof written>;

type State = v.InferOutput<typeof stored>;

/** `backups.json` in the data folder: where backups go, which were written, and how the last went. */
export class Ledger {
  state: State;
  private readonly file: string;

  constructor(home: string, now: number) {
    this.file = join(home, 'backups.json');
    try {
      this.state = v.parse(stored, JSON.parse(readFileSync(this.file, 'utf8').trim()));
      const { problem, wording } = this.state;
      this.state.wording = problem && ifItSays(wording, problem);
    } catch (error) {
      // Starting afresh loses no backup: the earlier ones are only never thinned.
      this.state = { version: 1, checked: now, written: [] };
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      const why = phrase(str`${this.file} could not be read, so check where the backups go.`);
      Object.assign(this.state, troubleOf(why));
    }
  }

  /** Changes the state, and saves it. On a full disk it lasts until the launcher ends. */
  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
    try {
      writePrivately(this.file, `${JSON.stringify(this.state, null, 2)}\n`);
    } catch (error) {
      console.warn((error as Error).message);
    }
  }
}
