import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { phrase } from '../../../language/phrase.ts';
import { forAutomaticBackup } from '../../../league/backup/automatic.ts';
import { collectionOf, databaseOf, isLoneCount } from '../../../league/centre/centre.ts';
import { idOf, viewFields } from '../../../league/centre/document.ts';
import { OWN_DESK } from '../../../league/centre/screens.ts';
import type { GameRecord } from '../../../league/games/game-record.ts';
import { gameRecords } from '../../../league/games/collection.ts';
import {
  decodeRecord,
  envelopeSchema,
  isNewer,
  knownCollections,
  type Decoded,
} from '../../../league/records.ts';
import '../../../league/events/records.ts';
import '../../../league/roster/collections.ts';
import '../../../league/seasons/records/collections.ts';
import '../../../league/tournaments/records.ts';
import { withStaysEnded } from '../../../league/visits/ended-stays.ts';
import { Problem } from '../../problem.ts';
import { checkedText, type Body } from '../store/incoming.ts';

/** In characters. A machine sends no larger record, since CouchDB would not take it. */
const LARGEST = 7e6;

/** A backup's record as the centre is to have it. A damaged one is set aside under another id. */
export interface RestoredDoc {
  id: string;
  body: Body;
  isDamaged: boolean;
}

/** Checks a record, and makes the document that this PC's desk would send. Nothing, if it stays out. */
export function restoredDoc(address: string, stored: unknown): RestoredDoc | undefined {
  const id = idOf(address);
  const isCount = isLoneCount(address) && collectionOf(address) !== 'visit-days';
  const value = databaseOf(id) && !isCount ? forAutomaticBackup(address, stored) : undefined;
  if (value === undefined) return undefined;

  const { record, damage } = check(id, value);
  if (damage) return setAside(address, damage, value);
  const body = { by: OWN_DESK, record: withStaysEnded(address, value) };
  if (collectionOf(address) !== gameRecords.name) return { id, body, isDamaged: false };
  const game = record as GameRecord | undefined;
  const fields = game?.status === 'finished' && viewFields(id.slice(id.indexOf('/') + 1), game);
  return { id, body: { ...body, lane: OWN_DESK, moves: 0, ...fields }, isDamaged: false };
}

/** Of a collection that only the pages know, this checks the envelope, and they check the rest. */
function check(id: string, value: unknown): Decoded<object> {
  const collection = knownCollections.get(collectionOf(id));
  if (collection && isNewer(collection, value)) {
    throw new Problem(
      phrase('This backup was saved by a newer version of UWOBowl. Update UWOBowl first.'),
    );
  }
  try {
    checkedText(id);
  } catch {
    return { damage: 'Its key is not fit for a centre.' };
  }
  if (isTooLarge(value)) return { damage: 'It is too large for a centre.' };
  if (collection) return decodeRecord(collection, '', value);
  return v.is(envelopeSchema, value) ? {} : { damage: 'It is not a record.' };
}

function setAside(address: string, reason: string, value: unknown): RestoredDoc {
  const key = randomBytes(10).toString('hex');
  const data = { address, reason, value: isTooLarge(value) ? null : value };
  const body = { by: OWN_DESK, record: { format: 1, version: key, data } };
  return { id: `set-aside/${key}`, body, isDamaged: true };
}

function isTooLarge(value: unknown): boolean {
  return JSON.stringify(value).length > LARGEST;
}
