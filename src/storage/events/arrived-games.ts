import type { BowlingEvent } from '../../league/events/event.ts';
import { bowledScores, entriesOf, events, typedScores } from '../../league/events/records.ts';
import { localTime } from '../../league/local-time.ts';
import { addDays } from '../../league/seasons/calendar.ts';
import type { Reader } from '../../league/records.ts';
import { change, read, readKept, type Draft, type Stored } from '../db/index.ts';
import { gameAddress, isDeleted } from '../games/index.ts';
import { findGame } from '../history/index.ts';
import { listEvents } from './event-list.ts';
import { correctLaneGame, setTyped } from './history.ts';

// A lane's game can arrive after the desk has typed the same game. The typed score counts in the
// event either way, but a league player's history would hold both.

/** A closed event is watched for this long, so that the scores of past years are not all read. */
const WATCHED_DAYS = 30;

/** The collections in which a lane's score can meet a typed one. */
export const EVENT_SCORES = [bowledScores, typedScores];

/** For a centre's desk: `mergeTypedGames` in the running and recent events. */
export async function syncArrivedEventGames(): Promise<boolean> {
  const since = addDays(localTime(new Date()).date, -WATCHED_DAYS);
  let allHere = true;
  for (const { key, status, date } of await read(listEvents)) {
    if (status === 'closed' && date < since) continue;
    // Every new score brings this about, so it must not hold the lock to read thousands.
    const keys = await readKept((records) => typedAndBowled(records, key));
    if (keys.length === 0) continue;
    await change(async (draft) => {
      const event = await draft.get(events, key);
      if (event && !(await mergeTypedGames(draft, event, keys))) allHere = false;
    });
  }
  return allHere;
}

/** Gives typed scores to the lanes' games, in place of paper ones. False if one has yet to arrive. */
export async function mergeTypedGames(
  draft: Draft,
  event: Stored<BowlingEvent>,
  keys?: readonly string[],
): Promise<boolean> {
  const scores = await draft.some(typedScores, keys ?? (await typedAndBowled(draft, event.key)));
  const typed = new Map(scores.map((score) => [score.key, score]));
  let allHere = true;
  for (const fromLane of await draft.some(bowledScores, [...typed.keys()])) {
    const [, id, game] = fromLane.key.split('/');
    const [entry] = await entriesOf(draft, event, [`${event.key}/${id}`]);
    const score = typed.get(fromLane.key);
    // A lane keeps no game in which only visitors finished.
    const isKept = entry?.bowlers.some((one, at) => one.playerKey && fromLane.scores[at] !== null);
    if (!entry || !score || !fromLane.saved || !isKept) continue;

    const laneGame = await findGame(draft, fromLane.saved.key);
    if (!laneGame || laneGame.game) {
      allHere &&= isDeleted(await draft.store.get(gameAddress(fromLane.saved.key)));
    } else if (score.saved) {
      const bowled = new Map([[fromLane.key, fromLane]]);
      await setTyped(draft, { event, bowled, typed }, entry, Number(game), score.scores);
    } else {
      await correctLaneGame(draft, entry, fromLane, score.scores);
    }
  }
  return allHere;
}

/** The keys of an event's games that have both a typed score and a lane's. */
async function typedAndBowled(records: Reader, eventKey: string): Promise<string[]> {
  const typed = (await records.all(typedScores, `${eventKey}/`)).map(({ key }) => key);
  return (await records.some(bowledScores, typed)).map(({ key }) => key);
}
