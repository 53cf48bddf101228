import { atom, onMount } from 'nanostores';
import { joined, phrase, PhraseError, wordingOf } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { OWN_DESK } from '../../../../league/centre/screens.ts';
import {
  hasJoined,
  joinCentre,
  leaveCentre,
  readMember,
  signInAgain,
  type Login,
} from '../../../../storage/centre/index.ts';
import { failureIn } from '../../../../league/centre/wording-header.ts';
import { withLock, type Cancellable } from '../../../../storage/db/index.ts';
import { $path, goTo } from '../../../ui/admin/address.ts';
import { inform } from '../../../ui/ask.ts';
import { launcherHosting, type Hosting } from '../../launcher.ts';

const LOOK_EVERY = 10_000;

/** The launcher's state: null until it is known, and undefined where there is no launcher. */
export const $hosting = atom<Hosting | null | undefined>(null);

onMount($hosting, () => {
  const look = (): void => void launcherHosting().then((now) => $hosting.set(now));
  look();
  const timer = setInterval(look, LOOK_EVERY);
  return () => clearInterval(timer);
});

/** Makes this PC the host and this browser its desk. The league that it has becomes the centre's. */
export function startHosting(): Promise<void> {
  return withLock('joining', becomeOwnDesk);
}

/** As `startHosting`, when the host runs already and nobody has pressed a button. */
export async function hostByItself(): Promise<void> {
  try {
    // Another tab may have done it meanwhile.
    await withLock('joining', async () => (await readMember()) ?? becomeOwnDesk());
    if ($path.get().length === 0) goTo('centre');
  } catch (error) {
    const why = say(joined([wordingOf(error), phrase('Try again under Centre.')]));
    await inform(msg('This PC’s league has not joined its host'), why);
  }
}

/** Has this PC's desk leave, and join afresh after a restore. Otherwise it would fetch every restored game. */
export function whileOutOfCentre(restore: () => Promise<void>): Promise<void> {
  return withLock('joining', async () => {
    await leaveCentre({ keepsHeld: () => true });
    await restore().finally(becomeOwnDesk);
  });
}

/** Stops the host for good, once this PC has its own copy of the league. It then goes on alone. */
export function stopHosting(progress: Cancellable): Promise<void> {
  const stop = (): Promise<unknown> => tellLauncher('stop');
  return withLock('joining', async () => {
    await ((await hasJoined()) ? leaveCentre({ ...progress, whenCopied: stop }) : stop());
  });
}

/** Has the host start with the PC, or not. */
export async function startWithPc(on: boolean): Promise<void> {
  await tellLauncher('autostart', on);
}

async function becomeOwnDesk(): Promise<void> {
  const { desk } = await tellLauncher<{ desk: Login }>('start');
  const was = await readMember();
  if (was?.login === OWN_DESK) return signInAgain(desk);
  if (was) await leaveCentre();
  await joinCentre(desk);
}

async function tellLauncher<More>(action: string, body?: unknown): Promise<More> {
  const response = await fetch(`launcher/host/${action}`, {
    method: 'POST',
    body: JSON.stringify(body),
  }).catch(() => {
    throw new PhraseError(
      phrase('UWOBowl is no longer running on this PC. Start it again, and reload.'),
    );
  });
  if (!response.ok) throw await failureIn(response);
  const answer = (await response.json()) as Hosting & More;
  const { hosting, problem, wording, autostart } = answer;
  $hosting.set({ hosting, problem, wording, autostart });
  return answer;
}
