import { createHash } from 'node:crypto';
import type { House } from '../../league/house/house.ts';
import { bytesOf } from '../../league/house/logo.ts';
import type { Route } from '../server.ts';

const [KIOSK, DISPLAY, ICON] = ['manifest.webmanifest', 'display.webmanifest', 'house-icon.png'];

/** Serves the manifests and the icon of a house that has set anything. The built files serve any other. */
export function installedApp(readHouse: () => Promise<House | undefined>): Route {
  return async ({ method, path }) => {
    if (method !== 'GET' || ![KIOSK, DISPLAY, ICON].includes(path)) return undefined;
    const house = await readHouse().catch(() => undefined);
    if (!house?.name && !house?.logo && !house?.language) return undefined;
    const icon = house.logo && bytesOf(house.logo.icon);
    if (path === ICON) {
      const headers = { 'Content-Type': 'image/png', 'Cache-Control': 'no-cache' };
      return icon && ((_, response) => void response.writeHead(200, headers).end(icon));
    }

    // A browser fetches an installed app's icon again only when its address changes.
    const hash = createHash('sha256').update(icon ?? '');
    const iconAddress = `${ICON}?${hash.digest('hex').slice(0, 8)}`;
    const { manifestOf } = await import('./manifest.ts');
    const manifest = await manifestOf(house, path === DISPLAY, iconAddress);
    const headers = { 'Content-Type': 'application/manifest+json' };
    return { status: 200, headers, body: JSON.stringify(manifest) };
  };
}
