import { FULL_GAME } from '../../bowling/line.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { savedAverage } from '../../league/history/summary.ts';
import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { problemsOf, rangeProblem } from '../../league/problems.ts';
import type { Roster } from '../../league/roster/roster.ts';
import { unbowledGames } from '../../league/seasons/cards.ts';
import { changeProblems } from '../../league/seasons/changes.ts';
import { isCarried, type Season } from '../../league/seasons/season.ts';
import { planProblems, seasonOf, type Plan } from '../../league/seasons/set-up.ts';
import { copiedSeason } from '../../league/seasons/setting-up/copy.ts';
import { earliestWithdrawal, withdrawn } from '../../league/seasons/withdrawal.ts';
import { change, read, refuseIf, type Draft, type Seen, type Stored } from '../db/index.ts';
import { historyIn } from '../history/index.ts';
import { holds, rosterIn } from '../roster/index.ts';
import { moveIns, replacedGames } from './move-in/records.ts';
import { listSeasons } from './season-list.ts';
import { copyFee, removeDues } from './dues.ts';
import {
  bankedGames,
  bowledCards,
  lineUps,
  rulings,
  seasonIn,
  seasons,
  setHandicaps,
  typedCards,
  whyClosed,
  type StoredSeason,
} from './seasons.ts';

/** Sets up a season, or with `seen` edits one. Rejects with a `Refusal` that names the fields. */
export function saveSeason(plan: Plan, seen?: Seen): Promise<Stored<Season>> {
  return change(async (draft) => {
    const before = seen && (await runningSeason(draft, seen));
    const roster = await rosterIn(draft);
    const others = (await listSeasons(draft)).filter(({ key }) => key !== seen?.key);
    refuseIf(planProblems(plan, others, roster));
    if (!before) return holdTeams(draft, await addSeason(draft, plan, roster));
    const season = seasonOf(plan, roster, before.season);
    refuseIf(changeProblems(before.records, season));
    return holdTeams(draft, draft.update(seasons, season));
  });
}

async function addSeason(draft: Draft, plan: Plan, roster: Roster): Promise<Stored<Season>> {
  if (plan.copyOf === undefined) return draft.add(seasons, seasonOf(plan, roster));
  const last = await seasonIn(draft, plan.copyOf);
  const added = draft.add(seasons, copiedSeason(plan, roster, last));
  await copyFee(draft, last.season.key, added.key);
  return added;
}

/** Replaces the entering averages. A `Refusal` names each player whose figure is impossible. */
export function saveEntering(
  seen: Seen,
  entering: Record<string, number>,
  rules: PinGame,
): Promise<unknown> {
  return change(async (draft) => {
    const { season } = await runningSeason(draft, seen);
    const most = perfectScore(rules);
    const checks = Object.entries(entering).map(([key, pins]) => [
      key,
      rangeProblem(pins, 0, most),
    ]);
    refuseIf(problemsOf(Object.fromEntries(checks) as Record<string, Wording | undefined>));
    return draft.update(seasons, { ...season, entering });
  });
}

/** Each of these players' average over their imported ten-frame games of one kind. */
export function importedAverages(keys: string[], kind: string): Promise<Map<string, number>> {
  return read(async (view) => {
    const averages = new Map<string, number>();
    const owners = keys.map((key) => `players/${key}` as const);
    const range = { kind, frames: FULL_GAME, imported: true } as const;
    const lists = await (await historyIn(view)).resultsOf(owners, range);
    for (const key of keys) {
      const average = savedAverage(lists.get(`players/${key}`) ?? [], kind);
      if (average !== undefined) averages.set(key, average);
    }
    return averages;
  });
}

/** Withdraws a team from a week on, or without a week brings it back. What it bowled stands. */
export function withdrawTeam(seen: Seen, key: string, from: number | undefined): Promise<unknown> {
  return change(async (draft) => {
    const { season, records } = await runningSeason(draft, seen);
    const earliest = earliestWithdrawal(records, key);
    if (from !== undefined && isCarried(season, from)) {
      refuseIf(phrase(str`Week ${from} came as totals when the league moved in, so it stands.`));
    }
    if (from !== undefined && from < earliest) {
      refuseIf(
        phrase(
          str`Its match in week ${earliest - 1} has scores, so it can only withdraw after that.`,
        ),
      );
    }
    return draft.update(seasons, withdrawn(season, key, from));
  });
}

/** Finishes a season, which frees its teams and keeps their names as they are, or reopens it. */
export function setFinished(seen: Seen, finished: boolean): Promise<unknown> {
  return change(async (draft) => {
    await draft.current(seasons, seen);
    const { season, records } = await seasonIn(draft, seen.key);
    const unbowled = finished ? unbowledGames(records) : undefined;
    return holdTeams(draft, draft.update(seasons, { ...season, finished, unbowled }));
  });
}

/** Deletes a season with its scores. Its games, bowled or typed, stay in the players' histories. */
export function deleteSeason(seen: Seen): Promise<void> {
  return change((draft) => removeSeason(draft, seen));
}

/** As `deleteSeason`, as part of a larger change. */
export async function removeSeason(draft: Draft, seen: Seen): Promise<void> {
  draft.remove(seasons, seen);
  for (const collection of [rulings, typedCards, bowledCards, lineUps, bankedGames, setHandicaps]) {
    await draft.removeAll(collection, `${seen.key}/`);
  }
  await draft.removeAll(replacedGames, `${seen.key}/`);
  await draft.set(moveIns, seen.key, undefined);
  await removeDues(draft, seen.key);
  await draft.set(holds, seen.key, undefined);
}

/** Puts a hold on a running season's teams, so that they cannot be deleted, or lifts it. */
export async function holdTeams(draft: Draft, season: Stored<Season>): Promise<Stored<Season>> {
  const teams = season.teams.map(({ key }) => key);
  // Not translated: it is stored, and is worded from this English when it is shown.
  const hold = { by: `the running season ${season.name}`, teams, fixesMembers: false };
  await draft.set(holds, season.key, season.finished ? undefined : hold);
  return season;
}

async function runningSeason(draft: Draft, seen: Seen): Promise<StoredSeason> {
  refuseIf(whyClosed(await draft.current(seasons, seen)));
  return seasonIn(draft, seen.key);
}
