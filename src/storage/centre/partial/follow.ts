import PouchDB from 'pouchdb-browser';
import { phrase } from '../../../language/phrase.ts';
import { databaseOf, type Database } from '../../../league/centre/centre.ts';
import { firstGap } from '../../../league/centre/id-ranges.ts';
import { ServerError } from '../../../league/centre/link.ts';
import { leagueNews, knownCollections } from '../../db/index.ts';
import type { Doc } from '../doc.ts';
import { inbox } from '../inbox.ts';
import type { Replica } from '../replica.ts';
import type { Server } from '../server.ts';
import { askServer } from './ask-server.ts';
import { fetchDocs } from './fetch.ts';
import { amendHoldings, BOTH, EVERY_ID, holdingsOf, NOTHING_HELD } from './holdings.ts';

const PAGE = 1000;

/** So many records at once may mean that the server is giving all its changes from the first. */
const SUSPICIOUSLY_MANY = 100;

/**
 * The target for a live replication from one database. A partial replica's is first given a
 * checkpoint at the present, unless the server has one: a new, restored or moved server may not.
 */
export async function followingInbox(
  replica: Replica,
  server: Server,
  database: Database,
): Promise<PouchDB<Doc>> {
  const [target, held] = [inbox(replica), await holdingsOf(replica)];
  if (!held || !firstGap(held[database], EVERY_ID)) return target;
  const isFollowed = (): Promise<boolean> => server.isFollowedBy(database, replica.generation);
  if (!(await isFollowed())) await followFromNow(replica, server, database);

  // A centre is moved without a break in the link, and its new server starts from the beginning.
  const bulkDocs = async (batch: { docs: Doc[] }): Promise<unknown> => {
    if (batch.docs.length >= SUSPICIOUSLY_MANY && !(await isFollowed())) {
      throw new ServerError('unreachable', phrase('The centre has another server now.'));
    }
    return target.bulkDocs(batch);
  };
  return Object.assign(Object.create(target) as PouchDB<Doc>, { bulkDocs });
}

/** Brings a partial replica all that the server has changed so far, ahead of its live replication. */
export async function catchUp(replica: Replica): Promise<void> {
  if (!(await holdingsOf(replica))) return;
  await askServer(async (server) => {
    for (const database of BOTH) {
      const target = await followingInbox(replica, server, database);
      const options = { retry: false, checkpoint: 'source' } as const;
      await PouchDB.replicate(server.database(database), target, options);
    }
  });
}

/** Has the screens that found older history out of reach ask again. */
export async function announceReturn(replica: Replica): Promise<void> {
  if (await holdingsOf(replica)) leagueNews.announce({ collections: [...knownCollections.keys()] });
}

/** The present is noted first, so that whatever changes during the rest is fetched afterwards. */
async function followFromNow(replica: Replica, server: Server, database: Database): Promise<void> {
  const { update_seq: since } = await server.info(database);
  await amendHoldings(replica, () => ({
    [database]: NOTHING_HELD[database],
    ...(database === 'games' && { gamesFrom: undefined }),
  }));
  // What is held must be current, and any of it may have changed while no checkpoint followed it.
  for (let seq = 0, more = true; more;) {
    const { results, last_seq } = await replica.pouch.changes({ since: seq, limit: PAGE });
    const ids = results.map(({ id }) => id).filter((id) => databaseOf(id) === database);
    await fetchDocs(replica, server, database, ids);
    [seq, more] = [last_seq, results.length === PAGE];
  }
  if (database === 'games') {
    const ids = (await server.view('unsettled', {})).map(({ id }) => id);
    await fetchDocs(replica, server, database, ids);
  }
  const options = { since, retry: false, checkpoint: 'source' } as const;
  await PouchDB.replicate(server.database(database), inbox(replica), options);
  await server.noteFollower(database, replica.generation);
}
