import sending from '@phosphor-icons/core/bold/cloud-arrow-up-bold.svg?raw';
import fetching from '@phosphor-icons/core/bold/cloud-arrow-down-bold.svg?raw';
import saved from '@phosphor-icons/core/bold/cloud-check-bold.svg?raw';
import waiting from '@phosphor-icons/core/bold/cloud-slash-bold.svg?raw';
import warning from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { Status } from '../../league/centre/link.ts';

/** A status in a few words, and in full. `urgent` ones need somebody to act. */
export interface StatusWords {
  picture: string;
  brief: string;
  full: string;
  urgent?: boolean;
}

const KEPT = phrase('All that is done here is saved on this machine, and is sent when it can be.');

/** A page checks each write itself, so the server mostly refuses one because its own check is older. */
export const OLDER_CHECK = phrase(
  'A server that an earlier UWOBowl set up refuses pre-bowled games. They are kept here, and are sent once “UWOBowl centre setup” has been run again.',
);

/** What a screen that joined by a code says once its login has ended. */
export const REVOKED = phrase(
  'The desk has revoked this screen, or put another in its place. Its games are kept here, and are sent when it joins again.',
);

/** What a screen says of a status. `byCode` is for one that joins by a code, not by a password. */
export function statusWords(
  { state, reason, refused, signedOut }: Status,
  byCode = false,
): StatusWords {
  if (signedOut && byCode)
    return { picture: warning, brief: msg('Revoked'), full: say(REVOKED), urgent: true };
  if (state === 'stopped') {
    return {
      picture: warning,
      brief: msg('Saved here only'),
      full: withKept(reason),
      urgent: true,
    };
  }
  if (refused > 0) {
    const what = phrase(str`The centre has refused {one change|${refused} changes}.`);
    const where = byCode
      ? [phrase('To see why, scan the desk’s code under Add a screen with this tablet.')]
      : [phrase('The admin page of this machine says why, under Centre.'), OLDER_CHECK];
    const full = say(joined([what, ...where]));
    return { picture: warning, brief: msg(str`${refused} refused`), full, urgent: true };
  }
  const words: Record<typeof state, [string, string, string]> = {
    saved: [saved, msg('Saved at the centre'), msg('The centre has everything from this machine.')],
    sending: [sending, msg('Saved here'), msg('The latest change is on its way to the centre.')],
    fetching: [
      fetching,
      msg('Catching up'),
      withKept(phrase('The centre’s records are on their way here.')),
    ],
    waiting: [waiting, msg('Waiting for the centre'), withKept(reason)],
  };
  const [picture, brief, full] = words[state];
  return { picture, brief, full };
}

function withKept(reason: Wording | undefined): string {
  return say(joined([reason, KEPT]));
}
