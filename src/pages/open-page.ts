import type { Registry } from '../plugins/registry.ts';
import { wearSkin } from '../skins/wear.ts';
import { $pluginFaults, $pluginsOff, type Setting } from '../storage/device/index.ts';
import { $houseCopy } from '../storage/house/index.ts';
import { whenJoined } from './centre/when-joined.ts';
import { openHouse } from './house/open.ts';
import type { RestCheck } from './offline/without-worker.ts';
import { findPlugins } from './plugins/find-plugins.ts';
import { hear, post } from './statecharts/channel.ts';
import { chooseStorage } from './storage.ts';

/** How long a page waits for its settings before it goes on with the defaults. */
const LONGEST_WAIT = 1000;

const AFTER_FIRST_PAINT = 1000;

/**
 * What every page does first: chooses its storage, finds its plugins, and applies its house and skin.
 * `isAtRest` says whether a reload into a new version would interrupt nobody.
 */
export async function openPage(
  $chosenSkin: Setting<string | undefined>,
  isAtRest: RestCheck = isUntouched,
): Promise<Registry> {
  chooseStorage();
  const servedBy = workerInCharge();
  const hasWorkers = 'serviceWorker' in navigator;
  if (!hasWorkers && import.meta.env.PROD) {
    // First of all, so that it hears of any later import that fails.
    (await import('./offline/without-worker.ts')).goWithoutWorker(isAtRest);
  }
  const settings = Promise.all(
    [$chosenSkin, $pluginsOff, $pluginFaults, $houseCopy].map(({ ready }) => ready),
  );
  const plugins = await findPlugins(
    Promise.race([settings, new Promise((done) => setTimeout(done, LONGEST_WAIT))]),
  );
  await openHouse(isAtRest);
  const wear = (): void => wearSkin(plugins.offered('skins'), $chosenSkin.get());
  $chosenSkin.subscribe(wear);
  $pluginsOff.listen(wear);

  whenJoined(() => import('./centre/joined.ts'));

  // The launcher's own address is never a tablet's. A page that cannot load this works as it is.
  if (location.hostname !== '127.0.0.1') {
    import('./centre/own-page.ts')
      .then(({ keepToOwnPage }) => keepToOwnPage())
      .catch(() => undefined);
  }

  // Until a visualiser answers, no actor is inspected and no code for it is loaded.
  hear('watching', ({ from }) => {
    void import('./statecharts/reporter.ts').then(({ reportTo }) => reportTo(from));
  });
  post({ type: 'anyone' });

  if (hasWorkers && import.meta.env.PROD) {
    // The page is drawn as soon as this returns, so by then it has been painted.
    setTimeout(() => {
      import('./offline/keep-offline.ts')
        .then(({ keepOffline }) => keepOffline(isAtRest, servedBy))
        // A browser that blocks storage keeps nothing, and the page works as it is.
        .catch(() => undefined);
    }, AFTER_FIRST_PAINT);
  }
  return plugins;
}

function workerInCharge(): ServiceWorker | null {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    // Plain http has no service workers, and a browser that blocks storage may refuse to say.
    return null;
  }
}

/** A page that has been used may hold a form that is half filled in. */
export function isUntouched(): boolean {
  return navigator.userActivation?.hasBeenActive === false;
}
