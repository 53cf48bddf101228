// A desk or display that joins a large centre has a partial replica. It follows every change from
// then on, so whatever it holds is current. The holdings say where it also lacks nothing.
import { databaseOf, type Database } from '../../../league/centre/centre.ts';
import { firstGap, withPrefix, type IdRange } from '../../../league/centre/id-ranges.ts';
import { withLock } from '../../db/index.ts';
import { notifications } from '../collections.ts';
import type { Replica } from '../replica.ts';
import type { Server } from '../server.ts';
import { sizes } from '../sizes.ts';

const HOLDINGS = '_local/holdings';

export const BOTH: readonly Database[] = ['league', 'games'];
export const EVERY_ID = withPrefix('');

/** For each database, the ranges in which the replica has every record. */
export interface Holdings extends Record<Database, IdRange[]> {
  /** The replica also has every game of this date or later. */
  gamesFrom?: string;
}

/** Years of notifications have been acted on, so only those that are yet to come are wanted. */
export const NOTHING_HELD: Holdings = { league: [withPrefix(`${notifications.name}/`)], games: [] };

/** A replica that holds everything does so for good. */
const whole = new WeakSet<Replica>();

/** Makes a new replica a partial one, if its centre is large and has the views that this needs. */
export async function chooseHoldings(replica: Replica, server: Server): Promise<void> {
  if (replica.role === 'lane') return;
  const [league, games] = await Promise.all([server.info('league'), server.info('games')]);
  const isSmall = league.doc_count + games.doc_count <= (await sizes()).copiedAtOnce;
  if (isSmall || (await server.hasOlderCheck())) return;
  await replica.pouch.put({ _id: HOLDINGS, ...NOTHING_HELD });
}

/** Undefined for a replica that holds everything, and for a lane's. */
export async function holdingsOf(replica: Replica): Promise<Holdings | undefined> {
  if (whole.has(replica)) return undefined;
  const held = await replica.local<Holdings>(HOLDINGS);
  if (held && BOTH.some((database) => firstGap(held[database], EVERY_ID))) return held;
  whole.add(replica);
  return undefined;
}

/** Only for what fetches on the replica's behalf. */
export async function amendHoldings(
  replica: Replica,
  amend: (held: Holdings) => Partial<Holdings>,
): Promise<void> {
  await withLock('holdings', async () => {
    const held = await replica.local<Holdings>(HOLDINGS);
    if (held) await replica.pouch.put({ ...held, ...amend(held) });
  });
}

/** The databases in which the server may have ids of a range that the replica lacks. */
export function databasesLacking(held: Holdings, range: IdRange): Database[] {
  const [from] = range;
  const candidates = from.includes('/') ? BOTH.filter((one) => one === databaseOf(from)) : BOTH;
  return candidates.filter((database) => firstGap(held[database], range));
}
