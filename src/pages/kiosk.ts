import { UwoKiosk } from '../components/kiosk/uwo-kiosk.ts';
import { ignoreDoubleTouches } from '../components/ui/double-touch.ts';
import { newActor } from '../machines/actors.ts';
import { kioskMachine } from '../machines/kiosk.ts';
import { $pluginsOff, $skin } from '../storage/device/index.ts';
import { $saving } from '../storage/games/index.ts';
import { whenJoined } from './centre/when-joined.ts';
import { keepPlaceInAddress } from './kiosk/address.ts';
import { runLane } from './kiosk/lane.ts';
import { offerLanguages } from './kiosk/languages.ts';
import { offerOccasions } from './kiosk/occasions.ts';
import { offerPlaces } from './kiosk/places.ts';
import { watchSaving } from './kiosk/saving.ts';
import { openPage } from './open-page.ts';

const actor = newActor(kioskMachine);

/** If code failed to load, the start or a game's last write may be waiting for it. A reload keeps the write. */
function isAtRest(isStuck = false): boolean {
  const { screen, lane } = actor.getSnapshot().value;
  if (isStuck && screen === 'waking') return true;
  return screen === 'first' && lane === 'free' && (isStuck || $saving.get().state === 'saved');
}

const AFTER_FIRST_PAINT = 1000;
const WHEN_IDLE = 10_000;

const plugins = await openPage($skin, isAtRest);

const kiosk = new UwoKiosk();
kiosk.actor = actor.start();
kiosk.plugins = plugins;
offerPlaces(kiosk);
offerLanguages(kiosk);
$pluginsOff.listen(() => kiosk.requestUpdate());

ignoreDoubleTouches(window);
document.body.append(kiosk);

// If this code cannot be fetched, there is no launcher to back up to.
const backups = (): Promise<typeof import('./backups/index.ts') | undefined> =>
  import('./backups/index.ts').catch(() => undefined);
setTimeout(() => void backups().then((code) => code?.keepBackedUp(kiosk)), AFTER_FIRST_PAINT);
watchSaving(kiosk, async () => (await backups())?.lastBackup());
offerOccasions(kiosk);
await runLane(kiosk, Math.random);

// A lone kiosk needs this only for its first game, or to end a visit that was left open.
const countVisits = (): Promise<unknown> =>
  import('./kiosk/count-visits.ts').then(
    (code) => code.countVisits(kiosk),
    () => undefined,
  );
kiosk.addEventListener('book', () => void countVisits());
if (kiosk.session) void countVisits();
else setTimeout(() => void countVisits(), WHEN_IDLE);
whenJoined(countVisits);

keepPlaceInAddress(kiosk);
kiosk.actor.send({ type: 'wake' });
