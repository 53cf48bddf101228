import { phrase, str, translated } from '../../language/phrase.ts';
import { localTime } from '../../league/local-time.ts';
import { drawNext } from '../../league/tournaments/draw.ts';
import { isFinished } from '../../league/tournaments/progress.ts';
import {
  draws,
  entries,
  tournaments,
  withProgress,
  type StoredProgress,
} from '../../league/tournaments/records.ts';
import { newTournament, planProblems, type Plan } from '../../league/tournaments/set-up.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import type { BracketStrategy } from '../../league/tournaments/strategy.ts';
import {
  change,
  Refusal,
  refuseIf,
  StorageError,
  type Draft,
  type Envelope,
  type View,
} from '../db/index.ts';
import { holds, rosterIn } from '../roster/index.ts';
import { listTournaments, someTournaments } from './tournament-list.ts';

export { draws, entries, tournaments, type StoredProgress };

/** The collections that a tournament is made from, for `liveQuery`. */
export const TOURNAMENTS = [tournaments, draws, entries];

/** One tournament, from within a `read` or a `change`. Fails if it has been deleted. */
export async function tournamentIn(view: View, key: string): Promise<StoredProgress> {
  const tournament = await view.get(tournaments, key);
  if (!tournament) throw new StorageError('gone', phrase('This tournament has been deleted.'));
  return withProgress(view, tournament);
}

/** Sets up a tournament and draws its first round. Rejects with a `Refusal` that names the fields. */
export function createTournament(plan: Plan, now = new Date()): Promise<StoredProgress> {
  return change((draft) => addTournament(draft, plan, localTime(now).date));
}

/** As `createTournament`, as part of a larger change. */
export async function addTournament(
  draft: Draft,
  plan: Plan,
  date: string,
  key?: string,
): Promise<StoredProgress> {
  const roster = await rosterIn(draft);
  refuseIf(planProblems(plan, await listTournaments(draft), roster));
  const added = draft.add(tournaments, newTournament(plan, roster, date), key);
  return drawAndHold(draft, added.key, plan.strategy);
}

/** Deletes a running or a finished tournament, which frees its teams. */
export function deleteTournament(key: string): Promise<void> {
  return change((draft) => removeTournament(draft, key));
}

/** As `deleteTournament`, as part of a larger change. */
export async function removeTournament(draft: Draft, key: string): Promise<void> {
  await draft.set(tournaments, key, undefined);
  await draft.removeAll(draws, `${key}/`);
  await draft.removeAll(entries, `${key}/`);
  await draft.set(holds, key, undefined);
}

/** Closes a tournament that has its champion, or reopens one so that its final can be corrected. */
export function setStatus(key: string, status: 'closed' | 'reopened'): Promise<StoredProgress> {
  return change(async (draft) => {
    const { tournament, champion } = await tournamentIn(draft, key);
    if (champion === undefined)
      refuseIf(phrase(str`${tournamentName(tournament)} has no champion yet.`));
    if (tournament.status !== status) draft.update(tournaments, { ...tournament, status });
    return drawAndHold(draft, key, undefined);
  });
}

/** Ends every change to a tournament: makes the draw that is due, and holds or frees its teams. */
export async function drawAndHold(
  draft: Draft,
  key: string,
  strategy: BracketStrategy | undefined,
): Promise<StoredProgress> {
  let progress = await tournamentIn(draft, key);
  const { format } = progress.tournament;
  // More than one is due only when later scores have come from another machine.
  while (progress.due) {
    if (!strategy) throw missingPlugin(format.title);
    draft.add(draws, drawNext(progress, strategy), `${key}/${progress.due}`);
    progress = await tournamentIn(draft, key);
  }

  // A centre's server cannot tell whether a tournament is over, so a lane leaves the hold to the desk.
  if ((await draft.store.mayAdd?.(`${holds.name}/${key}`)) !== false) await hold(draft, progress);
  return progress;
}

/** For a centre's desk: holds or frees the teams of the tournaments that lanes have played in. */
export function syncHolds(): Promise<void> {
  return change(async (draft) => {
    const held = new Set((await draft.all(holds)).map(({ key }) => key));
    const keys = (await listTournaments(draft)).flatMap(({ key, status }) =>
      status !== 'closed' || held.has(key) ? key : [],
    );
    for (const progress of await someTournaments(draft, keys)) await hold(draft, progress);
    // Another desk's deletion may have been arriving when this one last placed a hold.
    const placed = await draft.all(holds);
    const holders = await draft.store.getMany(
      placed.map(({ key }) => `${tournaments.name}/${key}`),
    );
    for (const [at, one] of placed.entries()) {
      if ((holders[at] as Envelope | undefined)?.deleted) draft.remove(holds, one);
    }
  });
}

/** The refusal to go on without the plugin that a tournament was set up with. */
export function missingPlugin(title: string): Refusal {
  const plugin = translated(title);
  return new Refusal(
    phrase(str`This tournament needs the plugin “${plugin}”, which is not installed.`),
  );
}

async function hold(draft: Draft, progress: StoredProgress): Promise<void> {
  const { key, name, entrants, event } = progress.tournament;
  if (event) return;
  const held = Boolean(await draft.get(holds, key));
  if (held !== isFinished(progress)) return;
  const teams = entrants.flatMap(({ teamKey }) => teamKey ?? []);
  // Not translated: a hold is stored in English, and is worded when it is shown.
  const claim = { by: `the running tournament ${name}`, teams, fixesMembers: true };
  await draft.set(holds, key, held ? undefined : claim);
}
