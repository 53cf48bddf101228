import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { thisMachine, type Machine } from '../data-folder.ts';

/** Whether a window opened from here would be seen. */
export function hasDisplay({ platform, env }: Machine = thisMachine): boolean {
  if (platform === 'darwin' || platform === 'win32') return !env.SSH_CONNECTION;
  return Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

const openers: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Opens an address in the user's default browser, which outlives the launcher. */
export async function openInDefaultBrowser(address: string): Promise<void> {
  const [opener, ...args] = openers[thisMachine.platform] ?? ['xdg-open'];
  const child = spawn(opener, [...args, address], { stdio: 'ignore', detached: true });
  const failed = once(child, 'exit').then(
    ([code]) => code !== 0,
    () => true,
  );
  // Some openers stay for as long as the browser does.
  if (await Promise.race([failed, sleep(3000, false)])) {
    console.warn(`No browser would start. Open ${address} yourself.`);
  }
}
