import { AT_REST, TAKE_OVER } from './messages.ts';
import { askServer, LOOK_EVERY } from './served.ts';
import { goWithoutWorker, type RestCheck } from './without-worker.ts';

/** On a first visit, caching leaves the network to the first screen and its fonts. */
const HEAD_START = 2000;
const ASK_EVERY = 3000;

/**
 * Has the app kept for use with no network, and reloads into a new version once all tabs rest,
 * or into changed plugins once this one does.
 * `servedBy` is the worker that was in charge as the page opened, which may have changed since.
 */
export async function keepOffline(
  isAtRest: RestCheck,
  servedBy: ServiceWorker | null,
): Promise<void> {
  const { serviceWorker } = navigator;
  serviceWorker.onmessage = ({ data, ports }) => {
    if (data === AT_REST) ports[0]?.postMessage(isAtRest());
  };
  let isKept = Boolean(await serviceWorker.getRegistration().then((found) => found?.active));
  let isOutdated = servedBy !== null && servedBy !== serviceWorker.controller;
  const moveOn = (): void => {
    if (isOutdated && isAtRest()) location.reload();
  };
  // The browser may change over some time after every tab said yes, so each one looks again.
  serviceWorker.oncontrollerchange = () => {
    if (!isKept) keepWhatLoaded();
    isOutdated = isKept;
    isKept = true;
    moveOn();
  };

  if (!isKept) await new Promise((done) => setTimeout(done, HEAD_START));
  // With the server away, registering again may fail, and the worker that is there goes on.
  const isRefused = await serviceWorker.register('service-worker.js').then(
    () => false,
    () => !isKept,
  );
  // As under a certificate that was clicked through, and not trusted.
  if (isRefused) return goWithoutWorker(isAtRest);
  const registration = await serviceWorker.ready;

  const lookForUpdate = (): void => void registration.update().catch(() => undefined);
  lookForUpdate();
  setInterval(() => {
    void askServer().then((served) => {
      if (served?.hasNewPages) lookForUpdate();
      if (served?.hasNewPlugins) isOutdated = true;
    });
  }, LOOK_EVERY);
  setInterval(() => {
    if (isAtRest()) registration.waiting?.postMessage(TAKE_OVER);
    moveOn();
  }, ASK_EVERY);
}

/** On a first visit the plugins and the language loaded before there was a worker to see them go by. */
function keepWhatLoaded(): void {
  const starts = ['plugins/', 'assets/language-'].map((path) => new URL(path, location.href).href);
  for (const { name } of performance.getEntriesByType('resource')) {
    if (starts.some((start) => name.startsWith(start))) fetch(name).catch(() => undefined);
  }
}
