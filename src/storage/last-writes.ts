import type { ReadableAtom } from 'nanostores';
import type { GameRecord, OpenGame } from '../league/game-record.ts';
import { writeEndedGame, writeOpenGame } from './lane.ts';
import { isLocked } from './locks.ts';
import type { Saving } from './saver.ts';

// A reload cuts off a write that is still on its way to IndexedDB, though its ball is already on the
// sheet. Session storage is synchronous, so the page can leave the write there as it goes.

const NOTE = 'uwobowl-last-writes';

/** The latest thing that a game asked to have stored: itself, or what is kept of it, if anything. */
export type LastWrite = { key: string } & ({ open: OpenGame } | { kept: GameRecord | undefined });

const writes = new Map<string, { write: LastWrite; $saving: ReadableAtom<Saving> }>();

/** Notes a game's latest write, and forgets those that have reached the disk. */
export function noteWrite(write: LastWrite, $saving: ReadableAtom<Saving>): void {
  for (const [key, earlier] of writes)
    if (earlier.$saving.get().state === 'saved') writes.delete(key);
  writes.set(write.key, { write, $saving });
}

/** Settles once no write of a game is under way, whether or not they succeeded. */
export async function writesSettled(): Promise<void> {
  for (const { $saving } of writes.values()) {
    if ($saving.get().state === 'saving') await new Promise((settled) => $saving.listen(settled));
  }
}

/** Makes the writes that a reload of this tab cut off. Never fails. */
export async function finishCutWrites(): Promise<void> {
  try {
    const note = sessionStorage.getItem(NOTE);
    sessionStorage.removeItem(NOTE);
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // After any longer absence, or if another tab has taken over, the game may have moved on.
    if (!note || visit?.type !== 'reload') return;
    for (const write of JSON.parse(note) as LastWrite[]) {
      if (await isLocked(`game-${write.key}`)) continue;
      if ('open' in write) await writeOpenGame(write.key, write.open);
      else await writeEndedGame(write.key, write.kept);
    }
  } catch {
    // What did reach the disk resumes as usual.
  }
}

addEventListener('pagehide', () => {
  const cut = [...writes.values()].filter(({ $saving }) => $saving.get().state !== 'saved');
  if (cut.length === 0) return;
  try {
    sessionStorage.setItem(NOTE, JSON.stringify(cut.map(({ write }) => write)));
  } catch {
    // With no storage of any kind, the screen has been saying that the game is not saved.
  }
});
