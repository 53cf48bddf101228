import { msg, say } from '../../language/say.ts';
import { asMoment, asRelativeTime } from '../../language/values.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** How long ago a backup was made: “never”, “just now”, “3 days ago”. */
export function backupAge(made: number | undefined, now = Date.now()): string {
  if (made === undefined) return msg('never');
  const age = now - made;
  if (age < MINUTE) return msg('just now');
  if (age < HOUR) return say(asRelativeTime(-Math.floor(age / MINUTE), 'minute'));
  if (age < DAY) return say(asRelativeTime(-Math.floor(age / HOUR), 'hour'));
  return say(asRelativeTime(-Math.floor(age / DAY), 'day'));
}

/** An instant as the reader writes it. */
export function momentOf(instant: number | Date): string {
  return say(asMoment(Number(instant), { dateStyle: 'medium', timeStyle: 'short' }));
}
