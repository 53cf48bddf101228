import { phrase, type Wording } from '../../language/phrase.ts';
import { rosterRows } from '../../league/files/export-rows.ts';
import type { RosterRow, ScoreRow } from '../../league/files/rows.ts';
import type { Decisions, Reconciled } from '../../league/files/import/reconcile.ts';
import {
  planRoster,
  type PlannedTeam,
  type RosterPlan,
} from '../../league/files/import/roster-plan.ts';
import {
  planScores,
  type ScoreChoices,
  type ScorePlan,
} from '../../league/files/import/score-plan.ts';
import { TimeSlicer } from '../../league/files/time-slicer.ts';
import type { Team } from '../../league/roster/team.ts';
import { Registry } from '../../plugins/registry.ts';
import {
  change,
  type Draft,
  dryRun,
  read,
  refuseIf,
  stage,
  type WithProgress,
} from '../db/index.ts';
import { addGames, changeGames, compareGames, datesOf } from './import-games.ts';
import { logImport, type PastImport, type Step } from './import-log.ts';
import { players, rosterIn, teams } from '../roster/index.ts';

// An import plans again under the lock, so a preview that has gone stale cannot add anything twice.

/** `fileName` names the import in the list of past ones, and helps to find its earlier copies. */
export interface ImportOptions extends WithProgress {
  fileName?: string;
}

/** All that the administrator has said about a file of scores. */
export interface ImportChoices extends ScoreChoices, Decisions {
  /** Needed to update a tournament whose format is an outside plugin. */
  plugins?: Registry;
}

/** What importing scores would do. `games` holds only those that it adds or changes. */
export interface ScorePreview extends ScorePlan, Reconciled {
  /** A sentence for each season and tournament that a correction updates, or cannot update. */
  effects: Wording[];
}

/** What `importRoster` would do. `renames` are the ids whose names the file corrects. */
export function previewRoster(
  rows: readonly RosterRow[],
  renames?: readonly string[],
): Promise<RosterPlan> {
  return read(async (view) => planRoster(rows, await rosterIn(view), renames));
}

/** Imports every row that has no problem, all or nothing, and returns what it did. */
export function importRoster(
  rows: readonly RosterRow[],
  options: ImportOptions & { renames?: readonly string[] } = {},
): Promise<RosterPlan> {
  return change(async (draft) => {
    const roster = await rosterIn(draft);
    const plan = planRoster(rows, roster, options.renames);
    const added = plan.newPlayers.map((player) => draft.add(players, player));
    const steps = added.map(({ key }): Step => ({ did: 'add-player', key }));
    const keys = new Map([...roster.players, ...added].map(({ id, key }) => [id, key]));
    const teamOf = ({ name, rank, memberIds }: PlannedTeam): Team => {
      return { name, rank, members: memberIds.flatMap((id) => keys.get(id) ?? []) };
    };

    const current = new Map(roster.players.map((player) => [player.id, player]));
    for (const { id, memberNumber, awardGroup } of plan.updatedPlayers) {
      const before = current.get(id);
      if (!before) continue;
      const after = draft.update(players, { ...before, memberNumber, awardGroup });
      steps.push({ did: 'update-player', key: before.key, before, after });
      current.set(id, after);
    }
    for (const { inFile, corrected } of plan.otherNames) {
      const before = corrected && current.get(inFile.id);
      if (!before) continue;
      const { firstName, lastName } = inFile;
      const after = draft.update(players, { ...before, firstName, lastName });
      steps.push({ did: 'rename-player', key: before.key, before, after });
    }
    for (const team of plan.newTeams) {
      const after = draft.add(teams, teamOf(team));
      steps.push({ did: 'add-team', key: after.key, after });
    }
    for (const team of plan.changedTeams) {
      const before = roster.teams.find(({ key }) => key === team.key);
      if (!before) continue;
      const after = draft.update(teams, { ...before, ...teamOf(team) });
      steps.push({ did: 'change-team', key: before.key, before, after });
    }
    await logImport(draft, { fileName: options.fileName, counts: rosterCounts(plan) }, steps);
    return plan;
  }, options);
}

/** How many of each thing a roster's import stores. */
export function rosterCounts(plan: RosterPlan): PastImport['counts'] {
  return {
    player: plan.newPlayers.length,
    team: plan.newTeams.length + plan.changedTeams.length,
    correction: plan.otherNames.filter(({ corrected }) => corrected).length,
    ...(plan.updatedPlayers.length > 0 && { update: plan.updatedPlayers.length }),
  };
}

/** What `importScores` would do. It refuses a correction that the import would refuse. */
export function previewScores(
  rows: readonly ScoreRow[],
  choices: ImportChoices,
  options: ImportOptions = {},
): Promise<ScorePreview> {
  return dryRun(async (draft) => (await prepare(draft, rows, choices, options)).preview);
}

/**
 * Imports every score that has no problem, all or nothing, and returns what it did. It refuses
 * while a question of its preview is unanswered.
 */
export function importScores(
  rows: readonly ScoreRow[],
  choices: ImportChoices,
  options: ImportOptions = {},
): Promise<ScorePreview> {
  return change(
    async (draft) => {
      const { preview, steps, dates } = await prepare(draft, rows, choices, {
        ...options,
        ...stage(options, 0, 0.05),
      });
      if (preview.needsKind)
        refuseIf({ kind: phrase('The file does not say which kind of game. Pick one.') });
      if (preview.needsAnswers)
        refuseIf(
          phrase('The file differs from scores that the league has. Say which it corrects.'),
        );
      const added = await addGames(draft, preview, stage(options, 0.05, 0.1));
      const about = { fileName: options.fileName, counts: scoreCounts(preview), dates };
      await logImport(draft, about, [...steps, ...added]);
      return preview;
    },
    stage(options, 0.1, 1),
  );
}

/** How many of each thing an import of scores stores. */
export function scoreCounts(preview: ScorePreview): PastImport['counts'] {
  const counts = {
    score: preview.newScores,
    'team game': preview.newTeamGames,
    correction: preview.correctedScores,
    removal: preview.removedScores,
  };
  // An import may only regroup scores, or correct the line of a player who has been deleted.
  const changed = preview.games.length + preview.corrections.length;
  return Object.values(counts).some(Boolean) ? counts : { correction: changed };
}

/** The league's players and teams, as rows for a file. */
export function exportRoster(): Promise<RosterRow[]> {
  return read(async (view) => rosterRows(await rosterIn(view)));
}

/**
 * Plans an import. Changes to stored games are drafted too, which is how their effects are found.
 */
async function prepare(
  draft: Draft,
  rows: readonly ScoreRow[],
  choices: ImportChoices,
  { fileName, onProgress }: ImportOptions,
): Promise<{ preview: ScorePreview; steps: Step[]; dates: PastImport['dates'] }> {
  const roster = await rosterIn(draft);
  const slicer = new TimeSlicer(onProgress);
  const plan = await planScores(rows, roster, choices, slicer.stage(0, 0.6));
  const compared = await compareGames(
    draft,
    plan.games,
    roster,
    choices,
    fileName,
    slicer.stage(0.6, 1),
  );
  const plugins = choices.plugins ?? new Registry().add('pins', ...choices.kinds);
  const { steps, effects } = await changeGames(draft, compared, plugins);
  const written = compared.changes.flatMap(({ after }) => after ?? []);
  const preview = { ...plan, ...compared, games: written, effects };
  return { preview, steps, dates: datesOf(plan.games) };
}
