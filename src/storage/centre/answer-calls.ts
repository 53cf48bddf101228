import { titleOf } from '../../league/centre.ts';
import { forgetOpenGame, gameAddress, readLane, withLane, writeLane } from '../lane.ts';
import { announce } from '../news.ts';
import { change, read } from '../records.ts';
import { fetchGames, rewrite } from './arrivals.ts';
import { laneCalls } from './collections.ts';
import type { Copy } from './copy.ts';
import { isOpen, keyOf, revised, type Doc } from './doc.ts';
import { needless } from './rivals.ts';
import type { Server } from './server.ts';

/** Fetches and acts on the games that the desk has called about. False if one has yet to arrive. */
export async function answerCalls(copy: Copy, server: Server): Promise<boolean> {
  const calls = await read((view) => view.all(laneCalls, `${copy.login}/`));
  if (calls.length === 0) return true;
  const ids = calls.map(({ gameKey }) => gameAddress(gameKey));
  await fetchGames(copy, server.database('games'), ids);

  let allAnswered = true;
  for (const call of calls) {
    const id = gameAddress(call.gameKey);
    // The call and its game travel in different databases, and either may be first.
    const arrived = (await copy.leaves(id)).some(
      ({ record, moves }) => record?.deleted || (!call.ended && Number(moves) >= call.moves),
    );
    allAnswered &&= arrived;
    if (!arrived) continue;
    const [[game] = []] = await copy.rivals([id]);
    await (game && isOpen(game) && game.lane === copy.login ? takeUp(game) : giveUp(copy, id));
    await change(async (draft) => {
      const latest = await draft.get(laneCalls, call.key);
      if (latest) draft.remove(laneCalls, latest);
    });
  }
  return allAnswered;
}

/** Fetches the deletion of each of this lane's games that the desk has deleted, which erases it here. */
export async function fetchDeletions(copy: Copy, server: Server): Promise<void> {
  const ids = (await server.view('deleted', { key: copy.login })).map(({ id }) => id);
  const held = (await copy.rivals(ids)).flatMap(([doc]) => (doc?.record?.data ? doc._id : []));
  await fetchGames(copy, server.database('games'), held);
}

async function takeUp(game: Doc): Promise<void> {
  const key = keyOf(game._id);
  await withLane(async () => {
    const lane = await readLane();
    // The list is read from its end, so this game waits behind any that is there.
    if (!lane.open.includes(key)) await writeLane({ ...lane, open: [key, ...lane.open] });
  });
  announce({ topic: 'centre', arrived: key });
}

/** What this lane bowled after the desk had acted is erased, unless it finished a moved game. */
async function giveUp(copy: Copy, id: string): Promise<void> {
  const key = keyOf(id);
  let why: string | undefined;
  await rewrite(copy, [id], async () => {
    const [rivals = []] = await copy.rivals([id]);
    const ours = needless(rivals).filter(({ lane }) => lane === copy.login);
    // A lane will hear no more of another's game, so it keeps no copy that could go stale.
    const theirs = rivals.filter(
      ({ lane, record }) => copy.far && lane !== copy.login && record?.data,
    );
    const erased = (doc: Doc): Doc => revised(id, doc, undefined, copy.login);
    await copy.write([
      ...ours.map(erased),
      ...theirs.map((doc): Doc => ({ ...erased(doc), standIn: true })),
    ]);
    const [game] = rivals;
    if (!(await readLane()).open.includes(key)) return;
    await forgetOpenGame(key);
    why =
      !game?.record?.data || game.lane === copy.login
        ? 'The desk has ended the game.'
        : `The desk has moved the game to ${titleOf(String(game.lane))}.`;
  });
  if (why) announce({ topic: 'game', key, taken: why });
}
