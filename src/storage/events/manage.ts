import { phrase, type Wording } from '../../language/phrase.ts';
import { changeEffects, changeProblems, entriesAfter } from '../../league/events/changes.ts';
import type { BowlingEvent } from '../../league/events/event.ts';
import { events, OF_AN_EVENT } from '../../league/events/records.ts';
import { eventProblems, newEvent, type EventPlan } from '../../league/events/set-up.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, read, Refusal, refuseIf, type Seen, type Stored, type View } from '../db/index.ts';
import { removeFinals, syncFinals } from './closing.ts';
import { listEvents } from './event-list.ts';
import { redatePaperGames } from './history.ts';
import { eventIn } from './reading.ts';
import { updateEntries } from './writes.ts';

/** Sets up an event, or with `seen` edits one. Rejects with a `Refusal` that names the fields. */
export function saveEvent(
  plan: EventPlan,
  plugins: Registry,
  seen?: Seen,
): Promise<Stored<BowlingEvent>> {
  return change(async (draft) => {
    const event = await soundEvent(draft, plan, plugins, seen?.key);
    if (!seen) return draft.add(events, event);

    const before = await draft.current(events, seen);
    const progress = await eventIn(draft, before.key);
    refuseIf(changeProblems(progress, event));
    await redatePaperGames(draft, progress, event.date);
    if (before.status === 'closed') {
      draft.update(events, { ...before, name: event.name, date: event.date });
      return (await syncFinals(draft, before.key, plugins)).event;
    }
    await updateEntries(draft, before.key, entriesAfter(progress, event));
    return draft.update(events, { ...event, key: before.key, version: before.version });
  });
}

/** What an edit would do to the totals and the lanes. It refuses what `saveEvent` would. */
export function previewEventEdit(
  key: string,
  plan: EventPlan,
  plugins: Registry,
): Promise<Wording[]> {
  return read(async (view) => {
    const event = await soundEvent(view, plan, plugins, key);
    const progress = await eventIn(view, key);
    refuseIf(changeProblems(progress, event));
    return changeEffects(progress, event);
  });
}

async function soundEvent(
  view: View,
  plan: EventPlan,
  plugins: Registry,
  ownKey?: string,
): Promise<BowlingEvent> {
  const rules = plugins.find('pins', plan.kind);
  const strategy = plan.finals && withBrackets(plugins).find('brackets', plan.finals.format);
  const others = (await listEvents(view)).filter(({ key }) => key !== ownKey);
  refuseIf(eventProblems(plan, { rules, strategy }, others));
  if (!rules) throw new Refusal(phrase('This game is not installed.'));
  return newEvent(plan, rules, strategy);
}

/** Deletes an event with its entries, scores and finals. League players keep their games. */
export function deleteEvent(key: string): Promise<void> {
  return change(async (draft) => {
    await draft.set(events, key, undefined);
    for (const collection of OF_AN_EVENT) await draft.removeAll(collection, `${key}/`);
    await removeFinals(draft, key);
  });
}
