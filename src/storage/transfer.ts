import { gameRows, rosterRows } from '../league/export-rows.ts';
import type { GameRow, RosterRow, ScoreRow } from '../league/files/rows.ts';
import { newGames, ownersOf } from '../league/import/new-games.ts';
import { planRoster, type PlannedTeam, type RosterPlan } from '../league/import/roster-plan.ts';
import { planScores, type ScoreChoices, type ScorePlan } from '../league/import/score-plan.ts';
import type { GameRecord } from '../league/game-record.ts';
import type { Team } from '../league/team.ts';
import { refuseIf } from './errors.ts';
import { games } from './game-collection.ts';
import { HistoryIndex } from './history-index.ts';
import { inSlices, stage, type WithProgress } from './progress.ts';
import { change, read, type View } from './records.ts';
import { players, rosterIn, teams } from './roster.ts';

// An import plans again under the lock, so a preview that has gone stale cannot add anything twice.

/** What importing scores would do. `games` holds only what the league does not have yet. */
export interface ScorePreview extends ScorePlan {
  /** Players' scores that are new, and those that the league has already. */
  newScores: number;
  knownScores: number;
  newTeamGames: number;
}

/** What `importRoster` would do. */
export function previewRoster(rows: readonly RosterRow[]): Promise<RosterPlan> {
  return read(async (view) => planRoster(rows, await rosterIn(view)));
}

/** Imports all the rows that have no problem, or if it is cut off none. Tells what it did. */
export function importRoster(
  rows: readonly RosterRow[],
  options?: WithProgress,
): Promise<RosterPlan> {
  return change(async (draft) => {
    const roster = await rosterIn(draft);
    const plan = planRoster(rows, roster);
    const added = plan.newPlayers.map((player) => draft.add(players, player));
    const keys = new Map([...roster.players, ...added].map(({ id, key }) => [id, key]));
    const teamOf = ({ name, rank, memberIds }: PlannedTeam): Team => {
      return { name, rank, members: memberIds.flatMap((id) => keys.get(id) ?? []) };
    };

    for (const team of plan.newTeams) draft.add(teams, teamOf(team));
    for (const team of plan.changedTeams) {
      const before = roster.teams.find(({ key }) => key === team.key);
      if (before) draft.update(teams, { ...before, ...teamOf(team) });
    }
    return plan;
  }, options);
}

/** What `importScores` would do. */
export function previewScores(
  rows: readonly ScoreRow[],
  choices: ScoreChoices,
): Promise<ScorePreview> {
  return read((view) => previewIn(view, rows, choices));
}

/** Imports all the new scores that have no problem, or if it is cut off none. Tells what it did. */
export function importScores(
  rows: readonly ScoreRow[],
  choices: ScoreChoices,
  options: WithProgress = {},
): Promise<ScorePreview> {
  return change(
    async (draft) => {
      const preview = await previewIn(draft, rows, choices);
      if (preview.needsKind)
        refuseIf({ kind: 'The file does not say which kind of game. Pick one.' });
      const add = (slice: GameRecord[]): void => slice.forEach((game) => draft.add(games, game));
      await inSlices(preview.games, add, stage(options, 0, 0.1));
      return preview;
    },
    stage(options, 0.1, 1),
  );
}

/** The league's players and teams, as rows for a file. */
export function exportRoster(): Promise<RosterRow[]> {
  return read(async (view) => rosterRows(await rosterIn(view)));
}

/** Every score in the records, as rows for a file. */
export function exportGames(): Promise<GameRow[]> {
  return read(async (view) => gameRows(await view.all(games), await rosterIn(view)));
}

async function previewIn(
  view: View,
  rows: readonly ScoreRow[],
  choices: ScoreChoices,
): Promise<ScorePreview> {
  const plan = planScores(rows, await rosterIn(view), choices);
  const index = await HistoryIndex.open(view);
  const fresh = newGames(plan.games, await index.resultsOf(ownersOf(plan.games)));
  const newScores = countScores(fresh);
  const knownScores = countScores(plan.games) - newScores;
  const newTeamGames = fresh.filter((game) => game.team).length;
  return { ...plan, games: fresh, newScores, knownScores, newTeamGames };
}

function countScores(records: readonly GameRecord[]): number {
  return records.flatMap((game) => game.lines).filter((line) => line.playerKey).length;
}
