import { atom } from 'nanostores';

/** What `tell` said last, until it is dismissed or the address changes. */
export const $told = atom<string | undefined>(undefined);

/** Says that something was done, at the foot of the page. Call it after `goTo` has arrived. */
export function tell(message: string): void {
  $told.set(message);
}
