import { phrase } from '../../language/phrase.ts';
import { isLoneCount } from '../../league/centre/centre.ts';
import { closedGame } from '../../league/games/game-record.ts';
import {
  decode,
  device,
  encode,
  envelope,
  LAYOUT,
  leagueNews,
  liveQuery,
  newKey,
  POINTER,
  readPointer,
  refuseIf,
  StorageError,
  storeOf,
  rollBackJournal,
  withLock,
  type Entry,
  type Pointer,
  type RecordStore,
} from '../db/index.ts';
import {
  dropIndex,
  expectOpenGames,
  gameAddress,
  games,
  invalidateIndex,
  readGameKeys,
  withGamesLock,
} from '../games/index.ts';

/** When the league that `goBack` would bring back was replaced, in milliseconds, if there is one. */
export const $replaced = liveQuery(
  [{ name: POINTER }],
  async () => (await readPointer()).previous?.replaced,
);

/**
 * Switches to a generation that has been filled, in one write, so a crash is safe. `handOver` is
 * called once the pointer answers for erasing that generation, should the switch fail.
 */
export function adoptGeneration(generation: string, handOver?: () => Promise<void>): Promise<void> {
  return ifReplaceable(async (pointer) => {
    await device.set(POINTER, { ...pointer, discard: [...(pointer.discard ?? []), generation] });
    await handOver?.();
    await switchTo(generation, pointer);
  });
}

/** Empties the league, and keeps it for `goBack`. The PIN and the settings stay. */
export function wipeLeague(): Promise<void> {
  return adoptGeneration(newKey());
}

/** Swaps the league with the one that was replaced last. Calling it again swaps them back. */
export function goBack(): Promise<void> {
  return ifReplaceable((pointer) => {
    if (!pointer.previous)
      throw new StorageError('gone', phrase('There is no earlier league to go back to.'));
    return switchTo(pointer.previous.generation, pointer);
  });
}

/** Erases for good the league that was replaced last. */
export function eraseReplaced(): Promise<void> {
  return ifReplaceable(async ({ previous, discard = [], ...pointer }) => {
    if (!previous) return;
    await device.set(POINTER, { ...pointer, discard: [...discard, previous.generation] });
    leagueNews.announce({ collections: [POINTER] });
  });
}

/** An open game's stored value as it would be once closed. Other values are returned unchanged. */
export function withoutOpenGame(stored: unknown): unknown {
  const data = (stored as { data?: { game?: unknown } } | undefined)?.data;
  const record = data?.game ? decode(games, '', stored).record : undefined;
  if (!record) return stored;
  const kept = closedGame(record);
  return kept && envelope(games.format, encode(games, kept), record.version);
}

function ifReplaceable(work: (pointer: Pointer) => Promise<void>): Promise<void> {
  return withPointer(async (pointer) => {
    refuseIf((await storeOf(pointer.current)).whyNotReplaceable);
    return work(pointer);
  });
}

/** Runs work that may switch generations, then deletes those that it marked for discarding. */
export function withPointer<Result>(work: (pointer: Pointer) => Promise<Result>): Promise<Result> {
  return withLock('league', async () => {
    // Restoring a backup is how a damaged pointer is repaired, so it must not stop the restore.
    const pointer = await readPointer().catch((error: unknown) => {
      if ((error as StorageError).code !== 'damaged') throw error;
      return { layout: LAYOUT, current: newKey() };
    });
    await rollBackJournal(pointer.current);
    try {
      return await work(pointer);
    } finally {
      await dropDiscarded().catch(() => undefined);
    }
  });
}

/** Makes a generation current. Open games are copied into it, so a restore loses no ball. */
async function switchTo(generation: string, pointer: Pointer): Promise<void> {
  const { current, previous, discard = [] } = pointer;
  const [from, to] = [await storeOf(current), await storeOf(generation)];
  const older = previous?.generation === generation ? undefined : previous;
  await expectOpenGames(generation);
  await invalidateIndex();

  await withGamesLock(async () => {
    const open: Entry[] = [];
    for (const address of (await readGameKeys()).open.map(gameAddress)) {
      open.push([address, await from.get(address)]);
    }
    await to.setMany(open);
    // After a wipe and then a restore, keep the league from before the wipe, not the empty one.
    const replaced = { generation: current, replaced: Date.now() };
    const nothingToKeep = older && (await holdsNothing(from));
    const [kept, dropped] = nothingToKeep ? [older, replaced] : [replaced, older];
    await device.set(POINTER, {
      layout: LAYOUT,
      current: generation,
      previous: kept,
      discard: dropped ? [...discard, dropped.generation] : discard,
    } satisfies Pointer);
    await leaveBehind(from, open).catch(() => undefined);
  });
  leagueNews.announce({});
}

/** Closes the old database's copies of open games, so that quitting one later erases all of it. */
export async function leaveBehind(store: RecordStore, open: readonly Entry[]): Promise<void> {
  const closed = open.map(([address, stored]): Entry => [address, withoutOpenGame(stored)]);
  await store.setMany(closed);
}

async function holdsNothing(store: RecordStore): Promise<boolean> {
  for await (const page of store.pagesOf('')) {
    if (page.some(([address]) => !isLoneCount(address))) return false;
  }
  return true;
}

async function dropDiscarded(): Promise<void> {
  const { discard = [], ...pointer } = await readPointer();
  for (const generation of discard) {
    await dropIndex(generation);
    await (await storeOf(generation)).destroy();
  }
  if (discard.length > 0) await device.set(POINTER, pointer);
}
