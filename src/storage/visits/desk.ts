// What the desk does with a lane. Each act is stored here at once, and reaches the lane when it can.
import type { GameSetup } from '../../bowling/game.ts';
import { tidyName } from '../../bowling/guest-name.ts';
import { phrase, str } from '../../language/phrase.ts';
import { titleOf } from '../../league/centre/centre.ts';
import type { GameOrigin } from '../../league/games/game-record.ts';
import { minutesBetween } from '../../league/visits/centre-time.ts';
import { stayOn } from '../../league/visits/lane-state.ts';
import { framesUsed, saleProblem } from '../../league/visits/sale.ts';
import type { FiledStay, Opening, Sale, Terms } from '../../league/visits/schemas.ts';
import { logOf, ordersFor, visitOf, type Visit } from '../../league/visits/visit.ts';
import type { Registry } from '../../plugins/registry.ts';
import { closeGame, endGame, moveGame, readHouse, sendGame } from '../centre/index.ts';
import type { LaneGame } from '../centre/index.ts';
import { change, newKey, read, refuseIf, type Draft } from '../db/index.ts';
import { centreNow } from '../device/index.ts';
import { deliver } from '../finished-games/index.ts';
import { recordOf } from './bills.ts';
import { fileEnded } from './filing.ts';
import { amendOrder } from './orders.ts';
import { visitRulesIn } from './rules.ts';
import { houseIn, unfiledIn } from './visits.ts';

/** One lane of a party, with the game to start there and what was sold for it, if any. */
export interface LaneOpening {
  lane: string;
  booking?: GameSetup & GameOrigin;
  sold?: Sale;
}

/** Begins one visit on one or more lanes, and gives its id. Refuses a lane that is taken or closed. */
export async function openLanes(lanes: readonly LaneOpening[], party = ''): Promise<string> {
  const [visit, name] = [newKey(), tidyName(party) || undefined];
  if (lanes.length === 0) refuseIf(phrase('Choose a lane.'));
  await change(async (draft) => {
    const from = centreNow();
    for (const [index, { lane, sold }] of lanes.entries()) {
      if (sold) refuseIf(saleProblem(sold));
      await refuseUnlessFree(draft, lane);
      const terms = { serial: 1, sold, part: lanes.length > 1 ? index : undefined };
      await putOpening(draft, lane, { key: newKey(), visit, from, name, terms });
    }
  });
  for (const { lane, booking } of lanes) {
    if (booking) await sendGame(lane, { group: name, ...booking, visit });
  }
  return visit;
}

/** Puts another party's game next in line on a lane. Their visit runs from their first ball. */
export function sendNext(lane: string, booking: GameSetup & GameOrigin): Promise<void> {
  return sendGame(lane, { ...booking, visit: newKey() });
}

/** Sets all that is sold to the party on a lane, counted from its start. With none, it has no limit. */
export function sell(lane: string, sold: Sale | undefined): Promise<void> {
  return change(async (draft) => {
    if (sold) refuseIf(saleProblem(sold));
    const found = stayOn(await unfiledIn(draft, await houseIn(draft)), lane);
    if (!found) return refuseIf(phrase(str`${titleOf(lane)} has no party.`));
    await amendStay(draft, found.visit.id, found.stay, { sold });
    await answer(draft, lane);
  });
}

/** Moves the party on a lane to a free one, with its games, its count and what it was sold. */
export async function moveParty(from: string, to: string): Promise<void> {
  const games = await gamesOn(from);
  const { moving, id } = await change(async (draft) => {
    await refuseUnlessFree(draft, to);
    await answer(draft, from);
    const found = stayOn(await unfiledIn(draft, await houseIn(draft)), from);
    if (!found) return { moving: games.slice(0, 1) };
    const { visit, stay } = found;
    const own = games.filter((game) => isOf(game, visit.id, stay));
    const [now, left] = [centreNow(), stay.games.filter(({ game }) => game !== own[0]?.key)];
    const before = {
      frames: framesUsed(left, stay.terms),
      minutes: (stay.terms?.before?.minutes ?? 0) + minutesBetween(stay.from, now),
    };
    const name = await amendStay(draft, visit.id, stay, { moved: true }, now);
    const terms = { ...stay.terms, serial: 1, before };
    await putOpening(draft, to, { key: newKey(), visit: visit.id, from: now, name, terms });
    return { moving: own, id: visit.id };
  });
  for (const { key } of moving) await moveGame(key, to, id);
}

