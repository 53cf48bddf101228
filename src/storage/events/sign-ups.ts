import { identify } from '../../league/events/files/identify.ts';
import {
  planSignUps,
  type League,
  type SignUpAnswers,
  type SignUpPlan,
} from '../../league/events/files/plan.ts';
import type { SignUp } from '../../league/events/files/sign-up.ts';
import { eventEntries } from '../../league/events/records.ts';
import { change, read } from '../db/index.ts';
import { players } from '../roster/index.ts';
import { averagesOf } from '../tournaments/index.ts';
import { nextKey } from './entries.ts';
import { eventIn, readEvent, refuseIfClosed } from './reading.ts';

/** What importing a sign-up sheet would do. It stores nothing. */
export async function previewSignUps(
  eventKey: string,
  signUps: readonly SignUp[],
  answers: SignUpAnswers = {},
): Promise<SignUpPlan> {
  const league = await leagueFor(eventKey, signUps, answers);
  return planSignUps(await readEvent(eventKey), signUps, league, answers);
}

/** Adds and corrects entries in one change, planned afresh against what is stored by then. */
export async function importSignUps(
  eventKey: string,
  signUps: readonly SignUp[],
  answers: SignUpAnswers = {},
): Promise<SignUpPlan> {
  const league = await leagueFor(eventKey, signUps, answers);
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKey);
    refuseIfClosed(progress.event);
    const plan = planSignUps(progress, signUps, league, answers);
    for (const entry of plan.changed) draft.update(eventEntries, entry);
    plan.added.forEach((entry, at) => draft.add(eventEntries, entry, nextKey(progress, at)));
    return plan;
  });
}

/** Averages may have to come from a centre's server, so only those that are needed are asked for. */
async function leagueFor(
  eventKey: string,
  signUps: readonly SignUp[],
  { matches }: SignUpAnswers,
): Promise<League> {
  const { event, entries } = await readEvent(eventKey);
  refuseIfClosed(event);
  const all = await read((view) => view.all(players));
  const lacking = [...identify(signUps, all, entries, matches)].flatMap(([signed, { player }]) =>
    player && signed.average === undefined ? player.key : [],
  );
  const isNeeded = event.rankedBy !== 'scratch' && lacking.length > 0;
  return {
    players: all,
    averages: isNeeded ? await averagesOf(lacking, event.kind.id) : new Map(),
  };
}
