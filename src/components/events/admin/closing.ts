import { joined, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { haveBegun, unfinished, type EventProgress } from '../../../league/events/progress.ts';
import type { Registry } from '../../../plugins/registry.ts';
import {
  closeQualifying,
  missRemainingGames,
  readEvent,
  reopenQualifying,
} from '../../../storage/events/index.ts';
import { goTo } from '../../ui/admin/address.ts';
import { confirm } from '../../ui/ask.ts';
import { mayLeave } from '../../ui/unsaved.ts';
import { eventPath } from './address.ts';

/** A question names this many entries at most. */
const MOST_NAMED = 8;

/** Closes qualifying and goes to what follows, having said who goes through and asked. */
export async function askToClose(key: string, plugins: Registry): Promise<void> {
  // A score that is still being typed must not be left behind the cut.
  if (!(await mayLeave())) return;
  let progress = await readEvent(key);
  const lacking = unfinished(progress).map(({ name }) => name);
  if (lacking.length > 0) {
    const who =
      lacking.length > MOST_NAMED
        ? msg(str`${lacking.length} entries have not finished.`)
        : msg(str`Still to finish: ${lacking}.`);
    const hasAbsent = unfinished(progress).some(({ played }) => played === 0);
    const message = joined([
      who,
      msg('Each game that has no score will count as missed, for no pins.'),
      hasAbsent && msg('An entry with no score at all becomes a no-show.'),
    ]);
    if (!(await confirm(msg('End qualifying early?'), message, msg('Count them as missed'))))
      return;
    await missRemainingGames(key);
    progress = await readEvent(key);
  }
  // The page now shows the roll-off as the next step.
  if (progress.divisions.some(({ tie }) => tie)) return;
  const outcome = outcomeOf(progress);
  if (
    !(await confirm(msg('Close qualifying?'), outcome, msg('Close it'), msg('Not yet'), 'primary'))
  )
    return;
  const { stage } = await closeQualifying(key, plugins);
  goTo(...eventPath(key, stage === 'finals' ? 'finals' : 'places'));
}

/** Reopens qualifying, having said what that erases and asked. */
export async function askToReopen({ event, divisions }: EventProgress): Promise<void> {
  const loses = divisions.some(({ finals }) => haveBegun(finals));
  const message = loses
    ? msg(
        'The finals and all their scores are erased, and are drawn again when you close it. To correct a qualifying score, you need not reopen.',
      )
    : msg('Entries can be added and games bowled again, until you close it.');
  const look = loses ? 'danger' : 'primary';
  if (!(await confirm(msg('Reopen qualifying?'), message, msg('Reopen'), msg('Cancel'), look)))
    return;
  await reopenQualifying(event.key);
  goTo(...eventPath(event.key, 'scores'));
}

function outcomeOf({ event, divisions }: EventProgress): string {
  if (!event.finals) return msg('The leaderboard becomes the final places.');
  const fields = divisions.map(({ name, standings }) => {
    const names = standings.flatMap((row) => (row.makesCut ? row.name : []));
    if (names.length === 0) return '';
    if (names.length > MOST_NAMED) {
      return name
        ? msg(str`Through to the finals of ${name}: the top ${names.length}.`)
        : msg(str`Through to the finals: the top ${names.length}.`);
    }
    return name
      ? msg(str`Through to the finals of ${name}: ${names}.`)
      : msg(str`Through to the finals: ${names}.`);
  });
  return fields.filter(Boolean).join('\n');
}
