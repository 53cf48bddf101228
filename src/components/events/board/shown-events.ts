import { eventTaskOf } from '../../../league/events/destination.ts';
import type { EventProgress } from '../../../league/events/progress.ts';
import type { OpenGame } from '../../../league/games/game-record.ts';
import { localTime } from '../../../league/local-time.ts';
import { readSlotTask } from '../../../league/tournaments/destination.ts';
import { liveQuery } from '../../../storage/db/index.ts';
import { EVENTS, latestEvents, readEvent } from '../../../storage/events/index.ts';

/** The events that the overhead screen shows: those that are running, and the last to finish. */
export const $shownEvents = liveQuery(EVENTS, async () => {
  const { running, finished } = await latestEvents(1);
  return Promise.all([...running, ...finished].map(({ key }) => readEvent(key)));
});

/** Whether an event is being held now: it is its day, or one of these games is for it. */
export function isOn({ event }: EventProgress, games: readonly OpenGame[]): boolean {
  const isOurs = ({ errand }: OpenGame): boolean =>
    eventTaskOf(errand)?.event === event.key ||
    (event.drawn ?? []).some(
      ({ tournament }) => errand && readSlotTask(errand.task).tournament === tournament,
    );
  return event.date === localTime(new Date()).date || games.some(isOurs);
}
