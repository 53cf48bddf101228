import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import { comparable } from '../../problems.ts';
import { needsFreeNames } from '../../roster/free-names.ts';
import { whyNotChangeMembers } from '../../roster/hold.ts';
import {
  unmetNeeds,
  USUAL_HOUSE_RULES,
  WIDEST_HOUSE_RULES,
  type HouseRules,
  type Needs,
} from '../../roster/house-rules.ts';
import { tidyPlayer } from '../../roster/player.ts';
import type { Roster } from '../../roster/roster.ts';
import { rankProblem, teamNameProblem, tidyTeam } from '../../roster/team.ts';
import type { LinedRow, Problem, RosterRow } from '../rows.ts';
import { numberInName } from '../scores/game-details.ts';
import { withIds } from './roster-ids.ts';
import { PlayersPlanner, type PlayersPlan } from './roster-players.ts';

const MIDDLE_RANK = 3;

/** A team as the import would leave it. With a key, it is one that the league already has. */
export interface PlannedTeam {
  key?: string;
  name: string;
  rank: number;
  /** Players' ids, since the new ones have no keys yet. */
  memberIds: string[];
}

interface TeamsPlan {
  newTeams: PlannedTeam[];
  /** Teams that gain players or get another rank. */
  changedTeams: PlannedTeam[];
  /** What is left out. */
  problems: Problem[];
  /** What is imported, but may surprise. */
  notices: Problem[];
}

/** What importing a roster would do. Nobody is deleted, taken off a team or renamed unasked. */
export interface RosterPlan extends PlayersPlan, TeamsPlan {
  /** The wider house rules under which less would be left out, if there are any. */
  needs?: Needs;
}

/** Works out what a roster's rows add to the league. `renames` are ids whose names it corrects. */
export function planRoster(
  rows: readonly RosterRow[],
  roster: Roster,
  renames: readonly string[] = [],
): RosterPlan {
  const { houseRules = USUAL_HOUSE_RULES } = roster;
  const lined = rows.map((row, index) => ({ ...row, line: row.line ?? index + 2 }));
  const { rows: identified, problems, notices } = withIds(lined, roster);
  const players = new PlayersPlanner(roster.players, renames);
  const teams = new TeamsPlanner(roster, houseRules);
  // The same teams under the widest rules show what the file needs.
  const wider = new TeamsPlanner(roster, WIDEST_HOUSE_RULES);
  for (const row of identified) {
    const player = tidyPlayer(row);
    const message = players.take(player, row.line);
    if (message) problems.push({ line: row.line, message });
    else for (const planner of [teams, wider]) planner.take({ ...row, ...player });
  }
  const ofTeams = teams.finish();
  const needs = unmetNeeds(houseRules, wider.needs());
  return {
    ...players.finish(),
    ...ofTeams,
    problems: [...problems, ...ofTeams.problems].sort(byLine),
    notices: [...notices, ...players.notices, ...ofTeams.notices].sort(byLine),
    ...(needs && { needs }),
  };
}

/** Takes a roster's places on teams one row at a time, under some house rules. */
class TeamsPlanner {
  private readonly newTeams: PlannedTeam[] = [];
  private readonly problems: Problem[] = [];
  private readonly teams = new Map<string, PlannedTeam>();
  /** The league's teams with names such as Team 7, which a file in French calls Équipe 7. */
  private readonly numbered = new Map<number | undefined, PlannedTeam>();
  private readonly fixed = new Map<PlannedTeam, Wording | undefined>();
  /** The ranks of the league's teams before the import. */
  private readonly ranks = new Map<PlannedTeam, number>();
  /** The new teams that no row has given a rank, each with its first line. */
  private readonly unranked = new Map<PlannedTeam, number>();
  /** Each team's players in the order of the file's rows. */
  private readonly listed = new Map<PlannedTeam, string[]>();
  private readonly grown = new Set<PlannedTeam>();

  constructor(
    { players, teams, holds }: Roster,
    private readonly rules: HouseRules,
  ) {
    const ids = new Map(players.map((player) => [player.key, player.id]));
    for (const team of teams) {
      const memberIds = team.members.flatMap((key) => ids.get(key) ?? []);
      const planned = { key: team.key, name: team.name, rank: team.rank, memberIds };
      this.teams.set(comparable(team.name), planned);
      const number = numberInName(team.name);
      if (number !== undefined) this.numbered.set(number, planned);
      this.ranks.set(planned, team.rank);
      this.fixed.set(planned, whyNotChangeMembers(team, holds));
    }
  }

  take(row: LinedRow): void {
    const { id, team: name, rank, line } = row;
    if (!name) return;
    const known = this.teams.get(comparable(name)) ?? this.numbered.get(numberInName(name));
    const joins = !known?.memberIds.includes(id);
    const why =
      (known ? undefined : teamNameProblem(name, this.rules)) ??
      (rank === undefined ? undefined : rankProblem(rank)) ??
      (known && joins ? this.whyNotJoin(known) : undefined);
    if (why) {
      const message = joined([why, phrase(str`${fullName(row)} is imported without that team.`)]);
      this.problems.push({ line, message });
      return;
    }

    const team = known ?? this.newTeam(name, line);
    append(this.listed, team, id);
    if (joins) {
      team.memberIds.push(id);
      this.grown.add(team);
    }
    if (rank !== undefined) this.unranked.delete(team);
    team.rank = rank ?? team.rank;
  }

  finish(): TeamsPlan {
    // A player whose row was refused the first time takes their own place in the bowling order.
    for (const team of this.grown) {
      const listed = [...new Set(this.listed.get(team))];
      if (listed.length === team.memberIds.length) team.memberIds = listed;
    }
    return {
      newTeams: this.newTeams,
      changedTeams: [...this.ranks].flatMap(([team, rank]) =>
        this.grown.has(team) || team.rank !== rank ? team : [],
      ),
      problems: this.problems,
      notices: this.rankNotices(),
    };
  }

  /** What the teams that were taken ask of the house rules. */
  needs(): Needs {
    const sizes = new Set([...this.grown].map(({ memberIds }) => memberIds.length));
    return {
      teamPlayers: Math.max(0, ...sizes),
      freeNames: this.newTeams.some(({ name }) => needsFreeNames(name)),
    };
  }

  /** A file with no ranks at all gets one notice, and not one for each team. */
  private rankNotices(): Problem[] {
    const notices = [...this.unranked].map(([{ name }, line]) => ({
      line,
      message: phrase(str`${name} has no rank, so it gets ${MIDDLE_RANK}.`),
    }));
    const [first, second] = notices;
    if (!first || !second || notices.length < this.newTeams.length) return notices;
    const message = phrase(
      str`No new team has a rank, so each gets ${MIDDLE_RANK}. Only tournaments use it.`,
    );
    return [{ line: first.line, message }];
  }

  private whyNotJoin(team: PlannedTeam): Wording | undefined {
    const { length } = team.memberIds;
    const isFull = length >= this.rules.teamPlayers;
    return isFull ? phrase(str`${team.name} already has ${length} players.`) : this.fixed.get(team);
  }

  private newTeam(typed: string, line: number): PlannedTeam {
    const { name, rank } = tidyTeam({ name: typed, rank: MIDDLE_RANK, members: [] });
    const team = { name, rank, memberIds: [] };
    this.teams.set(comparable(name), team);
    this.unranked.set(team, line);
    this.newTeams.push(team);
    return team;
  }
}

function byLine(a: Problem, b: Problem): number {
  return a.line - b.line;
}
