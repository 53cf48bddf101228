import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { entryName } from '../../../league/events/event.ts';
import { gamesToBowl } from '../../../league/events/lanes.ts';
import { unfinished, type EventProgress } from '../../../league/events/progress.ts';

/** What an event is waiting for, told to the bowlers at a lane. */
export function waitingWords(progress: EventProgress): string {
  const { stage, entries, divisions } = progress;
  const ties = divisions.flatMap(({ tie }) => {
    const names = entries.filter(({ key }) => tie?.entries.includes(key)).map(entryName);
    return tie ? msg(str`${names} are tied at the cut, and roll off.`) : [];
  });
  if (ties.length > 0) return [...ties, msg('Give the scores to the desk.')].join(' ');
  if (stage === 'finished') return msg('The event is over.');
  if (stage === 'finals') return msg('Qualifying is over, and the finals are on.');
  if (gamesToBowl(progress).length > 0) return msg('Qualifying is under way.');
  if (!entries.some(({ status }) => status === 'in'))
    return msg('Nobody is entered yet. Sign up at the desk.');
  if (unfinished(progress).length > 0)
    return msg('Some entries have no lane yet. Ask at the desk.');
  return msg('Every game is bowled. The desk closes qualifying next.');
}
