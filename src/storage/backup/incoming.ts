import { device, isLocked, newKey, storeOf, withLock } from '../db/index.ts';
import { dropIndex } from '../games/index.ts';
import { adoptGeneration } from './replace.ts';

// A backup is written into a generation of its own while it is checked, and waits there for the
// user's word. The device notes that generation, so that what a crash leaves is found and erased.
// A machine that leaves a centre makes its own league in the same way.

const INCOMING = 'incoming-league';

interface Incoming {
  generation: string;
  /** Set once it is filled, and cleared before anything can erase a part of it. */
  isWhole?: true;
}

/** Has a new generation filled, in place of any that waits. If that fails, it is erased. */
export function fillIncoming<Result>(
  fill: (generation: string) => Promise<Result>,
): Promise<Result & { generation: string }> {
  return withLock(INCOMING, async () => {
    await erase();
    const generation = newKey();
    await note({ generation });
    try {
      const result = await fill(generation);
      await note({ generation, isWhole: true });
      return { ...result, generation };
    } catch (error) {
      await erase().catch(() => undefined);
      throw error;
    }
  });
}

/** Makes the waiting generation the league. False if it has been erased meanwhile. */
export function adoptIncoming(
  generation: string,
  adopt: (generation: string, handOver: () => Promise<void>) => Promise<void> = adoptGeneration,
): Promise<boolean> {
  return withLock(INCOMING, async () => {
    const incoming = await noted();
    if (incoming?.generation !== generation || !incoming.isWhole) return false;
    await note({ generation });
    try {
      await adopt(generation, () => note(undefined));
    } catch (error) {
      await erase().catch(() => undefined);
      throw error;
    }
    return true;
  });
}

/** Erases this generation if it still waits or, without one, whichever does. Never fails. */
export async function eraseIncoming(generation?: string): Promise<void> {
  if (!generation && (await isLocked(INCOMING))) return;
  await withLock(INCOMING, async () => {
    if (!generation || (await noted())?.generation === generation) await erase();
  }).catch(() => undefined);
}

async function erase(): Promise<void> {
  const generation = (await noted())?.generation;
  if (!generation) return;
  await note({ generation });
  await dropIndex(generation);
  await (await storeOf(generation)).destroy();
  await note(undefined);
}

async function noted(): Promise<Incoming | undefined> {
  return (await device.get(INCOMING)) as Incoming | undefined;
}

function note(incoming: Incoming | undefined): Promise<void> {
  return device.set(INCOMING, incoming);
}
