import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { checkPin } from '../../../storage/device/index.ts';

/** Tries a PIN. Gives nothing if it is right, or else what to tell the user. */
export async function tryPin(pin: string): Promise<string | undefined> {
  if (!pin) return msg('Enter the PIN.');
  const { verdict, waitMs } = await checkPin(pin);
  if (verdict === 'right') return undefined;
  const reason = verdict === 'wrong' ? msg('That is not the PIN.') : msg('Too many wrong tries.');
  if (waitMs === 0) return reason;
  const seconds = Math.ceil(waitMs / 1000);
  const minutes = Math.ceil(seconds / 60);
  return seconds < 120
    ? msg(str`${reason} Try again in ${seconds} {second|seconds}.`)
    : msg(str`${reason} Try again in ${minutes} {minute|minutes}.`);
}
