import type { BowlingEvent } from '../../league/events/event.ts';
import { stageOf, type Stage } from '../../league/events/progress.ts';
import { eventEntries, events, finalsOf } from '../../league/events/records.ts';
import { alphabetically } from '../../league/problems.ts';
import { defineDigest, read, type View } from '../db/index.ts';
import { listTournaments } from '../tournaments/index.ts';

/** Enough of an event to list it. */
export type ListedEvent = { key: string } & Pick<
  BowlingEvent,
  'name' | 'date' | 'status' | 'entrySize' | 'drawn' | 'bowledOn'
>;

/** The running events and the latest finished ones, each newest first. */
export interface LatestEvents {
  running: (ListedEvent & { stage: Stage })[];
  finished: (ListedEvent & { stage: Stage })[];
  /** How many finished ones are older still. */
  older: number;
}

/** Only its scores tell whether finals are over, so they are read for only so many closed events. */
const RECENT = 20;

/** Every event in brief, newest first. */
export const listEvents = defineDigest(events, (all): ListedEvent[] =>
  all
    .map(({ key, name, date, status, entrySize, drawn, bowledOn }) => ({
      ...{ key, name, date, status, entrySize, drawn, bowledOn },
    }))
    .sort((a, b) => b.date.localeCompare(a.date) || alphabetically(a.name, b.name)),
);

/** Every running event, and at most so many finished ones. */
export function latestEvents(most: number): Promise<LatestEvents> {
  return read(async (view) => {
    const all = await listEvents(view);
    const old = new Set(all.filter(({ status }) => status === 'closed').slice(RECENT));
    const reopened = (old.size > 0 ? await listTournaments(view) : []).flatMap(({ key, status }) =>
      status === 'reopened' ? key : [],
    );
    const isPast = (event: ListedEvent): boolean =>
      old.has(event) && !event.drawn?.some(({ tournament }) => reopened.includes(tournament));
    const staged = await Promise.all(
      all.map(async (event) => {
        const finals = isPast(event) || !event.drawn ? [] : await finalsOf(view, event);
        return { ...event, stage: stageOf(event, finals) };
      }),
    );
    const finished = staged.filter(({ stage }) => stage === 'finished');
    return {
      running: staged.filter(({ stage }) => stage !== 'finished'),
      finished: finished.slice(0, most),
      older: Math.max(0, finished.length - most),
    };
  });
}

/** The events, still in qualifying, in which a league player is entered. */
export async function eventsAwaiting(view: View, playerKey: string): Promise<ListedEvent[]> {
  const found: ListedEvent[] = [];
  for (const event of await listEvents(view)) {
    if (event.status === 'closed') continue;
    const bowlers = (await view.all(eventEntries, `${event.key}/`)).flatMap((one) => one.bowlers);
    if (bowlers.some((bowler) => bowler.playerKey === playerKey)) found.push(event);
  }
  return found;
}
