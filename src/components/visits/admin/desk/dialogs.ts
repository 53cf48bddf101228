import type { Wording } from '../../../../language/phrase.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import type { WaitingParty } from '../../../../league/waiting-list/waiting-list.ts';
import type { LaneGame } from '../../../../storage/centre/index.ts';
import { send } from '../../../ui/send.ts';

/** One of the front desk's dialogs. `lane` is a login. */
export type DeskDialog =
  | { type: 'lane' | 'sell'; lane: string }
  | { type: 'send'; lane?: string; waiting?: WaitingParty }
  | { type: 'move'; lane: string; queued?: LaneGame }
  | { type: 'bill'; visit: Visit };

/** Has the front desk show a dialog, in place of any that is open. It sends the event `dialog`. */
export function openDialog(from: EventTarget, dialog: DeskDialog): void {
  send(from, 'dialog', dialog);
}

/** Has the open dialog closed, with word of what was done, if anything. It sends the event `done`. */
export function closeDialog(from: EventTarget, done: Wording = ''): void {
  send(from, 'done', done);
}
