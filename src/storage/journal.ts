import * as v from 'valibot';
import { setMany, type Entry } from './bulk.ts';
import { shelfOf } from './generation.ts';
import type { WithProgress } from './progress.ts';
import { setAside } from './set-aside.ts';
import { device } from './shelf.ts';

const JOURNAL = 'journal';

const journalSchema = v.object({
  generation: v.string(),
  before: v.array(v.tuple([v.string(), v.unknown()])),
});

/** One record's value before and after a change. */
export interface Write {
  address: string;
  before: unknown;
  after: unknown;
}

/**
 * Writes all or nothing, under the league's lock. What the records held before goes in a journal,
 * and removing that is the moment of commitment. Going back, unlike going on, needs no more room.
 */
export async function writeTogether(
  generation: string,
  writes: readonly Write[],
  options: WithProgress,
): Promise<void> {
  const shelf = shelfOf(generation);
  const [only, second] = writes;
  if (!second) return only && shelf.set(only.address, only.after);

  const after = writes.map((write): Entry => [write.address, write.after]);
  // There it is one transaction, and going back could undo what another machine has done since.
  if (shelf.joined) return setMany(shelf, after);

  const before = writes.map((write): Entry => [write.address, write.before]);
  await device.set(JOURNAL, { generation, before });
  try {
    await setMany(shelf, after, options);
    await device.set(JOURNAL, undefined);
  } catch (error) {
    await undoCutChange(generation).catch(() => undefined);
    throw error;
  }
}

/** Takes back a change that was cut off. Whoever takes the league's lock does this first. */
export async function undoCutChange(current: string): Promise<void> {
  const value = await device.get(JOURNAL);
  if (value === undefined) return;
  if (v.is(journalSchema, value)) await setMany(shelfOf(value.generation), value.before);
  else {
    const reason = 'A change was cut off, and could not be taken back.';
    await setAside(shelfOf(current), { address: JOURNAL, reason, value });
  }
  await device.set(JOURNAL, undefined);
}
