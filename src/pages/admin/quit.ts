import { allWorkDone } from '../../components/admin/work.ts';
import { UwoFarewell } from '../../components/kiosk/uwo-farewell.ts';
import { ask } from '../../components/ui/ask.ts';
import { withLock } from '../../storage/locks.ts';

/** Asks, waits for whatever is being saved, and closes the window or says that it can be closed. */
export async function quit(screen: HTMLElement): Promise<void> {
  const sure = await ask({
    heading: 'Quit the admin page?',
    message: 'Every change that you saved is kept.',
    answers: [
      { label: 'Stay', value: false },
      { label: 'Quit', value: true, look: 'primary' },
    ],
  });
  if (!sure) return;
  await allWorkDone();
  await withLock('league', () => Promise.resolve());

  const farewell = new UwoFarewell();
  farewell.addEventListener('back', () => farewell.replaceWith(screen));
  screen.replaceWith(farewell);
  window.close();
}
