import { fullName } from '../../bowling/game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { holderOf, whyNotChangeMembers } from '../../league/roster/hold.ts';
import { contentOf } from '../../league/files/import/game-changes.ts';
import type { Owner } from '../../league/history/results.ts';
import { hasSameDetails } from '../../league/roster/player.ts';
import { isExactly, teamsOf, type Team } from '../../league/roster/team.ts';
import type { Registry } from '../../plugins/registry.ts';
import {
  change,
  decode,
  type Draft,
  dryRun,
  StorageError,
  type Stored,
  type WithProgress,
} from '../db/index.ts';
import { games, readGameKeys } from '../games/index.ts';
import { findGames, historyIn } from '../history/index.ts';
import { whyNotCorrected } from '../finished-games/index.ts';
import { correctScores } from './import-games.ts';
import {
  imports,
  importsIn,
  keepSteps,
  only,
  stepsOf,
  type Step,
  type StepOf,
} from './import-log.ts';
import { holds, players, teams } from '../roster/index.ts';
import { correctEntries, tournamentUses } from '../tournaments/index.ts';

/** Something that an undo cannot take back. A game has a date, and its bowlers for a name. */
export interface KeptRecord {
  name: Wording;
  date?: string;
  why: Wording;
}

/** What undoing an import does. */
export interface UndoReport {
  /** How many of each thing go, and how many are put back as they were. */
  removed: Record<'score' | 'team game' | 'player' | 'team', number>;
  restored: Record<'game' | 'score' | 'name' | 'player' | 'team', number>;
  left: KeptRecord[];
  /** A sentence for each season and tournament that is updated, or that cannot be. */
  effects: Wording[];
}

/** What `undoImport` would do. */
export function previewUndo(key: string, plugins: Registry): Promise<UndoReport> {
  return dryRun((draft) => new Undo(draft, key, plugins).run());
}

/** Undoes an import in one change. Whatever is still in use stays, and can be undone later. */
export function undoImport(
  key: string,
  plugins: Registry,
  options?: WithProgress,
): Promise<UndoReport> {
  return change((draft) => new Undo(draft, key, plugins).run(), options);
}

type GameStep = StepOf<'add-game' | 'change-game'>;

const CHANGED = phrase('Changed since this import.');

class Undo {
  private readonly kept: Step[] = [];
  private readonly report: UndoReport = {
    removed: { score: 0, 'team game': 0, player: 0, team: 0 },
    restored: { game: 0, score: 0, name: 0, player: 0, team: 0 },
    left: [],
    effects: [],
  };

  constructor(
    private readonly draft: Draft,
    private readonly key: string,
    private readonly plugins: Registry,
  ) {}

  async run(): Promise<UndoReport> {
    const past = await this.draft.get(imports, this.key);
    if (!past) throw new StorageError('gone', phrase('This import has been undone already.'));
    const steps = await stepsOf(this.draft, this.key);
    await this.games(only(steps, 'add-game', 'change-game'));
    await this.corrections(only(steps, 'correct'));
    // Teams go before players, since a player who is still on a team stays.
    await this.teams(only(steps, 'add-team', 'change-team'));
    await this.names(only(steps, 'rename-player'));
    await this.details(only(steps, 'update-player'));
    await this.players(only(steps, 'add-player'));
    await keepSteps(this.draft, past, this.kept);
    return this.report;
  }

  private async games(steps: GameStep[]): Promise<void> {
    if (steps.length === 0) return;
    const { draft, report } = this;
    const current = byKey(await findGames(draft, keysOf(steps)));
    const reasons = await this.whyGamesStay(steps, current);
    const restored: Stored<GameRecord>[] = [];
    for (const step of steps) {
      const [game, why] = [current.get(step.key), reasons.get(step)];
      const before = step.did === 'change-game' && decode(games, step.key, step.before).record;
      const isDeletedSince = !game && step.did === 'change-game' && step.after !== undefined;
      if (why) this.leaveGame(step, game, why);
      else if (before && !isDeletedSince) {
        restored.push(
          game
            ? draft.update(games, { ...before, version: game.version })
            : draft.add(games, before, step.key),
        );
      } else if (game && step.did === 'add-game') {
        draft.remove(games, game);
        report.removed.score += game.lines.filter(({ playerKey }) => playerKey).length;
        // Not translated: a key.
        if (game.team) report.removed['team game']++;
      }
    }
    report.restored.game = restored.length;
    report.effects.push(...(await correctEntries(draft, restored, this.plugins)));
  }

  private async whyGamesStay(
    steps: GameStep[],
    current: ReadonlyMap<string, GameRecord>,
  ): Promise<Map<Step, Wording>> {
    const needed = new Map<string | undefined, Wording>();
    for (const { entry, where } of await tournamentUses(this.draft, new Set(current.keys()))) {
      needed.set(entry.gameKey, phrase(str`Counts in ${where}.`));
    }
    const later = await this.laterImports();
    const reasons = new Map<Step, Wording>();
    for (const step of steps) {
      const game = current.get(step.key);
      let why = later.get(step.key);
      if (step.did === 'add-game') why ??= needed.get(step.key);
      else if (game && contentOf(game) !== step.after) why ??= CHANGED;
      if (why) reasons.set(step, why);
    }
    // Putting back only some of the games that scores moved between would count a score twice.
    const nights = new Set(steps.filter((step) => reasons.has(step)).map((s) => s.regroupedOn));
    for (const step of steps) {
      if (!step.regroupedOn || !nights.has(step.regroupedOn) || reasons.has(step)) continue;
      reasons.set(step, phrase('Shares scores with another game of that night, which stays.'));
    }
    return reasons;
  }

