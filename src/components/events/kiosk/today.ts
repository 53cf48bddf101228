import { tonight } from '../../../league/seasons/calendar.ts';
import { readMember } from '../../../storage/centre/index.ts';
import { read } from '../../../storage/db/index.ts';
import { eventIn, EVENTS, listEvents } from '../../../storage/events/index.ts';
import { datedQuery } from '../../kiosk/dated-query.ts';

/** The number of this machine's lane, if it is a centre's numbered lane. */
export async function ownLane(): Promise<number | undefined> {
  const number = /^lane-(\d+)$/.exec((await readMember())?.login ?? '')?.[1];
  return number === undefined ? undefined : Number(number);
}

/** The keys of today's events that are not over. A centre's lane has only those that use it. */
export async function readEventsToday(now: Date): Promise<string[]> {
  const lane = await ownLane();
  return read(async (view) => {
    const listed = (await listEvents(view)).filter(({ date }) => tonight(now).includes(date));
    const today = await Promise.all(listed.map(({ key }) => eventIn(view, key)));
    return today
      .filter(({ stage }) => stage !== 'finished')
      .filter(({ event }) => lane === undefined || event.lanes.includes(lane))
      .map(({ event }) => event.key);
  });
}

/** `readEventsToday`, live. */
export const $eventsToday = datedQuery(EVENTS, readEventsToday);
