import { allWorkDone } from '../../components/ui/work.ts';
import { UwoFarewell } from '../../components/kiosk/uwo-farewell.ts';
import { confirm } from '../../components/ui/ask.ts';
import { hasUnsavedChanges } from '../../components/ui/unsaved.ts';
import { msg } from '../../language/say.ts';
import { withLock } from '../../storage/db/index.ts';
import { lastBackup } from '../backups/index.ts';

/** Asks, waits for whatever is being saved, and closes the window or says that it can be closed. */
export async function quit(screen: HTMLElement): Promise<void> {
  const allSaved = !hasUnsavedChanges();
  const message = allSaved
    ? msg('Every change that you saved is kept.')
    : msg('What you have typed on this page is not saved, and will be lost.');
  const look = allSaved ? 'primary' : 'danger';
  if (!(await confirm(msg('Quit the admin page?'), message, msg('Quit'), msg('Stay'), look)))
    return;
  await allWorkDone();
  await withLock('league', () => Promise.resolve());

  const farewell = new UwoFarewell();
  farewell.addEventListener('back', () => farewell.replaceWith(screen));
  screen.replaceWith(farewell);
  await lastBackup();
  if (farewell.isConnected) window.close();
}
