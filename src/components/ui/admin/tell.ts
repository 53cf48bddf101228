import { atom } from 'nanostores';
import type { Wording } from '../../../language/phrase.ts';

/** The message that `tell` is showing, until it is dismissed or the address changes. */
export const $told = atom<Wording | undefined>(undefined);

/**
 * Shows a confirmation at the foot of the page. Navigating clears it, so call it after `goInstead`.
 */
export function tell(message: Wording): void {
  $told.set(message);
}
