import { goInstead } from '../../components/ui/admin/address.ts';
import { $lockable, $locked, $resetFailure } from '../../components/device/admin/lock.ts';
import { tell } from '../../components/ui/admin/tell.ts';
import { msg } from '../../language/say.ts';
import { hasPin, pinNews, removePin } from '../../storage/device/index.ts';

/** Locks the page if it has a PIN or another tab sets one, and answers `UWOBowl --reset-pin`'s links. */
export async function guard(): Promise<void> {
  pinNews.listen((news, fromThisTab) => {
    $lockable.set(news.isSet);
    $locked.set(news.isSet && !fromThisTab);
  });
  // Where storage cannot be read there is no league to guard, and the sections say why.
  $lockable.set(await hasPin().catch(() => false));
  $locked.set($lockable.get());
  addEventListener('hashchange', () => void followResetLink());
  await followResetLink();
}

async function followResetLink(): Promise<void> {
  const token = /^#reset-pin=(.*)$/.exec(location.hash)?.[1];
  if (token === undefined) return;
  goInstead('pin');
  try {
    const answer = await fetch('launcher/reset-pin', { method: 'POST', body: token });
    // Only the launcher's own answer counts: another server may say 200 to anything.
    if (answer.status !== 204) throw new Error(`The launcher answered ${answer.status}.`);
    await removePin();
  } catch {
    $resetFailure.set(
      msg('The PIN was not reset: this link is used or too old. Run UWOBowl --reset-pin again.'),
    );
    return;
  }
  $resetFailure.set(undefined);
  tell(msg('The old PIN is removed. Choose a new one.'));
}
