import { atom } from 'nanostores';

/** What `tell` said last, until it is dismissed or the address changes. */
export const $told = atom<string | undefined>(undefined);

/** Says that something was done, at the foot of the page. `goTo` would dismiss it; `goInstead` first does not. */
export function tell(message: string): void {
  $told.set(message);
}
