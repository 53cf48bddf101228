import { phrase, str, type Wording } from '../../language/phrase.ts';
import { databaseOf, titleOf } from '../../league/centre/centre.ts';
import { whyForbidden, type Writer } from '../../league/centre/permission.ts';
import { serverReason } from '../../league/centre/server-reasons.ts';
import { Refusal, StorageError } from '../db/index.ts';
import type { Doc } from './doc.ts';

/** CouchDB takes 8 MB, and one document that is too large would hold up all behind it. */
const LARGEST_MB = 7;

/** Throws now, in words for the person at this machine, for a write that the server would refuse. */
export function checkWrite(writer: Writer, before: Doc | undefined, doc: Doc): void {
  const database = databaseOf(doc._id);
  const reason = database && whyForbidden(writer, database, doc, before);
  if (!reason) return;
  if (writer.role === 'display')
    throw new Refusal(phrase('This machine is a display, which only reads.'));
  if (database === 'league') {
    throw new Refusal(phrase('This machine is a lane. Make this change at the desk.'));
  }
  if (doc.record?.deleted) throw new Refusal(serverReason(reason));
  throw before && before.lane !== writer.login
    ? gameMoved(before)
    : new StorageError('gone', serverReason(reason));
}

/** The error for a write to a game that another lane now has. */
export function gameMoved({ lane }: Doc): StorageError {
  const title = titleOf(String(lane));
  return new StorageError('gone', phrase(str`This game is now on ${title}.`));
}

/** Why a value would not come back from the server as it went, if it would not. */
export function whyNotReplicable(value: unknown): Wording | undefined {
  let hasDate = false;
  const text = JSON.stringify(value ?? null, function (this: Record<string, unknown>, key, part) {
    hasDate ||= this[key] instanceof Date;
    return part as unknown;
  });
  if (hasDate)
    return phrase('A Date would come back from the centre as text. Store text or a number.');
  const tooLarge = text.length > 1e6 && new Blob([text]).size > LARGEST_MB * 1e6;
  return tooLarge
    ? phrase(str`The centre takes no record larger than ${LARGEST_MB} MB.`)
    : undefined;
}
