import { UwoAdmin } from '../components/admin/uwo-admin.ts';
import { ignoreDoubleTouches } from '../components/ui/double-touch.ts';
import { askForPersistence } from '../storage/db/index.ts';
import { $adminSkin } from '../storage/device/index.ts';
import { keepSeasonsUpgraded } from './admin/upgrade-seasons.ts';
import { guard } from './admin/guard.ts';
import { joinOwnHost } from './admin/own-desk.ts';
import { quit } from './admin/quit.ts';
import { isDeskAtRest } from './admin/rest.ts';
import { adminSections } from './admin/sections.ts';
import { keepBackedUp } from './backups/index.ts';
import { openPage } from './open-page.ts';

const plugins = await openPage($adminSkin, isDeskAtRest);

// A lane's or a display's tablet is sent away, and must not be shown this page even for a moment.
if (location.hostname !== '127.0.0.1') {
  await (await import('./centre/own-page.ts')).keepToOwnPage();
  await (await import('./house/follow.ts')).meetHost();
}

const admin = new UwoAdmin();
admin.plugins = plugins;
admin.sections = adminSections(plugins);
admin.addEventListener('quit', () => void quit(admin));

ignoreDoubleTouches(window);
// A file that is dropped beside its picker must not take the place of the page.
for (const type of ['dragover', 'drop']) {
  addEventListener(type, (event) => {
    if ((event as DragEvent).dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}
keepBackedUp();
await guard();
document.body.append(admin);
// The Backup section shows the answer.
void askForPersistence();
keepSeasonsUpgraded();
// Where storage cannot be read, the sections say why.
joinOwnHost().catch(() => undefined);
