import { UwoHouseStrip } from '../components/house/uwo-house-strip.ts';
import { UwoOverhead } from '../components/overhead/uwo-overhead.ts';
import { sayError } from '../language/say.ts';
import { withBrackets } from '../plugins/bundled-brackets.ts';
import { liveQuery } from '../storage/db/index.ts';
import { EVENTS, readEvent } from '../storage/events/index.ts';
import { watchGameInPlay } from '../storage/games/index.ts';
import { $skin } from '../storage/device/index.ts';
import { whenJoined } from './centre/when-joined.ts';
import { openPage } from './open-page.ts';

// Nobody works on this page, so a reload never interrupts.
const plugins = await openPage($skin, () => true);

document.body.append(new UwoHouseStrip());

const overhead = new UwoOverhead();
overhead.plugins = withBrackets(plugins);

/** The games in play and, between them, the league's news. */
function showEverything(): void {
  const stopOwnGame = watchGameInPlay().subscribe(
    (record) => (overhead.lanes = record ? [{ record }] : []),
  );
  document.body.append(overhead);
  whenJoined(async () => (await import('./centre/overhead.ts')).followHouse(overhead, stopOwnGame));
}

/** One event, whatever is on the lanes. */
function showEvent(key: string): void {
  liveQuery(EVENTS, () => readEvent(key)).subscribe(({ loading, value, error }) => {
    if (loading) return;
    overhead.only = value ? [value] : [];
    overhead.problem = error && sayError(error);
    if (!overhead.isConnected) document.body.append(overhead);
  });
  whenJoined(async () => (await import('./centre/overhead.ts')).showLinkState());
}

const event = new URLSearchParams(location.search).get('event');
if (event) showEvent(event);
else showEverything();
