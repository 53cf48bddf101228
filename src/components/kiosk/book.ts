import { phrase, PhraseError } from '../../language/phrase.ts';
import type { Booking } from '../../machines/kiosk.ts';
import { isGameInPlay } from '../../storage/games/index.ts';
import { send } from '../ui/send.ts';

/** Has the kiosk start a game, or rejects with the reason if the lane is taken. */
export async function book(screen: HTMLElement, booking: Booking): Promise<void> {
  if (await isGameInPlay()) {
    throw new PhraseError(
      phrase('Another game is on this lane. Finish or quit it, from the first screen.'),
    );
  }
  send(screen, 'book', booking);
}
