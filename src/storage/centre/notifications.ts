import { phrase, str } from '../../language/phrase.ts';
import { titleOf } from '../../league/centre/centre.ts';
import {
  arrivalNews,
  forgetOpenGame,
  gameAddress,
  gameNews,
  readGameKeys,
  writeGameKeys,
} from '../games/index.ts';
import { change, read } from '../db/index.ts';
import { fetchGames, writeRevisions } from './inbox.ts';
import { notifications } from './collections.ts';
import type { Replica } from './replica.ts';
import { gameIn, isOpen, isDeleted, keyOf, revised, type Doc } from './doc.ts';
import { superseded } from './conflicts.ts';
import type { Server } from './server.ts';

/** Fetches and applies the games that the desk has sent, moved or ended. False if one is missing. */
export async function handleNotifications(replica: Replica, server: Server): Promise<boolean> {
  const pending = await read((view) => view.all(notifications, `${replica.login}/`));
  if (pending.length === 0) return true;
  const ids = pending.map(({ gameKey }) => gameAddress(gameKey));
  await fetchGames(replica, server.database('games'), ids);

  let allHandled = true;
  for (const { key, gameKey, moves, ended } of pending) {
    const id = gameAddress(gameKey);
    // A notification and its game are in different databases, so either may arrive first.
    const arrived = (await replica.leaves(id)).some(
      (doc) => isDeleted(doc) || (!ended && Number(doc.moves) >= moves),
    );
    allHandled &&= arrived;
    if (!arrived) continue;
    await applyToLane(replica, id, moves);
    await change(async (draft) => {
      const latest = await draft.get(notifications, key);
      if (latest) draft.remove(notifications, latest);
    });
  }
  return allHandled;
}

/** Fetches the deletion of each of this lane's games that the desk has deleted, which erases it here. */
export async function fetchDeletions(replica: Replica, server: Server): Promise<void> {
  const ids = (await server.view('deleted', { key: replica.login })).map(({ id }) => id);
  const held = (await replica.revisions(ids)).flatMap(([doc]) =>
    doc?.record?.data ? doc._id : [],
  );
  await fetchGames(replica, server.database('games'), held);
}

/** Puts a game on this lane or takes it off, according to its winning revision. */
export async function applyToLane(replica: Replica, id: string, deskMoves: number): Promise<void> {
  const key = keyOf(id);
  let tellPages: (() => void) | undefined;
  await writeRevisions(replica, [id], async () => {
    const [all = []] = await replica.revisions([id]);
    // A game that its next lane has closed or quit since leaves no live revision to overrule this one.
    const isLeftBehind = ({ lane, moves = 0, record }: Doc): boolean =>
      lane === replica.login && moves < deskMoves && gameIn({ record })?.status === 'playing';
    const isGone = all.length > 0 && all.every(isLeftBehind);
    await replica.write(
      isGone
        ? all.map((doc) => revised(id, doc, undefined, replica.login))
        : erasures(replica, all, deskMoves),
    );
    const [game] = isGone ? [] : all;
    const lane = await readGameKeys();
    if (game && isOpen(game) && game.lane === replica.login) {
      // The list is read from its end, so this game waits behind any that is there.
      if (!lane.open.includes(key)) await writeGameKeys({ ...lane, open: [key, ...lane.open] });
      tellPages = () => arrivalNews.announce({ key });
    } else if (lane.open.includes(key)) {
      await forgetOpenGame(key);
      const taken =
        !game?.record?.data || game.lane === replica.login
          ? phrase('The desk has ended the game.')
          : phrase(str`The desk has moved the game to ${titleOf(String(game.lane))}.`);
      tellPages = () => gameNews.announce({ key, taken });
    }
  });
  tellPages?.();
}

/** What this lane bowled after the desk had acted is erased, unless it finished the game. */
function erasures({ login, role }: Replica, revisions: readonly Doc[], deskMoves: number): Doc[] {
  const erased = (doc: Doc): Doc => revised(doc._id, doc, undefined, login);
  const ours = superseded(revisions, deskMoves).filter(
    ({ lane, record }) => lane === login && record?.data,
  );
  // A lane is not told of later changes to another lane's game or to an ended one, so it erases its
  // copy locally before that goes stale.
  const theirs = revisions.filter(
    ({ lane, record, ended }) => role === 'lane' && (ended || (lane !== login && record?.data)),
  );
  return [...ours.map(erased), ...theirs.map((doc): Doc => ({ ...erased(doc), standIn: true }))];
}