  /** For each game that a later import changed, why it stays. */
  private async laterImports(): Promise<Map<string, Wording>> {
    const { draft } = this;
    const reasons = new Map<string, Wording>();
    for (const { key, fileName, changedGames } of await importsIn(draft)) {
      if (key === this.key) break;
      if (!changedGames) continue;
      for (const step of only(await stepsOf(draft, key), 'change-game')) {
        if (reasons.has(step.key)) continue;
        reasons.set(
          step.key,
          phrase(str`Changed by a later import of ${fileName}. Undo that one first.`),
        );
      }
    }
    return reasons;
  }

  private async corrections(steps: StepOf<'correct'>[]): Promise<void> {
    const { draft, report } = this;
    const current = byKey(await findGames(draft, keysOf(steps)));
    const reversed = [];
    for (const step of steps) {
      const { key: gameKey, playerKey, from, to } = step;
      const game = current.get(gameKey);
      const total = game?.lines.find((line) => line.playerKey === playerKey)?.total;
      if (!game || total === from) continue;
      const why = total === to ? await whyNotCorrected(draft, game) : CHANGED;
      if (why) this.leaveGame(step, game, why);
      else reversed.push({ gameKey, playerKey, from: to, to: from });
    }
    report.restored.score = reversed.length;
    report.effects.push(...(await correctScores(draft, reversed, this.plugins)));
  }

  private async teams(steps: StepOf<'add-team' | 'change-team'>[]): Promise<void> {
    if (steps.length === 0) return;
    const { draft, report } = this;
    const [current, allHolds] = [byKey(await draft.all(teams)), await draft.all(holds)];
    const living = byKey(await draft.all(players));
    const haveBowled = await this.whoHasBowled('teams', keysOf(steps));
    for (const step of steps) {
      const team = current.get(step.key);
      if (!team) continue;
      const hold = allHolds.find((one) => one.teams.includes(team.key));
      const joined = team.members.some((key) => !step.after.members.includes(key));
      let why: Wording | undefined = joined
        ? phrase('Has gained a player since this import.')
        : undefined;
      if (step.did === 'add-team') {
        if (haveBowled.has(team.key)) why = phrase('Has games in the records.');
        if (hold) why = phrase(str`Is in ${holderOf(hold)}.`);
        if (!why) draft.remove(teams, team);
        if (!why) report.removed.team++;
      } else {
        const members = step.before.members.filter((key) => living.has(key));
        const before: Stored<Team> = { ...team, rank: step.before.rank, members };
        if (team.rank !== step.after.rank || members.length === 0) why = CHANGED;
        if (!isExactly(team, members)) why = whyNotChangeMembers(team, allHolds) ?? why;
        if (!why) draft.update(teams, before);
        if (!why) report.restored.team++;
      }
      if (why) this.leave(step, { name: team.name, why });
    }
  }

  private async names(steps: StepOf<'rename-player'>[]): Promise<void> {
    const current = byKey(await this.draft.some(players, keysOf(steps)));
    for (const step of steps) {
      const player = current.get(step.key);
      if (player && fullName(player) === fullName(step.after)) {
        this.draft.update(players, { ...player, ...step.before });
        this.report.restored.name++;
      } else if (player) this.leave(step, { name: fullName(player), why: CHANGED });
    }
  }

  private async details(steps: StepOf<'update-player'>[]): Promise<void> {
    const current = byKey(await this.draft.some(players, keysOf(steps)));
    for (const step of steps) {
      const player = current.get(step.key);
      if (player && hasSameDetails(player, step.after)) {
        const { memberNumber, awardGroup } = step.before;
        this.draft.update(players, { ...player, memberNumber, awardGroup });
        this.report.restored.player++;
      } else if (player) this.leave(step, { name: fullName(player), why: CHANGED });
    }
  }

  private async players(steps: StepOf<'add-player'>[]): Promise<void> {
    if (steps.length === 0) return;
    const { draft } = this;
    const [current, allTeams] = [byKey(await draft.all(players)), await draft.all(teams)];
    const haveBowled = await this.whoHasBowled('players', keysOf(steps));
    for (const step of steps) {
      const player = current.get(step.key);
      if (!player) continue;
      const [team] = teamsOf(player.key, allTeams);
      const why = haveBowled.has(player.key)
        ? phrase('Has games in the records.')
        : team && phrase(str`Is on ${team.name}, which stays.`);
      if (why) this.leave(step, { name: fullName(player), why });
      else {
        draft.remove(players, player);
        this.report.removed.player++;
      }
    }
  }

  /** Those of some players or teams who have a result, or a game in play. */
  private async whoHasBowled(who: 'players' | 'teams', keys: string[]): Promise<Set<string>> {
    const owner = (key: string): Owner => `${who}/${key}`;
    const totals = await (await historyIn(this.draft)).summaryOf(keys.map(owner));
    const inPlay = (await this.draft.some(games, (await readGameKeys()).open)).flatMap(
      ({ team, game }) => [team?.key, ...(game?.bowlers ?? []).map(({ playerKey }) => playerKey)],
    );
    return new Set(keys.filter((key) => totals.get(owner(key))?.length || inPlay.includes(key)));
  }

  private leaveGame(step: Step, game: GameRecord | undefined, why: Wording): void {
    const name = game?.team?.name ?? game?.lines.map(fullName).join(', ');
    this.leave(step, { name: name ?? phrase('A game that was removed'), date: game?.date, why });
  }

  private leave(step: Step, left: KeptRecord): void {
    this.kept.push(step);
    this.report.left.push(left);
  }
}

function keysOf(steps: readonly Step[]): string[] {
  return steps.map(({ key }) => key);
}

function byKey<Data extends { key: string }>(records: readonly Data[]): Map<string, Data> {
  return new Map(records.map((record) => [record.key, record]));
}
