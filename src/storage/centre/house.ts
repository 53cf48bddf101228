import { phrase, type Wording } from '../../language/phrase.ts';
import { currentReplica } from './pouch-store.ts';
import { replicaNews } from './replica.ts';
import { closedAsEntered } from '../seasons/index.ts';
import { atom, onMount } from 'nanostores';
import { newGame, type GameSetup } from '../../bowling/game.ts';
import { titleOf } from '../../league/centre/centre.ts';
import { openGame, type GameOrigin, type OpenGame } from '../../league/games/game-record.ts';
import {
  decode,
  encode,
  envelope,
  leagueNews,
  read,
  StorageError,
  type Live,
} from '../db/index.ts';
import { gameAddress, games, newGameKey } from '../games/index.ts';
import { writeRevisions } from './inbox.ts';
import { notificationFor, notifications, lanes } from './collections.ts';
import { gameIn, isFinished, isOpen, keyOf, revised, type Doc } from './doc.ts';
import { ReplicaIndex } from './replica-index.ts';
import { checkWrite } from './write-checks.ts';

/** A game on a lane, or on its way there. */
export interface LaneGame {
  key: string;
  version: string;
  record: OpenGame;
}

/** One lane as the desk and displays see it. */
export interface HouseLane {
  login: string;
  title: Wording;
  /** The game on its screen, and then those that wait for it. */
  games: LaneGame[];
  /** Whether the desk has sent, moved or ended a game, and the lane has yet to hear. */
  unconfirmed: boolean;
}

interface Lists {
  logins: string[];
  notified: string[];
}

function readLists(): Promise<Lists> {
  return read(async (view) => ({
    logins: (await view.all(lanes)).map(({ key }) => key),
    notified: (await view.all(notifications)).map(({ key }) => key),
  }));
}

/** Every lane in order, as it is now. */
export async function readHouse(lists = readLists): Promise<HouseLane[]> {
  const index = await ReplicaIndex.of(await currentReplica());
  const { logins, notified } = await lists();
  return arrange(logins, notified, [...index.$open.get().values()]);
}

/** Every lane in order, live. A `LaneGame` is the same object until a ball changes it. */
export const $house = atom<Live<HouseLane[]>>({ loading: true });

onMount($house, () => {
  let listed: Promise<Lists> | undefined;
  let [asked, running] = [0, false];

  const refresh = async (): Promise<void> => {
    asked++;
    if (running) return;
    running = true;
    // Every result is shown even if already outdated, since a busy house would otherwise show none.
    for (let answered = 0; answered < asked;) {
      answered = asked;
      $house.set(
        await readHouse(() => (listed ??= readLists())).then(
          (value) => ({ loading: false, value }),
          (error: Error) => {
            listed = undefined;
            // A machine on its own has no lanes yet, and must not be told so as it joins.
            const isAlone = error instanceof StorageError && error.code === 'gone';
            return isAlone ? { loading: true } : { loading: false, error };
          },
        ),
      );
    }
    running = false;
  };

  void refresh();
  const lists = [lanes.name, notifications.name];
  const stopReplicaNews = replicaNews.listen(() => void refresh());
  const stopLeagueNews = leagueNews.listen(({ collections }) => {
    if (collections && !collections.some((name) => lists.includes(name))) return;
    listed = undefined;
    void refresh();
  });
  return () => {
    stopReplicaNews();
    stopLeagueNews();
  };
});

/** Starts a game on a lane, or puts it next in line there. */
export async function sendGame(lane: string, booking: GameSetup & GameOrigin): Promise<void> {
  const data = encode(games, openGame(newGame(booking), booking, new Date()));
  const key = newGameKey(lane);
  await writeAsDesk(key, (_before, by) => ({
    ...revised(gameAddress(key), undefined, envelope(games.format, data), by),
    lane,
  }));
}

