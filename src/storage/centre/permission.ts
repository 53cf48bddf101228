import {
  collectionOf,
  databaseOf,
  LANE_MAY,
  LANE_MAY_OWN,
  titleOf,
  type Act,
} from '../../league/centre.ts';
import { Refusal, StorageError } from '../errors.ts';
import { isGame, isOpen, keyOf, type Doc } from './doc.ts';
import type { Membership } from './membership.ts';

/** CouchDB takes 8 MB, and one document that is too large would hold up all behind it. */
const LARGEST_MB = 7;

type Writer = Pick<Membership, 'login' | 'role'>;

/** Whether a lane may do something to a record that is not a game. */
export function laneMay(login: string, act: Act, id: string): boolean {
  const [collection, own] = [collectionOf(id), keyOf(id).startsWith(`${login}/`)];
  return [LANE_MAY, ...(own ? [LANE_MAY_OWN] : [])].some(
    (table) => Object.hasOwn(table, collection) && table[collection]?.includes(act),
  );
}

/** Throws now, with nothing changed, for a write that the server would refuse later. */
export function checkWrite({ login, role }: Writer, before: Doc | undefined, doc: Doc): void {
  if (!databaseOf(doc._id)) return;
  if (role === 'display') throw new Refusal('This machine is a display, which only reads.');
  const removes = Boolean(doc.record?.deleted);

  if (isGame(doc._id)) {
    if (removes && role === 'lane') throw new Refusal('Only the desk can delete a game.');
    const elsewhere = before && before.lane !== login;
    if (elsewhere && (role === 'lane' || (isOpen(before) && !removes))) {
      throw new StorageError('gone', `This game is now on ${titleOf(String(before.lane))}.`);
    }
  } else if (role === 'lane') {
    const act = removes ? 'remove' : before?.record?.data ? 'edit' : 'add';
    if (doc._deleted || !laneMay(login, act, doc._id)) {
      throw new Refusal('This machine is a lane. Make this change at the desk.');
    }
  }
}

/** Why a value would not come back from the server as it went, if it would not. */
export function whyUnfit(value: unknown): string | undefined {
  let hasDate = false;
  const text = JSON.stringify(value ?? null, function (this: Record<string, unknown>, key, part) {
    hasDate ||= this[key] instanceof Date;
    return part as unknown;
  });
  if (hasDate) return 'A Date would come back from the centre as text. Store text or a number.';
  const tooLarge = text.length > 1e6 && new Blob([text]).size > LARGEST_MB * 1e6;
  return tooLarge ? `The centre takes no record larger than ${LARGEST_MB} MB.` : undefined;
}
