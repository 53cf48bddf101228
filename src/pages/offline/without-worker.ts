import { loadAhead } from './load-ahead.ts';
import { askServer, LOOK_EVERY, type Served } from './served.ts';

/** Whether a reload would interrupt nobody. `isStuck` says that some of the page's code failed to load. */
export type RestCheck = (isStuck?: boolean) => boolean;

const REST_CHECK_EVERY = 2000;
const LAST_RELOAD = 'uwobowl-last-reload';
const SAME_RELOAD_AFTER = 10 * 60_000;

/**
 * Does what can be done of a service worker's job where there is none, as on plain http. It loads
 * ahead, and reloads at rest into a new build, into changed plugins, or to mend a failed `import()`.
 */
export function goWithoutWorker(isAtRest: RestCheck): void {
  let failure = '';
  let served: Served | undefined;
  let isAsking = false;
  // Chrome never tries a failed module again, so only a reload can bring it.
  addEventListener('vite:preloadError', ({ payload }) => (failure ||= String(payload)));

  const isDue = (): boolean =>
    Boolean(failure || served?.hasNewPages || served?.hasNewPlugins) && isAtRest(failure !== '');

  async function look(): Promise<void> {
    if (isAsking) return;
    isAsking = true;
    served = await askServer();
    isAsking = false;
    // Only straight after an answer: with the server away, a reload would leave an error page.
    if (served && isDue()) reloadFor(`${served.version} ${served.plugins} ${failure}`);
  }

  setInterval(() => void look(), LOOK_EVERY);
  setInterval(() => isDue() && void look(), REST_CHECK_EVERY);
  loadAhead().catch(() => undefined);
}

/** A reload that did not help, as with a faulty plugin or a stale proxy, is not soon repeated. */
export function reloadFor(reason: string): void {
  try {
    const last = JSON.parse(sessionStorage.getItem(LAST_RELOAD) ?? '[]') as [string?, number?];
    if (last[0] === reason && Math.abs(Date.now() - Number(last[1])) < SAME_RELOAD_AFTER) return;
    sessionStorage.setItem(LAST_RELOAD, JSON.stringify([reason, Date.now()]));
  } catch {
    // A browser that blocks storage still gets its update.
  }
  location.reload();
}
