import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { asRelativeTime } from '../../../../language/values.ts';
import { titleOf } from '../../../../league/centre/centre.ts';
import type { Screen } from '../../../../league/centre/screens.ts';

const MINUTE = 60_000;
const UNITS = [
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

/** Whether a screen is off, asleep or cut off. One that is linked calls several times a minute. */
export function isSilent({ silentFor = Infinity }: Screen): boolean {
  return silentFor >= MINUTE;
}

/** “Heard just now”, “Last heard 5 minutes ago”. */
export function heardWords({ silentFor }: Screen): string {
  if (silentFor === undefined) return msg('Not heard from yet');
  const ago = agoOf(silentFor);
  return ago ? msg(str`Last heard ${ago}`) : msg('Heard just now');
}

/** What the desk is told of a screen whose place a tablet asks for. */
export function replacedWords({ login, silentFor }: Screen): string {
  const title = titleOf(login);
  if (silentFor === undefined) {
    return msg(
      str`It replaces the screen that is ${title} now (not heard from yet), whose login ends.`,
    );
  }
  const ago = agoOf(silentFor);
  return ago
    ? msg(str`It replaces the screen that is ${title} now (last heard ${ago}), whose login ends.`)
    : msg(str`It replaces the screen that is ${title} now (heard just now), whose login ends.`);
}

function agoOf(silentFor: number): Wording | undefined {
  const [unit, length] = UNITS.find(([, each]) => silentFor >= each) ?? [];
  return unit && asRelativeTime(-Math.floor(silentFor / length), unit);
}
