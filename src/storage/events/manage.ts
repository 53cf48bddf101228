import { changeProblems, entriesAfter } from '../../league/events/changes.ts';
import type { BowlingEvent } from '../../league/events/event.ts';
import { events, OF_AN_EVENT } from '../../league/events/records.ts';
import { eventProblems, newEvent, type EventPlan } from '../../league/events/set-up.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, Refusal, refuseIf, type Seen, type Stored } from '../db/index.ts';
import { removeFinals, syncFinals } from './closing.ts';
import { listEvents } from './event-list.ts';
import { eventIn } from './reading.ts';
import { updateEntries } from './writes.ts';

/** Sets up an event, or with `seen` edits one. Rejects with a `Refusal` that names the fields. */
export function saveEvent(
  plan: EventPlan,
  plugins: Registry,
  seen?: Seen,
): Promise<Stored<BowlingEvent>> {
  return change(async (draft) => {
    const rules = plugins.find('pins', plan.kind);
    const strategy = plan.finals && withBrackets(plugins).find('brackets', plan.finals.format);
    const others = (await listEvents(draft)).filter(({ key }) => key !== seen?.key);
    refuseIf(eventProblems(plan, { rules, strategy }, others));
    if (!rules) throw new Refusal('This game is not installed.');
    const event = newEvent(plan, rules, strategy);
    if (!seen) return draft.add(events, event);

    const before = await draft.current(events, seen);
    const progress = await eventIn(draft, before.key);
    refuseIf(changeProblems(progress, event));
    if (before.status === 'closed') {
      draft.update(events, { ...before, name: event.name, date: event.date });
      return (await syncFinals(draft, before.key, plugins)).event;
    }
    await updateEntries(draft, before.key, entriesAfter(progress, event));
    return draft.update(events, { ...event, key: before.key, version: before.version });
  });
}

/** Deletes an event with its entries, scores and finals. League players keep their games. */
export function deleteEvent(key: string): Promise<void> {
  return change(async (draft) => {
    await draft.set(events, key, undefined);
    for (const collection of OF_AN_EVENT) await draft.removeAll(collection, `${key}/`);
    await removeFinals(draft, key);
  });
}
