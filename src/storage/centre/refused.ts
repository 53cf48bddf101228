import type { Wording } from '../../language/phrase.ts';
import { currentReplica } from './pouch-store.ts';
import { collectionOf, databaseOf, LANE_REPORTS } from '../../league/centre/centre.ts';
import { NOT_ITS_GAME, sameData } from '../../league/centre/permission.ts';
import { serverReason } from '../../league/centre/server-reasons.ts';
import { withoutOpenGame } from '../backup/index.ts';
import { device, leagueNews, liveQuery, type Envelope } from '../db/index.ts';
import { readGameKeys } from '../games/index.ts';
import { offerOf } from './collections.ts';
import { writeRevisions } from './inbox.ts';
import type { Replica } from './replica.ts';
import { isDeleted, isFinished, keyOf, revised, type Doc } from './doc.ts';
import { readMembership } from './membership.ts';
import { Server } from './server.ts';

const REFUSED = 'centre-refused';

/** The server's reason for each document that it has refused, by id. */
export async function readRefused(): Promise<Map<string, string>> {
  const stored = await device.get(REFUSED);
  return stored instanceof Map ? (stored as Map<string, string>) : new Map<string, string>();
}

/**
 * The refusals to show. An earlier release's write check refuses a lane's count, which then waits
 * here until `centre setup` is run, as the desk is told. The bowlers can do nothing about that.
 */
export function worthShowing(refused: ReadonlyMap<string, string>): [string, string][] {
  return [...refused].filter(([id]) => !LANE_REPORTS.includes(collectionOf(id)));
}

/** `undefined` forgets them all. */
export async function writeRefused(refused: Map<string, string> | undefined): Promise<void> {
  await device.set(REFUSED, refused);
  leagueNews.announce({ collections: [REFUSED] });
}

/** A write that is on this machine only. It is offered to the server again until it is dropped. */
export interface RefusedWrite {
  doc: Doc;
  reason: Wording;
}

/** The writes that the server has refused. */
export const $refused = liveQuery([{ name: REFUSED }], async (): Promise<RefusedWrite[]> => {
  const [replica, refused] = [await currentReplica(), worthShowing(await readRefused())];
  const revisions = await replica.revisions(refused.map(([id]) => id));
  return refused.map(([_id, reason], at) => ({
    doc: revisions[at]?.find(({ by }) => by === replica.login) ?? { _id, by: replica.login },
    reason: serverReason(reason),
  }));
});

/** Gives up a refused write, and shows what the centre has instead. The centre must be there. */
export async function dropRefused({ doc }: RefusedWrite): Promise<void> {
  const replica = await currentReplica();
  const server = new Server(await readMembership());
  const [theirs] = await server.docs(databaseOf(doc._id) ?? 'league', [doc._id]);
  // PouchDB cannot take back a revision, so the centre's value goes on top of it.
  const standIn = revised(doc._id, doc._rev ? doc : undefined, theirs?.record, replica.login);
  await writeRevisions(replica, [doc._id], () => replica.write([{ ...standIn, standIn: true }]));
}

/**
 * Drops each refused write whose data the centre already has from another machine. This happens when
 * two machines finish a tournament while offline: once the server has compacted, it lacks the
 * earlier revision that it needs to allow the second one's write.
 */
export async function dropRedundant(replica: Replica, ids: readonly string[]): Promise<void> {
  const find = async (): Promise<Doc[]> =>
    (await replica.revisions(ids)).flatMap((revisions) => {
      const sent = revisions.filter(({ standIn }) => !standIn);
      const theirs = sent.filter(({ by }) => by !== replica.login);
      return sent.filter(
        ({ by, record }) =>
          by === replica.login && theirs.some((other) => sameData(other.record, record)),
      );
    });
  if ((await find()).length === 0) return;
  await writeRevisions(replica, ids, async () => {
    const erased = (await find()).map((doc) => revised(doc._id, doc, undefined, replica.login));
    await replica.write(erased.map((doc) => ({ ...doc, standIn: true })));
  });
}

/**
 * A lane that was moved a game can only continue the desk's revision of it. If the desk has acted on
 * it again meanwhile, the server cannot tell this lane's version from a forged one, and refuses it.
 * A result is then offered to the desk, and anything else is dropped.
 */
export async function offerRefusedGames(
  replica: Replica,
  server: Server,
  refused: ReadonlyMap<string, string>,
): Promise<void> {
  const { login } = replica;
  const { open } = await readGameKeys();
  const ids = [...refused.keys()].filter(
    (id) => refused.get(id) === NOT_ITS_GAME && !open.includes(keyOf(id)),
  );
  if (ids.length === 0) return;
  const atCentre = await server.docs('games', ids);
  const writesFor = async (id: string, theirs: Doc | undefined): Promise<Doc[]> => {
    const leaves = await replica.leaves(id);
    // Otherwise the server is behind, as after a restore, and takes it once the desk has sent its part.
    const isOvertaken = ({ moves = 0 }: Doc): boolean =>
      Number(theirs?.moves) >= moves || leaves.some((other) => Number(other.moves) > moves);
    return leaves
      .filter((doc) => doc.by === login && !doc.standIn && isOvertaken(doc))
      .flatMap((doc): Doc[] => {
        const erased: Doc = { ...revised(id, doc, undefined, login), standIn: true };
        const result = isFinished(doc) ? closed(doc) : undefined;
        const isSettled = theirs && (isDeleted(theirs) || sameData(closed(theirs), result));
        return result && !isSettled ? [erased, offerOf(login, id, result)] : [erased];
      });
  };
  await writeRevisions(replica, ids, async () => {
    const writes = await Promise.all(ids.map((id, at) => writesFor(id, atCentre[at])));
    await replica.write(writes.flat());
  });
}

function closed({ record }: Doc): Envelope | undefined {
  return withoutOpenGame(record) as Envelope | undefined;
}
