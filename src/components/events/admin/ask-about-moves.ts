import { joined, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { CutWouldMove, type Asking } from '../../../storage/events/index.ts';
import { confirm } from '../../ui/ask.ts';

/**
 * Makes a change to an event. If that would move anybody after the cut, it says who, and asks first.
 * False if the answer was no.
 */
export async function askAboutMoves(
  plugins: Registry,
  makeChange: (asking: Asking) => Promise<unknown>,
): Promise<boolean> {
  let agreed: Wording[] | undefined;
  // Another desk may change the event while the question is open, and then it is asked afresh.
  for (;;) {
    try {
      await makeChange({ plugins, agreed });
      return true;
    } catch (error) {
      if (!(error instanceof CutWouldMove)) throw error;
      const heading = msg('Change this after the cut?');
      if (
        !(await confirm(
          heading,
          say(joined(error.moves, '\n')),
          msg('Change it', { id: 'change-event', desc: 'Agrees to a change to an event' }),
          msg('Leave it'),
        ))
      )
        return false;
      agreed = error.moves;
    }
  }
}