/** Moves a game to another lane, with the balls that have reached the desk, as part of a `visit`. */
export function moveGame(key: string, lane: string, visit?: string): Promise<void> {
  return writeAsDesk(key, (before, by) => {
    const game = { ...gameIn(before), ...(visit && { visit }) };
    // A visit's count of the game is the latest lane's, and a lane reads only the record.
    const data = game.visit ? { ...game, moves: (game.moves ?? 0) + 1 } : game;
    return { ...overruled(before, { ...before?.record, data }, by), lane };
  });
}

/** Ends a game in play, and erases its names and balls. If its lane has finished it, that counts. */
export function endGame(key: string): Promise<void> {
  return writeAsDesk(key, (before, by) => {
    if (isFinished(before))
      throw new StorageError('stale', phrase('This game has just been finished.'));
    return ended(before, by);
  });
}

/** Leaves a finished game's result screen for its lane: the players' scores stay, and guests go. */
export async function closeGame({ key, version, record }: LaneGame): Promise<void> {
  const kept = await read((view) => closedAsEntered(view, { ...record, key }));
  return writeAsDesk(key, (before, by) => {
    if (before?.record?.version !== version) {
      throw new StorageError('stale', phrase('The lane has changed this game in the meantime.'));
    }
    return kept
      ? overruled(before, envelope(games.format, encode(games, kept)), by)
      : ended(before, by);
  });
}

function ended(game: Doc | undefined, by: string): Doc {
  return { ...overruled(game, envelope(games.format, undefined), by), ended: true };
}

function overruled(game: Doc | undefined, record: unknown, by: string): Doc {
  if (!game || !isOpen(game))
    throw new StorageError('gone', phrase('This game is no longer on a lane.'));
  return revised(game._id, game, record, by);
}

/** Writes a game, and notifies each lane that has a revision of it, and the lane that has it now. */
async function writeAsDesk(
  key: string,
  revise: (before: Doc | undefined, by: string) => Doc,
): Promise<void> {
  const [replica, id] = [await currentReplica(), gameAddress(key)];
  await writeRevisions(replica, [id], async () => {
    const [revisions = []] = await replica.revisions([id]);
    const doc = { ...revise(revisions[0], replica.login), moves: await replica.nextMove(id) };
    const concerned = new Set([...revisions, doc].flatMap(({ lane }) => lane ?? []));
    const notices = [...concerned].map((lane) => notificationFor(lane, doc));
    for (const notice of notices) checkWrite(replica, undefined, notice);
    checkWrite(replica, revisions[0], doc);
    await replica.write([doc, ...notices]);
  });
  leagueNews.announce({ collections: [notifications.name] });
}

const checked = new WeakMap<Doc, LaneGame[]>();

/** Nothing, for a game that is damaged or of a newer format. */
function laneGame(doc: Doc): LaneGame[] {
  if (!checked.has(doc)) {
    const isReadable = Number(doc.record?.format) <= games.format;
    const record = isReadable ? decode(games, '', doc.record).record : undefined;
    const { game } = record ?? {};
    const key = keyOf(doc._id);
    checked.set(
      doc,
      record && game ? [{ key, version: record.version, record: { ...record, game } }] : [],
    );
  }
  return checked.get(doc) ?? [];
}

/** For logins, which are in no language. */
const inNumberOrder = new Intl.Collator('en', { numeric: true }).compare;

/** A game whose lane is not listed, such as one bowled at the desk, still shows. */
function arrange(logins: string[], notified: string[], open: Doc[]): HouseLane[] {
  const all = new Set([...logins, ...open.map(({ lane }) => String(lane))]);
  // The game on a lane's screen was last written by that lane, and those that wait by the desk.
  const turn = (doc: Doc): number => Number(doc.by !== doc.lane);
  const began = (doc: Doc): number => laneGame(doc)[0]?.record.instant ?? 0;
  return [...all].sort(inNumberOrder).map((login) => ({
    login,
    title: titleOf(login),
    games: open
      .filter(({ lane }) => lane === login)
      .sort((a, b) => turn(a) - turn(b) || began(a) - began(b))
      .flatMap(laneGame),
    unconfirmed: notified.some((key) => key.startsWith(`${login}/`)),
  }));
}
