import { bundledPlugins } from '../plugins/bundled.ts';
import type { Registry } from '../plugins/registry.ts';
import { bundledSkins } from '../skins/index.ts';
import { wearSkin } from '../skins/wear.ts';
import type { Setting } from '../storage/settings.ts';
import { hear, post } from './statecharts/channel.ts';

/** How long a page waits to learn its skin before it shows the default one. */
const LONGEST_WAIT = 1000;

const AFTER_FIRST_PAINT = 1000;

/**
 * What every page does first: it finds its plugins, and wears the skin that the setting names.
 * `isAtRest` says whether a reload into a new version would interrupt nobody.
 */
export async function openPage(
  $chosenSkin: Setting<string | undefined>,
  isAtRest = isUntouched,
): Promise<Registry> {
  const plugins = bundledPlugins().add('skins', ...bundledSkins);
  await Promise.race([$chosenSkin.ready, new Promise((done) => setTimeout(done, LONGEST_WAIT))]);
  $chosenSkin.subscribe((chosen) => wearSkin(plugins.all('skins'), chosen));

  // Until a visualiser answers, no actor is inspected and no code for it is loaded.
  hear('watching', ({ from }) => {
    void import('./statecharts/reporter.ts').then(({ reportTo }) => reportTo(from));
  });
  post({ type: 'anyone' });

  if ('serviceWorker' in navigator && import.meta.env.PROD) {
    // The page is drawn as soon as this returns, so by then it has been painted.
    setTimeout(() => {
      import('./offline/keep-offline.ts')
        .then(({ keepOffline }) => keepOffline(isAtRest))
        // A browser that blocks storage keeps nothing, and the page works as it is.
        .catch(() => undefined);
    }, AFTER_FIRST_PAINT);
  }
  return plugins;
}

/** A page that has been used may hold a form that is half filled in. */
function isUntouched(): boolean {
  return navigator.userActivation?.hasBeenActive === false;
}
