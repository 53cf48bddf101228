import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, posix, resolve, win32 } from 'node:path';
import { phrase, str } from '../language/phrase.ts';
import { codeOf, Problem } from './problem.ts';

/** What the launcher needs to know about the machine. */
export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly userFolder: string;
}

/** The machine that the launcher runs on. */
export const thisMachine: Machine = {
  platform: process.platform,
  env: process.env,
  userFolder: homedir(),
};

/** The folder that holds the browser profile, and so the league. */
export function dataFolder({ platform, env, userFolder }: Machine = thisMachine): string {
  if (env.UWOBOWL_HOME) return resolve(env.UWOBOWL_HOME);
  if (platform === 'win32') {
    return win32.join(env.LOCALAPPDATA || win32.join(userFolder, 'AppData', 'Local'), 'UWOBowl');
  }
  if (platform === 'darwin') return posix.join(userFolder, 'Library/Application Support/UWOBowl');
  const xdg = env.XDG_DATA_HOME ?? '';
  return posix.join(xdg.startsWith('/') ? xdg : `${userFolder}/.local/share`, 'uwobowl');
}

/** Writes a file that only this user can read, whole or not at all. */
export function writePrivately(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    renameSync(draft, path);
  } catch (error) {
    throw cannotWrite(dirname(path), error);
  }
}

/** What to say of a part of the data folder that cannot be written. */
export function cannotWrite(folder: string, error: unknown): Problem {
  const code = String(codeOf(error));
  return new Problem(
    phrase(
      str`UWOBowl cannot write to ${folder} (${code}). Make it a writable folder, or name another data folder in UWOBOWL_HOME.`,
    ),
  );
}
