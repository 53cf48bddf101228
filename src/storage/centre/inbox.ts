import PouchDB from 'pouchdb-browser';
import { collectionOf, LANE_REPORTS } from '../../league/centre/centre.ts';
import { leagueNews, withLock, type Write } from '../db/index.ts';
import { invalidateIndex, isIndexCurrent, keepIndexed, withGamesLock } from '../games/index.ts';
import { ARRIVALS } from './collections.ts';
import { replicaNews, type Replica } from './replica.ts';
import { addressOf, gameIn, isGame, keyOf, type Doc } from './doc.ts';

/** With more games than this at once, rebuilding the index afterwards is cheaper than following. */
const MANY_GAMES = 100;
const QUIET_AFTER_MANY = 3000;

let afterMany: ReturnType<typeof setTimeout> | undefined;

/**
 * The replica as the target of a replication. Incoming documents take the same locks as a local
 * change, so none lands between a version check and the write that relies on it.
 */
export function inbox(replica: Replica): PouchDB<Doc> {
  const bulkDocs = async ({ docs }: { docs: Doc[] }): Promise<unknown> => {
    let outcomes: unknown;
    const ids = [...new Set(docs.map(({ _id }) => _id))];
    const write = async (): Promise<void> => {
      outcomes = await replica.pouch.bulkDocs(docs, { new_edits: false });
    };
    // A lane's count comes with every frame, and must cost the desk no more than its balls do.
    const reports = LANE_REPORTS.filter((name) => ids.some((id) => collectionOf(id) === name));
    const rest = docs.filter(({ _id }) => !reports.includes(collectionOf(_id)));
    const onlyBalls = rest.every((doc) => isGame(doc._id) && gameIn(doc)?.status === 'playing');
    const done =
      onlyBalls &&
      (await withGamesLock(() => writeIfUnfinished(replica, ids.filter(isGame), write)));
    if (!done) await writeRevisions(replica, ids, write);
    else if (reports.length > 0) leagueNews.announce({ collections: reports });
    replicaNews.announce({ received: true });
    return outcomes;
  };
  return Object.assign(Object.create(replica.pouch) as PouchDB<Doc>, { bulkDocs });
}

/** Runs a write that bypasses `change`, updates the history index to match, and tells the pages. */
export async function writeRevisions(
  replica: Replica,
  ids: readonly string[],
  write: () => Promise<void>,
): Promise<void> {
  const gameIds = ids.filter(isGame);
  await withLock('league', () => writeIndexed(replica, ids, write));

  const collections = [ARRIVALS.name, ...new Set(ids.map(collectionOf))];
  if (gameIds.length <= MANY_GAMES) {
    return leagueNews.announce({ collections, addresses: ids.map(addressOf) });
  }
  clearTimeout(afterMany);
  afterMany = setTimeout(() => leagueNews.announce({ collections }), QUIET_AFTER_MANY);
}

/** As `writeRevisions`, for a caller that holds the league's lock, and tells the pages itself. */
export async function writeIndexed(
  replica: Replica,
  ids: readonly string[],
  write: () => Promise<void>,
): Promise<void> {
  const gameIds = ids.filter(isGame);
  if (gameIds.length === 0) return write();
  if (gameIds.length > MANY_GAMES || !(await isIndexCurrent(replica.generation))) {
    await invalidateIndex();
    return withGamesLock(write);
  }
  const before = await replica.getMany(gameIds);
  const writes = gameIds.map((address, at): Write => ({
    address,
    key: keyOf(address),
    before: before[at],
  }));
  await keepIndexed(replica.generation, writes, async () => {
    await write();
    const after = await replica.getMany(gameIds);
    writes.forEach((one, at) => Object.assign(one, { after: after[at] }));
  });
}

/**
 * A ball in a game in play changes no history, so it skips the league's lock and refreshes no query.
 */
async function writeIfUnfinished(
  replica: Replica,
  ids: readonly string[],
  write: () => Promise<void>,
): Promise<boolean> {
  const held = (await replica.revisions(ids)).flat();
  if (held.some((doc) => gameIn(doc)?.status !== 'playing')) return false;
  await write();
  return true;
}

/** Fetches a few games, whoever bowled them. */
export async function fetchGames(
  replica: Replica,
  remote: PouchDB<Doc>,
  ids: string[],
): Promise<void> {
  if (ids.length === 0) return;
  await PouchDB.replicate(remote, inbox(replica), {
    doc_ids: ids,
    checkpoint: false,
    retry: false,
  });
}
