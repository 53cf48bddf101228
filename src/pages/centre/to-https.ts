import type { Member } from '../../components/centre/hosted.ts';
import { hostOrigins, noteMove } from '../../components/centre/join/addresses.ts';
import type { Joining } from '../../components/centre/join/joining.ts';
import { withLanguage } from '../../language/address.ts';
import { joined, phrase, wordingOf } from '../../language/phrase.ts';
import { $status, callHostSignedIn, openGameKeys } from '../../storage/centre/index.ts';

/** Sends this tablet to the host's https address, with a ticket if it has joined here. */
export async function moveToHttps(joining: Joining, member?: Member): Promise<void> {
  try {
    const { secure } = await hostOrigins();
    if (!member || location.origin === secure || !(await hasSentAll(joining))) {
      return location.replace(withLanguage(`${secure}/join.html`));
    }
    const games = await openGameKeys();
    const { ticket } = await callHostSignedIn<{ ticket: string }>('join/ticket', { games });
    noteMove(secure);
    location.replace(withLanguage(`${secure}/join.html#ticket=${ticket}`));
  } catch (error) {
    const problem = joined([wordingOf(error), phrase('Reload this page to try again.')]);
    joining.$state.set({ at: { step: 'opening' }, problem });
  }
}

/** What is unsent would be stranded at this address. False if its login here has ended. */
function hasSentAll({ $state }: Joining): Promise<boolean> {
  return new Promise((resolve) => {
    $status.subscribe((status) => {
      if (status?.state === 'saved' || status?.signedOut) resolve(!status.signedOut);
      else $state.set({ at: { step: 'opening' }, problem: status?.reason });
    });
  });
}
