import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, posix, win32 } from 'node:path';
import { phrase, str } from '../../language/phrase.ts';
import { dataFolder, thisMachine, type Machine } from '../data-folder.ts';
import { codeOf, Problem } from '../problem.ts';

/** A file that has the system run a command when this user signs in. */
export interface Entry {
  readonly path: string;
  readonly text: string;
}

/** The entry that runs a command on a machine. Each data folder has one of its own. */
export function autostartEntry(command: readonly string[], machine: Machine = thisMachine): Entry {
  const { platform, env, userFolder } = machine;
  const home = env.UWOBOWL_HOME ? dataFolder(machine) : undefined;
  const name = home
    ? `uwobowl-${createHash('sha256').update(home).digest('hex').slice(0, 8)}`
    : 'uwobowl';
  if (platform === 'win32') {
    const roaming = env.APPDATA || win32.join(userFolder, 'AppData', 'Roaming');
    const path = win32.join(roaming, 'Microsoft/Windows/Start Menu/Programs/Startup', name);
    return { path: `${path}.cmd`, text: batchFile(command, home) };
  }
  const words = home ? ['/usr/bin/env', `UWOBOWL_HOME=${home}`, ...command] : command;
  if (platform === 'darwin') {
    const path = posix.join(userFolder, 'Library/LaunchAgents', `${name}.plist`);
    return { path, text: launchAgent(name, words) };
  }
  const config = env.XDG_CONFIG_HOME?.startsWith('/') ? env.XDG_CONFIG_HOME : undefined;
  const path = posix.join(config ?? `${userFolder}/.config`, 'autostart', `${name}.desktop`);
  return { path, text: desktopEntry(words) };
}

/** Whether the entry is in place. */
export function startsWithPc({ path }: Entry): boolean {
  return existsSync(path);
}

/** Puts the entry in place, or takes it away. */
export function startWithPc({ path, text }: Entry, wanted: boolean): void {
  try {
    if (!wanted) return rmSync(path, { force: true });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    const [folder, code] = [dirname(path), String(codeOf(error))];
    throw new Problem(
      phrase(str`UWOBowl cannot change what starts with this PC, in ${folder} (${code}).`),
    );
  }
}

function batchFile(command: readonly string[], home?: string): string {
  const quoted = (word: string): string => `"${word.replaceAll('%', '%%')}"`;
  return [
    // The rest of the file is UTF-8, as a user's name may need.
    '@chcp 65001 >nul',
    ...(home ? [`@set ${quoted(`UWOBOWL_HOME=${home}`)}`] : []),
    `@start "UWOBowl: keep this open" /min ${command.map(quoted).join(' ')}`,
    '',
  ].join('\r\n');
}

function launchAgent(name: string, words: readonly string[]): string {
  const escaped = (word: string): string => word.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
<key>Label</key><string>${name}</string>
<key>ProgramArguments</key>
<array>${words.map((word) => `<string>${escaped(word)}</string>`).join('')}</array>
<key>RunAtLoad</key><true/>
</dict>
</plist>
`;
}

function desktopEntry(words: readonly string[]): string {
  // A word is escaped once for its quotes, and once more as the value of a key.
  const quoted = (word: string): string =>
    `"${word.replace(/["`$\\]/g, '\\$&')}"`.replaceAll('\\', '\\\\').replaceAll('%', '%%');
  return `[Desktop Entry]
Type=Application
Name=UWOBowl
Comment=The centre’s server and desk
Exec=${words.map(quoted).join(' ')}
Terminal=false
`;
}
