import { AT_REST, TAKE_OVER } from './messages.ts';

/** On a first visit, caching leaves the network to the first screen and its fonts. */
const HEAD_START = 2000;
const ASK_EVERY = 3000;
const LOOK_FOR_UPDATES_EVERY = 60 * 60_000;

/**
 * Has the app kept for use with no network, and reloads into a new version once all tabs rest.
 * `servedBy` is the worker that was in charge as the page opened, which may have changed since.
 */
export async function keepOffline(
  isAtRest: () => boolean,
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
    if (!isKept) keepPlugins();
    isOutdated = isKept;
    isKept = true;
    moveOn();
  };

  if (!isKept) await new Promise((done) => setTimeout(done, HEAD_START));
  // With the server away, registering again may fail, and the worker that is there goes on.
  await serviceWorker.register('service-worker.js').catch(() => undefined);
  const registration = await serviceWorker.ready;

  const lookForUpdate = (): void => void registration.update().catch(() => undefined);
  lookForUpdate();
  setInterval(lookForUpdate, LOOK_FOR_UPDATES_EVERY);
  setInterval(() => {
    if (isAtRest()) registration.waiting?.postMessage(TAKE_OVER);
    moveOn();
  }, ASK_EVERY);
}

/** On a first visit the plugins loaded before there was a worker to see them go by. */
function keepPlugins(): void {
  const folder = new URL('plugins/', location.href).href;
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.startsWith(folder)) fetch(name).catch(() => undefined);
  }
}
