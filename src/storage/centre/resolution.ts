import { computed } from 'nanostores';
import { phrase } from '../../language/phrase.ts';
import { currentReplica } from './pouch-store.ts';
import { collectionOf } from '../../league/centre/centre.ts';
import { append } from '../../league/lists.ts';
import { comparable } from '../../league/problems.ts';
import { envelope, liveQuery, read, StorageError, type Stored } from '../db/index.ts';
import { groups, players, rosterIn, teams } from '../roster/index.ts';
import { syncAfterConflict, $waitingGames } from '../seasons/index.ts';
import { writeRevisions } from './inbox.ts';
import { $offers } from './offers.ts';
import { ARRIVALS, notificationFor } from './collections.ts';
import type { Replica } from './replica.ts';
import { keyOf, revised, type Doc } from './doc.ts';
import { unresolved, superseded } from './conflicts.ts';
import { ReplicaIndex } from './replica-index.ts';

/** For each record that was changed on two machines, its versions. The first one counts for now. */
export const $conflicts = liveQuery([ARRIVALS], async (): Promise<Doc[][]> => {
  const replica = await currentReplica();
  const revisions = await replica.revisions([...(await ReplicaIndex.of(replica)).conflicted]);
  return revisions.map(unresolved).filter((docs) => docs.length > 1);
});

/** Records that two machines gave the same id or name. All are kept until the desk changes one. */
export const $duplicates = liveQuery([players, teams, groups], async () => {
  const roster = await read(rosterIn);
  return {
    players: duplicatesBy(roster.players, ({ id }) => id),
    teams: duplicatesBy(roster.teams, ({ name }) => comparable(name)),
    groups: duplicatesBy(roster.groups, ({ name }) => comparable(name)),
  };
});

/** How many things the desk has to settle. */
export const $toSettle = computed(
  [$conflicts, $duplicates, $offers, $waitingGames],
  (versions, duplicates, offers, late) => {
    const { players = [], teams = [], groups = [] } = duplicates.value ?? {};
    const offered = (offers.value ?? []).flatMap(({ added, edits }) => [
      ...added.slice(0, 1),
      ...edits,
    ]);
    return [versions.value ?? [], offered, late.value ?? [], players, teams, groups].flat().length;
  },
);

/** Keeps one of the versions that were seen, and erases the others. */
export async function keepVersion(chosen: Doc, seen: readonly Doc[]): Promise<void> {
  const replica = await currentReplica();
  const id = chosen._id;
  await writeRevisions(replica, [id], async () => {
    const [revisions = []] = await replica.revisions([id]);
    const revs = (docs: readonly Doc[]): string => docs.map(({ _rev }) => _rev).join();
    if (revs(unresolved(revisions)) !== revs(seen)) {
      throw new StorageError(
        'stale',
        phrase('This was changed elsewhere in the meantime. Look again.'),
      );
    }
    // The chosen one is written anew, or two desks that chose differently would erase both.
    const record = chosen.record && envelope(chosen.record.format, chosen.record.data);
    const kept = revised(id, chosen, record, replica.login);
    const others = revisions.filter(({ _rev }) => _rev !== chosen._rev);
    // Each lane that bowled a version of a game is notified, so that it fetches the outcome.
    const lanes = new Set(revisions.flatMap(({ lane }) => lane ?? []));
    if (lanes.size > 0) kept.moves = await replica.nextMove(id);
    await replica.write([
      kept,
      ...others.map((doc) => revised(id, doc, undefined, replica.login)),
      ...[...lanes].map((lane) => notificationFor(lane, kept)),
    ]);
  });
  await syncAfterConflict(collectionOf(id), keyOf(id));
}

/** Erases conflicts that need no decision, or one would reappear when the winner is deleted. */
export async function eraseSuperseded(replica: Replica, ids: readonly string[]): Promise<void> {
  const find = async (): Promise<Doc[]> =>
    (await replica.revisions(ids)).flatMap((revisions) => superseded(revisions));
  const found = [...new Set((await find()).map(({ _id }) => _id))];
  if (found.length === 0) return;
  await writeRevisions(replica, found, async () => {
    const going = (await find()).filter(({ _id }) => found.includes(_id));
    await replica.write(going.map((doc) => revised(doc._id, doc, undefined, replica.login)));
  });
}

function duplicatesBy<Data>(
  records: Stored<Data>[],
  nameOf: (record: Data) => string,
): Stored<Data>[][] {
  const byName = new Map<string, Stored<Data>[]>();
  for (const record of records) append(byName, nameOf(record), record);
  return [...byName.values()].filter((list) => list.length > 1);
}
