import { UwoOverhead } from '../components/overhead/uwo-overhead.ts';
import { withBrackets } from '../plugins/bundled-brackets.ts';
import { watchGameInPlay } from '../storage/games.ts';
import { $skin } from '../storage/settings.ts';
import { openPage } from './open-page.ts';

// Nobody works on this page, so a reload never interrupts.
const plugins = await openPage($skin, () => true);

const overhead = new UwoOverhead();
overhead.plugins = withBrackets(plugins);
watchGameInPlay().subscribe((record) => (overhead.lanes = record ? [{ record }] : []));
document.body.append(overhead);
