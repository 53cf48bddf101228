import { atom } from 'nanostores';
import { phrase, type Wording } from '../../language/phrase.ts';
import type { Destination } from '../../league/games/game-record.ts';
import type { Registry } from '../../plugins/registry.ts';
import { StorageError } from '../db/index.ts';
import { writeOpenGame, type GameSession } from '../games/index.ts';

/** A finished game that has not yet been entered in its season or tournament. */
export interface OutboxItem extends Destination {
  key: string;
  /** `waiting`: a write failed, and is tried again. `refused`: trying again would not help. */
  state: 'sending' | 'waiting' | 'refused';
  reason?: Wording;
}

/** This tab's outbox, oldest first. A game leaves it once it is entered, or its refusal dismissed. */
export const $outbox = atom<readonly OutboxItem[]>([]);

/**
 * Files a finished game whose result has been left: it goes to its destination, if it has one, and
 * then into the league's records. It stays open on disk until both have worked, and is tried again
 * until they do, after a reload too. Settles, and never fails, after the first try.
 */
export function sendFinished(session: GameSession, plugins: Registry): Promise<void> {
  const { key, record } = session;
  const { errand } = record;
  if (!errand || !session.mayWrite) return session.close();

  const mark = (state?: OutboxItem['state'], reason?: Wording): void => {
    const others = $outbox.get().filter((item) => item.key !== key);
    $outbox.set(state ? [...others, { ...errand, key, state, reason }] : others);
  };
  const stopMarking = session.$saving.listen(({ reason }) => reason && mark('waiting', reason));
  let answered = false;

  mark('sending');
  return session.close(async () => {
    if (answered) return;
    const { deliver } = await import('./destinations.ts').catch(() => {
      throw new StorageError(
        'missing',
        phrase('Part of UWOBowl could not be loaded. Reload the page.'),
      );
    });
    // The last ball is stored first, so that a power cut leaves the game on its result.
    const refusal = await deliver({ ...record, key }, plugins, () => writeOpenGame(key, record));
    answered = true;
    stopMarking();
    mark(refusal === undefined ? undefined : 'refused', refusal);
  });
}

/** The outbox items for one destination, such as tonight's match. */
export function outboxOf(place: string): OutboxItem[] {
  return $outbox.get().filter((item) => item.place === place);
}

/** Forgets a place's refusals, once they have been seen and acted on. */
export function dismissRefusals(place: string): void {
  const left = $outbox.get().filter((item) => item.place !== place || item.state !== 'refused');
  if (left.length < $outbox.get().length) $outbox.set(left);
}
