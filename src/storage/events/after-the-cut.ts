import { inEnglish, joined, type Wording } from '../../language/phrase.ts';
import { eventKeyOf, type EventRecords } from '../../league/events/event.ts';
import { movesBetween } from '../../league/events/moves.ts';
import type { EventProgress } from '../../league/events/progress.ts';
import { oneGameOf } from '../../league/events/records.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, Refusal, type Draft } from '../db/index.ts';
import { syncFinals } from './closing.ts';
import { eventIn, storedEvent } from './reading.ts';

/** Drafts a change, given what is stored before it. */
type Work<Before> = (draft: Draft, before: Before) => void | Promise<void>;

/** What a change needs in case qualifying is closed. */
export interface Asking {
  plugins: Registry;
  /** The `moves` of a `CutWouldMove`, once the organiser has agreed to them. */
  agreed?: readonly Wording[];
}

/** Nothing was changed, since it would move someone after the cut, and that was not agreed to. */
export class CutWouldMove extends Refusal {
  constructor(readonly moves: Wording[]) {
    super(joined(moves));
  }
}

/** Changes an event at any stage. After the cut, it is stored only if its moves are those agreed. */
export function changeEvent(key: string, asking: Asking, work: Work<EventProgress>): Promise<void> {
  return change((draft) => changeIfAgreed(draft, key, asking, work));
}

/** As `changeEvent`, for one entry's game. Before the cut it can move nobody, so no other is read. */
export function changeGame(
  entryKey: string,
  game: number,
  asking: Asking,
  work: Work<EventRecords>,
): Promise<void> {
  return change(async (draft) => {
    const event = await storedEvent(draft, eventKeyOf(entryKey));
    if (event.status === 'closed') return changeIfAgreed(draft, event.key, asking, work);
    return work(draft, await oneGameOf(draft, event, [entryKey], game));
  });
}

async function changeIfAgreed(
  draft: Draft,
  key: string,
  { plugins, agreed = [] }: Asking,
  work: Work<EventProgress>,
): Promise<void> {
  const before = await eventIn(draft, key);
  await work(draft, before);
  const moves = await followChange(draft, before, plugins);
  const isAgreed = inEnglish(joined(moves)) === inEnglish(joined(agreed));
  if (moves.length > 0 && !isAgreed) throw new CutWouldMove(moves);
}

/** Has the finals follow a drafted change, and says who it moves. Before the cut there is nobody. */
export async function followChange(
  draft: Draft,
  before: EventProgress,
  plugins: Registry,
): Promise<Wording[]> {
  if (before.event.status !== 'closed') return [];
  return movesBetween(before, await syncFinals(draft, before.event.key, plugins));
}
