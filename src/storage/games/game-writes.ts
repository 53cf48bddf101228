import { phrase } from '../../language/phrase.ts';
import type { GameRecord, OpenGame } from '../../league/games/game-record.ts';
import {
  device,
  envelope,
  leagueStore,
  StorageError,
  withLock,
  type Envelope,
} from '../db/index.ts';

// The writes of a game in play. They have a lock of their own, so a ball never waits for an import.

/** The collection that games are stored in. */
export const GAMES = { name: 'games', format: 3 };

/** The keys of this device's games that the results index does not hold yet, oldest first. */
export interface GameKeys {
  open: string[];
  closed: string[];
}

const GAME_KEYS = 'lane';

/**
 * Runs short work while no tab writes an open game. If both are needed, take the league's lock
 * first.
 */
export function withGamesLock<Result>(work: () => Promise<Result>): Promise<Result> {
  return withLock('lane', work);
}

/** This device's open games, and those that were closed since the history was last read. */
export async function readGameKeys(): Promise<GameKeys> {
  const stored = (await device.get(GAME_KEYS)) as Partial<GameKeys> | undefined;
  const keys = (list: unknown): string[] => (Array.isArray(list) ? list.map(String) : []);
  return { open: keys(stored?.open), closed: keys(stored?.closed) };
}

/** Call it within `withGamesLock`. */
export function writeGameKeys(keys: GameKeys): Promise<void> {
  return device.set(GAME_KEYS, keys);
}

/** Stores a game in play. Its key is listed first, so that a crash cannot leave it unlisted. */
export function writeOpenGame(key: string, record: OpenGame): Promise<void> {
  return withGamesLock(async () => {
    const [keys, store] = await Promise.all([readGameKeys(), leagueStore()]);
    const stored = await store.get(gameAddress(key));
    if (isDeleted(stored)) throw deletedGame();
    if (isClosed(stored)) return;
    if (!keys.open.includes(key)) await writeGameKeys({ ...keys, open: [...keys.open, key] });
    await store.set(gameAddress(key), envelope(GAMES.format, record));
  });
}

/**
 * Stores what is kept of a game, or erases it, and then takes it off the open list. Gives the number of
 * earlier games that are waiting for the results index.
 */
export function writeEndedGame(key: string, kept: GameRecord | undefined): Promise<number> {
  return withGamesLock(async () => {
    const [keys, store] = await Promise.all([readGameKeys(), leagueStore()]);
    if (kept) await writeGameKeys({ ...keys, closed: [...keys.closed, key] });
    const stored = await store.get(gameAddress(key));
    if (!isDeleted(stored) && !isClosed(stored)) {
      await store.set(gameAddress(key), kept && envelope(GAMES.format, kept));
    }
    await forgetOpenGame(key);
    return keys.closed.length;
  });
}

/** Call it within `withGamesLock`. */
export async function forgetOpenGame(key: string): Promise<void> {
  const keys = await readGameKeys();
  await writeGameKeys({ ...keys, open: keys.open.filter((other) => other !== key) });
}

/** Where a game is stored in its generation. */
export function gameAddress(key: string): string {
  return `${GAMES.name}/${key}`;
}

/** Whether a stored value is a tombstone. */
export function isDeleted(stored: unknown): boolean {
  return (stored as Envelope | undefined)?.deleted === true;
}

/** The refusal to store a game that has been deleted. */
export function deletedGame(): StorageError {
  return new StorageError('gone', phrase('The administrator has deleted this game.'));
}

/**
 * Whether a stored game is closed. A season closes its own games, which a late save must not
 * reopen.
 */
function isClosed(stored: unknown): boolean {
  const record = (stored as Envelope | undefined)?.data as Partial<GameRecord> | undefined;
  return record?.status === 'finished' && !record.game;
}
