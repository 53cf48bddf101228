import * as v from 'valibot';
import { translatable } from '../../language/phrase.ts';
import type { Write } from './collection.ts';
import { storeOf } from './generation.ts';
import { device } from './indexeddb-store.ts';
import type { WithProgress } from './progress.ts';
import type { Entry } from './record-store.ts';
import { setAside } from './set-aside.ts';

const JOURNAL = 'journal';

const journalSchema = v.object({
  generation: v.string(),
  before: v.array(v.tuple([v.string(), v.unknown()])),
});

/**
 * Writes all or nothing, under the league's lock. The old values go into a journal first, and
 * removing the journal commits the change. It holds the old values, not the new, because putting
 * them back takes no extra space, and so works on a full disk.
 */
export async function writeTogether(
  generation: string,
  writes: readonly Write[],
  options: WithProgress,
): Promise<void> {
  const store = await storeOf(generation);
  const [only, second] = writes;
  if (!second) return only && store.set(only.address, only.after);

  const after = writes.map((write): Entry => [write.address, write.after]);
  if (store.writesAtomically) return store.setMany(after);

  const before = writes.map((write): Entry => [write.address, write.before]);
  await device.set(JOURNAL, { generation, before });
  try {
    await store.setMany(after, options);
    await device.set(JOURNAL, undefined);
  } catch (error) {
    await rollBackJournal(generation).catch(() => undefined);
    throw error;
  }
}

/**
 * Rolls back a change that a crash interrupted. Whoever takes the league's lock does this first.
 */
export async function rollBackJournal(current: string): Promise<void> {
  const value = await device.get(JOURNAL);
  if (value === undefined) return;
  if (v.is(journalSchema, value)) {
    await (await storeOf(value.generation)).setMany(value.before);
  } else {
    const reason = translatable('A change was cut off, and could not be taken back.');
    await setAside(await storeOf(current), { address: JOURNAL, reason, value });
  }
  await device.set(JOURNAL, undefined);
}
