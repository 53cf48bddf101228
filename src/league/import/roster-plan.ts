import { fullName } from '../../bowling/game.ts';
import type { Problem, RosterRow } from '../files/rows.ts';
import { whyNotChangeMembers } from '../hold.ts';
import { playerProblems, tidyPlayer, type Player } from '../player.ts';
import { comparable } from '../problems.ts';
import type { Roster } from '../roster.ts';
import { TEAM_PLACES } from '../team-total.ts';
import { rankProblem, teamNameProblem, tidyTeam } from '../team.ts';

const MIDDLE_RANK = 3;

/** A team as the import would leave it. With a key, it is one that the league already has. */
export interface PlannedTeam {
  key?: string;
  name: string;
  rank: number;
  /** Players' ids, since the new ones have no keys yet. */
  memberIds: string[];
}

/** What importing a roster would do. Nobody is ever renamed, deleted or taken off a team. */
export interface RosterPlan {
  newPlayers: Player[];
  /** How many of the file's players the league already has. */
  knownPlayers: number;
  newTeams: PlannedTeam[];
  /** Teams that gain players or get another rank. */
  changedTeams: PlannedTeam[];
  /** What is left out. */
  problems: Problem[];
  /** What is imported, but may surprise. */
  notices: Problem[];
}

/** Works out what a roster's rows add to the league. */
export function planRoster(rows: readonly RosterRow[], roster: Roster): RosterPlan {
  const planner = new RosterPlanner(roster);
  rows.forEach((row, index) => planner.take(row, row.line ?? index + 2));
  return planner.finish();
}

class RosterPlanner {
  private readonly plan: RosterPlan = {
    newPlayers: [],
    knownPlayers: 0,
    newTeams: [],
    changedTeams: [],
    problems: [],
    notices: [],
  };
  private readonly players: Map<string, Player>;
  private readonly seenIds = new Set<string>();
  private readonly teams = new Map<string, PlannedTeam>();
  private readonly fixed = new Map<PlannedTeam, string | undefined>();
  private readonly changed = new Set<PlannedTeam>();
  /** The new teams that no row has given a rank, each with its first line. */
  private readonly unranked = new Map<PlannedTeam, number>();

  constructor({ players, teams, holds }: Roster) {
    this.players = new Map(players.map((player) => [player.id, player]));
    const ids = new Map(players.map((player) => [player.key, player.id]));
    for (const team of teams) {
      const memberIds = team.members.flatMap((key) => ids.get(key) ?? []);
      const planned = { key: team.key, name: team.name, rank: team.rank, memberIds };
      this.teams.set(comparable(team.name), planned);
      this.fixed.set(planned, whyNotChangeMembers(team, holds));
    }
  }

  take(row: RosterRow, line: number): void {
    const player = tidyPlayer(row);
    const message = this.takePlayer(player) ?? this.takeTeam(row, player, line);
    if (message) this.plan.problems.push({ line, message });
  }

  finish(): RosterPlan {
    for (const [{ name }, line] of this.unranked) {
      this.plan.notices.push({ line, message: `${name} has no rank, so it gets ${MIDDLE_RANK}.` });
    }
    return { ...this.plan, changedTeams: [...this.changed].filter((team) => team.key) };
  }

  private takePlayer(player: Player): string | undefined {
    const holder = this.players.get(player.id);
    const isHolder = holder && comparable(fullName(holder)) === comparable(fullName(player));
    if (!isHolder) {
      const problems = Object.values(playerProblems(player, holder ? [holder] : []));
      if (problems.length > 0) return problems.join(' ');
      this.players.set(player.id, player);
      this.plan.newPlayers.push(player);
    } else if (!this.seenIds.has(player.id)) this.plan.knownPlayers++;
    this.seenIds.add(player.id);
    return undefined;
  }

  private takeTeam(
    { team: name, rank }: RosterRow,
    player: Player,
    line: number,
  ): string | undefined {
    if (!name) return undefined;
    const known = this.teams.get(comparable(name));
    const joins = !known?.memberIds.includes(player.id);
    const why =
      teamNameProblem(name) ??
      (rank === undefined ? undefined : rankProblem(rank)) ??
      (known && joins ? this.whyNotJoin(known) : undefined);
    if (why) return `${why} ${fullName(player)} is imported without that team.`;

    const team = known ?? this.newTeam(name, line);
    if (joins) team.memberIds.push(player.id);
    if (joins || (rank ?? team.rank) !== team.rank) this.changed.add(team);
    if (rank !== undefined) this.unranked.delete(team);
    team.rank = rank ?? team.rank;
    return undefined;
  }

  private whyNotJoin(team: PlannedTeam): string | undefined {
    const full = team.memberIds.length >= TEAM_PLACES;
    return full ? `${team.name} already has ${TEAM_PLACES} players.` : this.fixed.get(team);
  }

  private newTeam(typed: string, line: number): PlannedTeam {
    const { name, rank } = tidyTeam({ name: typed, rank: MIDDLE_RANK, members: [] });
    const team = { name, rank, memberIds: [] };
    this.teams.set(comparable(name), team);
    this.unranked.set(team, line);
    this.plan.newTeams.push(team);
    return team;
  }
}