/**
 * Ends a visit on all its lanes, or on one, takes its games off them, and gives it as it then stands.
 * A finished game's scores are kept, and one in play is erased. Safe to repeat.
 */
export async function endVisit(
  visit: Pick<Visit, 'id' | 'from'>,
  plugins: Registry,
  onlyLane?: string,
): Promise<Visit> {
  const stays = await change(async (draft) => {
    const all = (await recordOf(draft, visit)).stays;
    const chosen = all.filter(({ lane }) => lane === (onlyLane ?? lane));
    const now = centreNow();
    for (const stay of chosen.filter(({ until }) => until === undefined)) {
      await amendStay(draft, visit.id, stay, {}, Math.max(now, stay.from));
    }
    await fileEnded(draft);
    return chosen;
  });
  for (const stay of stays) {
    const games = (await gamesOn(stay.lane)).filter((game) => isOf(game, visit.id, stay));
    for (const game of games) await takeOff(game, plugins);
  }
  return read(async (view) =>
    visitOf(await recordOf(view, visit), (await visitRulesIn(view)).prices, centreNow()),
  );
}

/** Takes a game off its lane. A finished one is first entered in its match, if it has one. */
export async function takeOff(game: LaneGame, plugins: Registry): Promise<void> {
  if (game.record.status !== 'finished') return endGame(game.key);
  // In this order, a crash between the two leaves the game open, to be closed again.
  const problem = await deliver({ ...game.record, key: game.key }, plugins);
  await closeGame(game);
  refuseIf(problem);
}

/** Closes or reopens a lane, or sets its usual pin game. A game that is on it goes on. */
export function setUpLane(
  lane: string,
  changed: { closed?: boolean; kind?: string | undefined },
): Promise<void> {
  return change(async (draft) => {
    const { closed, kind, serial } = ordersFor(await houseIn(draft), lane);
    const setUp = { closed, kind, ...changed, serial: serial + 1 };
    await amendOrder(draft, lane, () => ({ setUp }));
  });
}

/** Tells a lane that its call for help has been seen. */
export function answerCall(lane: string): Promise<void> {
  return change((draft) => answer(draft, lane));
}

/** A sale or a move answers too, since it is what the party called for. */
async function answer(draft: Draft, lane: string): Promise<void> {
  const answered = logOf(await houseIn(draft), lane)?.called;
  if (answered !== undefined) await amendOrder(draft, lane, () => ({ answered }));
}

async function gamesOn(lane: string): Promise<LaneGame[]> {
  return (await readHouse()).find(({ login }) => login === lane)?.games ?? [];
}

/** A game that the lane has set up, and that has no ball, is the party's even if it is not yet marked so. */
function isOf({ key, record }: LaneGame, visit: string, stay: FiledStay): boolean {
  if (record.visit === visit || stay.games.some(({ game }) => game === key)) return true;
  const isUnclaimed = (record.visit ?? key) === key && record.game.steps.length === 0;
  return isUnclaimed && stay.until === undefined;
}

async function refuseUnlessFree(draft: Draft, lane: string): Promise<void> {
  const house = await houseIn(draft);
  if (ordersFor(house, lane).closed) refuseIf(phrase(str`${titleOf(lane)} is closed.`));
  if (stayOn(await unfiledIn(draft, house), lane)) {
    refuseIf(phrase(str`${titleOf(lane)} has a party. End its visit first.`));
  }
}

/** Changes a stay's terms, or ends it. Gives the name that its party had. */
async function amendStay(
  draft: Draft,
  visit: string,
  { key, lane, from, terms }: FiledStay,
  changed: Partial<Terms>,
  until?: number,
): Promise<string | undefined> {
  const { openings } = ordersFor(await houseIn(draft), lane);
  const name = openings.find((one) => one.key === key)?.name;
  const next = { ...terms, ...changed, serial: (terms?.serial ?? 0) + 1 };
  const state = until === undefined ? { name } : { until };
  await putOpening(draft, lane, { key, visit, from, terms: next, ...state });
  return name;
}

function putOpening(draft: Draft, lane: string, opening: Opening): Promise<void> {
  return amendOrder(draft, lane, ({ openings }) => ({
    openings: [...openings.filter(({ key }) => key !== opening.key), opening],
  }));
}
