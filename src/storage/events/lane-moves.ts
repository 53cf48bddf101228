import { phrase, str } from '../../language/phrase.ts';
import { entryName, eventKeyOf } from '../../league/events/event.ts';
import { hasRoom, withLanes, type Start } from '../../league/events/lanes.ts';
import { eventEntries } from '../../league/events/records.ts';
import { change, refuseIf } from '../db/index.ts';
import { entryIn, eventIn, refuseIfClosed } from './reading.ts';
import { updateEntries } from './writes.ts';

/** Moves an entry to a free place in the lane draw. */
export function moveEntry(key: string, start: Start): Promise<void> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKeyOf(key));
    const { event, entries } = progress;
    const entry = entryIn(progress, key);
    refuseIfClosed(event);
    const others = entries.filter((other) => other !== entry);
    const { lane = '' } = start;
    if (!hasRoom(event, others, start)) refuseIf(phrase(str`Lane ${lane} has no free place.`));
    draft.update(eventEntries, { ...entry, ...start });
  });
}

/** Has two entries change places in the lane draw, which works even when every lane is full. */
export function swapLanes(oneKey: string, otherKey: string): Promise<void> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKeyOf(oneKey));
    const [one, other] = [entryIn(progress, oneKey), entryIn(progress, otherKey)];
    refuseIfClosed(progress.event);
    const absent = [one, other].find(({ status }) => status !== 'in');
    if (absent) refuseIf(phrase(str`${entryName(absent)} is no longer in the lane draw.`));
    draft.update(eventEntries, { ...one, squad: other.squad, lane: other.lane });
    draft.update(eventEntries, { ...other, squad: one.squad, lane: one.lane });
  });
}

/** Gives the entries that have no lane one in any squad that has room. */
export function fillOtherSquads(eventKey: string): Promise<void> {
  return change(async (draft) => {
    const { event, entries } = await eventIn(draft, eventKey);
    refuseIfClosed(event);
    const placed = withLanes(event, entries, ({ lane }) => lane === undefined);
    await updateEntries(draft, eventKey, placed);
  });
}
