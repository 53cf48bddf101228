// What every page does on a machine that has joined a centre.
import { computed } from 'nanostores';
import { isHosted, joinsByCode } from '../../components/centre/hosted.ts';
import { movedTo } from '../../components/centre/join/addresses.ts';
import { reloadIfPolicyIsOld } from '../../components/centre/launcher.ts';
import { REVOKED } from '../../components/centre/status-words.ts';
import '../../components/centre/uwo-centre-state.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { stayAwake } from '../../components/device/wake-lock.ts';
import { withLanguage } from '../../language/address.ts';
import { joined } from '../../language/phrase.ts';
import { startLink } from '../../machines/link.ts';
import { $membership, $status, stayLinked } from '../../storage/centre/index.ts';
import { arrivalNews, gameNews } from '../../storage/games/index.ts';
import { $readOnly } from '../../storage/device/index.ts';

/** How long the kiosk's first screen says what the desk did with its game. */
const NOTICE_MS = 60_000;

addEventListener('securitypolicyviolation', reloadIfPolicyIsOld);
stayLinked(startLink);

/** A tablet that slept between games would miss the party that the desk sends. A launcher's PC may sleep. */
const isTablet = location.hostname !== '127.0.0.1';
let letSleep: (() => void) | undefined;

let stopFiling: Promise<() => void> | undefined;

$membership.subscribe(({ value }) => {
  void stopFiling?.then((stop) => stop());
  stopFiling =
    value?.role === 'desk'
      ? import('./filing.ts').then(({ keepVisitsFiled }) => keepVisitsFiled())
      : undefined;
  letSleep?.();
  letSleep = isTablet && value?.role === 'lane' ? stayAwake() : undefined;
  $readOnly.set(value?.role === 'display');
  if (isHosted(value) && location.pathname.includes('kiosk')) {
    void import('../../components/phones/kiosk/uwo-phone-code.ts');
  }
  if (value?.role === 'desk' && location.pathname.includes('admin')) {
    void import('../../components/centre/admin/uwo-to-settle.ts');
    void import('../../components/visits/admin/desk/uwo-lane-calls.ts');
    if (isHosted(value)) void import('../../components/centre/admin/host/uwo-host-news.ts');
  }
});

const findKiosk = (): UwoKiosk | null => document.querySelector<UwoKiosk>('uwo-kiosk');

const $isRevoked = computed([$status, $membership], (status, member) =>
  Boolean(status?.signedOut && joinsByCode(member.value)),
);

$isRevoked.subscribe((isRevoked) => {
  const kiosk = findKiosk();
  if (kiosk && (isRevoked || kiosk.problem === REVOKED))
    kiosk.problem = isRevoked ? REVOKED : undefined;
  // A screen that has moved to https is sent on from its old address.
  const secure = isRevoked && !location.pathname.includes('join') && movedTo();
  if (secure) location.replace(withLanguage(`${secure}/join.html`));
});

/** A game that the desk has sent starts as soon as the lane is free. */
function resumeSoon(): void {
  setTimeout(() => findKiosk()?.dispatchEvent(new Event('resume')));
}

arrivalNews.listen(resumeSoon);
gameNews.listen(({ record, taken }) => {
  const kiosk = findKiosk();
  if (!kiosk || record) return;
  if (taken) {
    // News from another tab is plain data, which Lit cannot draw.
    const notice = (kiosk.problem = joined([taken]));
    setTimeout(() => kiosk.problem === notice && (kiosk.problem = undefined), NOTICE_MS);
  }
  resumeSoon();
});
