import { addressOf } from './address.ts';
import type { Backups } from './backups/backups.ts';
import { backupRoute } from './backups/routes.ts';
import { hostButton } from './host/button.ts';
import type { Hosting } from './host/hosting.ts';
import { obey } from './host/orders.ts';
import { toldHouseRoutes } from './house/told-house.ts';
import { acceptJoiners, type PageRequest } from './joining.ts';
import type { Pages } from './pages.ts';
import { PinReset } from './pin-reset.ts';
import { codeOf, Problem } from './problem.ts';
import { listen, type Route } from './server.ts';
import type { Settings } from './settings.ts';
import type { Windows } from './windows.ts';

/** What one run of the launcher is made of. */
export interface Launcher {
  readonly home: string;
  readonly port: number;
  readonly settings: Settings;
  readonly windows: Windows;
  readonly pages: Pages;
  readonly hosting: Hosting;
  readonly backups: Backups;
}

/** Starts the server and gives the requested page, or nothing where the port is taken. */
export async function serve(launcher: Launcher, first: PageRequest): Promise<string | undefined> {
  const { home, port, settings, windows, pages, hosting } = launcher;
  const pinReset = new PinReset();
  const pageFor = ({ page }: PageRequest): string =>
    page === 'reset-pin' ? pinReset.newPage() : `${page}.html`;
  const routes: Route[] = [
    hostButton(hosting, port),
    backupRoute(launcher.backups),
    pinReset.route,
    ({ path }) =>
      path === 'launcher/centre'
        ? { status: 200, body: JSON.stringify({ address: settings.usual.centre ?? '' }) }
        : undefined,
    ...toldHouseRoutes(home, port),
    ...pages.routes,
  ];
  try {
    await listen(
      port,
      routes,
      () => settings.usual.centre,
      () => hosting.running?.answer,
    );
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE') return undefined;
    throw new Problem(`UWOBowl may not listen on port ${port} (${codeOf(error)}).`);
  }
  // The secret is written after listening succeeds, so a running launcher's is not overwritten.
  routes.push(
    acceptJoiners(home, port, {
      async grant(request) {
        settings.refresh();
        const page = pageFor(request);
        return { page, shown: request.open && (await windows.show(addressOf(port, page))) };
      },
      obey: (order) => obey(hosting, order),
    }),
  );
  return pageFor(first);
}
