import { UwoKiosk } from '../components/kiosk/uwo-kiosk.ts';
import { ignoreDoubleTouches } from '../components/ui/double-touch.ts';
import { newActor } from '../machines/actors.ts';
import { kioskMachine } from '../machines/kiosk.ts';
import { writesSettled } from '../storage/games.ts';
import { $pluginsOff } from '../storage/plugin-settings.ts';
import { $skin } from '../storage/settings.ts';
import { followAddress } from './kiosk/address.ts';
import { runLane } from './kiosk/lane.ts';
import { kioskPlaces } from './kiosk/places.ts';
import { offerTonight } from './kiosk/tonight.ts';
import { openPage } from './open-page.ts';

const plugins = await openPage($skin, (): boolean =>
  kiosk.actor.getSnapshot().matches({ screen: 'first', lane: 'free' }),
);

const kiosk = new UwoKiosk();
kiosk.actor = newActor(kioskMachine).start();
kiosk.plugins = plugins;
kiosk.places = kioskPlaces(plugins);
$pluginsOff.listen(() => kiosk.requestUpdate());

ignoreDoubleTouches(window);
document.body.append(kiosk);

kiosk.actor.subscribe((snapshot) => {
  // A tab that the page may not close stays on the farewell screen.
  if (snapshot.matches({ screen: 'shut' })) void writesSettled().then(() => window.close());
});

offerTonight(kiosk);
await runLane(kiosk, Math.random);
followAddress(kiosk);
kiosk.actor.send({ type: 'wake' });
