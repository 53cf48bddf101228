import { HOME_PAGES } from '../components/centre/hosted.ts';
import { Joining } from '../components/centre/join/joining.ts';
import { UwoJoinPage } from '../components/centre/join/uwo-join-page.ts';
import { ignoreDoubleTouches } from '../components/ui/double-touch.ts';
import { withLanguage } from '../language/address.ts';
import { $skin } from '../storage/device/index.ts';
import { currentMember } from './centre/own-page.ts';
import { moveToHttps } from './centre/to-https.ts';
import { meetHost } from './house/follow.ts';
import { openPage } from './open-page.ts';

await openPage($skin);
await meetHost();

// A camera may open the next code in the same tab.
addEventListener('hashchange', () => location.reload());

const asked = new URLSearchParams(location.hash.slice(1));
const isBare = !location.hash;
const member = await currentMember();

if (member && isBare && !Joining.isUnderWay) await goHome();
else await showPage();

async function showPage(): Promise<void> {
  const page = Object.assign(new UwoJoinPage(), { member });
  const { joining } = page;
  if (member?.role === 'lane') {
    await import('../components/centre/admin/host/uwo-tablet-settings.ts');
    page.append(document.createElement('uwo-tablet-settings'));
  }
  ignoreDoubleTouches(window);
  document.body.append(page);

  joining.$state.listen(({ at }) => {
    // Once the host has answered, a reload must not offer it the same code again.
    if (at.step !== 'opening')
      history.replaceState(null, '', member ? '#again' : withLanguage('join.html'));
    const wasAbandoned = member && isBare && at.step === 'code';
    if (at.step === 'done' || wasAbandoned) void goHome();
  });

  const [code, ticket] = [asked.get('code'), asked.get('ticket')];
  if (code) await joining.enter(code);
  else if (ticket) await joining.arrive(ticket);
  else if (asked.has('secure')) await moveToHttps(joining, member);
  else await joining.resume();
}

async function goHome(): Promise<void> {
  location.replace(withLanguage(HOME_PAGES[(await currentMember())?.role ?? 'lane']));
}
