import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { entryIn } from '../../../league/tournaments/entering.ts';
import { matchOf, type Progress } from '../../../league/tournaments/progress.ts';
import type { Slot } from '../../../league/tournaments/tournament.ts';

/** What is lost if the entry in a slot is replaced or taken back. Nothing, if there is none. */
export function erasureOf(progress: Progress, at: Slot): Wording | undefined {
  const entered = entryIn(progress, at);
  if (!entered) return undefined;
  const isTeam = progress.tournament.event === undefined;
  const hasRollOff = matchOf(progress, at)?.sides.some(({ entries }) => entries[at.attempt + 1]);
  // A forfeit settles its match, so no roll-off follows one.
  if (entered.type === 'forfeit') {
    return isTeam ? phrase('Its forfeit is erased.') : phrase('The forfeit is erased.');
  }
  const { total } = entered;
  if (!hasRollOff) {
    return isTeam
      ? phrase(str`Its score of ${total} is erased.`)
      : phrase(str`The score of ${total} is erased.`);
  }
  return isTeam
    ? phrase(str`Its score of ${total} is erased, and so is any roll-off that is no longer needed.`)
    : phrase(
        str`The score of ${total} is erased, and so is any roll-off that is no longer needed.`,
      );
}
