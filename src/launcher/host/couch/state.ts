import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { phrase, str } from '../../../language/phrase.ts';
import { writePrivately } from '../../data-folder.ts';
import { codeOf, Problem } from '../../problem.ts';

const stateSchema = v.object({
  /** The CouchDB that keeps the centre, and the host's own login there. Without it, SQLite does. */
  front: v.optional(v.object({ address: v.string(), name: v.string(), password: v.string() })),
  /** An unfinished move, with the logins at its target that it may replace or remove. */
  move: v.optional(v.object({ route: v.string(), logins: v.array(v.string()) })),
  /** The process that is finishing a move, for which the host holds its calls back until this time. */
  pause: v.optional(v.object({ pid: v.number(), until: v.number() })),
});

/** What `couch.json` in the host's folder says. A host that has never moved has no such file. */
export type CouchState = v.InferOutput<typeof stateSchema>;

/** A CouchDB, and the host's own login there. */
export type FrontSettings = NonNullable<CouchState['front']>;

const fileIn = (folder: string): string => join(folder, 'couch.json');

/** Read afresh each time, since a move runs in a process of its own. */
export function readState(folder: string): CouchState {
  const file = fileIn(folder);
  if (!existsSync(file)) return {};
  try {
    return v.parse(stateSchema, JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    const why = codeOf(error) ?? phrase('it is damaged');
    throw new Problem(
      phrase(
        str`${file} cannot be read (${why}). If the centre is on a CouchDB, delete the file and run UWOBowl host --centre URL.`,
      ),
    );
  }
}

/** Only this user can read the file, which holds a password. */
export function writeState(folder: string, state: CouchState): void {
  writePrivately(fileIn(folder), JSON.stringify(state));
}

/** Whether a move is in its last step. One that was killed holds nobody up. */
export function isPaused({ pause }: CouchState): boolean {
  if (!pause || Date.now() >= pause.until) return false;
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(pause.pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
