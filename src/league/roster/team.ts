import * as v from 'valibot';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import {
  comparable,
  plainName,
  problemsOf,
  takenName,
  type Keyed,
  type Problems,
} from '../problems.ts';
import { spellingProblem } from './free-names.ts';
import { USUAL_HOUSE_RULES, widened, WIDEST_HOUSE_RULES, type HouseRules } from './house-rules.ts';

/** Best first. */
export const RANKS: readonly number[] = [1, 2, 3, 4, 5];

/** A team. `members` are players' keys, in bowling order. */
export type Team = v.InferOutput<typeof teamSchema>;

/** The stored shape. */
export const teamSchema = v.object({
  name: v.string(),
  rank: v.pipe(v.number(), v.integer()),
  members: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(WIDEST_HOUSE_RULES.teamPlayers)),
});

/** A typed team as it is stored. */
export function tidyTeam({ name, rank, members }: Team): Team {
  return { name: plainName(name), rank, members: [...members] };
}

/** What is wrong with a typed team, among the league's other teams and its players. */
export function teamProblems(
  { name, rank, members }: Team,
  others: readonly Team[],
  players: readonly { key: string }[],
  rules: HouseRules = USUAL_HOUSE_RULES,
): Problems<keyof Team> {
  return problemsOf({
    name:
      teamNameProblem(name, rules) ??
      takenName(name, others, (taken) => phrase(str`There is already a team called ${taken}.`)),
    rank: rankProblem(rank),
    members: membersProblem(members, players, rules),
  });
}

/** The rules for editing a stored team, which may keep its name and its size after they are narrowed. */
export function rulesForEditing(stored: Team, typed: Team, rules: HouseRules): HouseRules {
  return widened(rules, {
    teamPlayers: stored.members.length,
    freeNames: comparable(typed.name) === comparable(stored.name),
  });
}

/** What is wrong with a team's name in itself. */
export function teamNameProblem(
  typed: string,
  { freeNames }: HouseRules = USUAL_HOUSE_RULES,
): Wording | undefined {
  const name = plainName(typed);
  if (!name) return phrase('Enter a team name.');
  if (/^[\p{M}\p{Join_Control}]/u.test(name)) return phrase('A team name starts with a letter.');
  return spellingProblem(name, 'team', freeNames);
}

/** What is wrong with a rank. */
export function rankProblem(rank: number): Wording | undefined {
  return RANKS.includes(rank) ? undefined : phrase('A rank is a whole number from 1 (best) to 5.');
}

/** A team's players in bowling order. One whose record was set aside as damaged is left out. */
export function membersOf<Member extends { key: string }>(
  team: Team,
  players: readonly Member[],
): Member[] {
  return team.members.flatMap((key) => players.find((player) => player.key === key) ?? []);
}

/** The teams that a player is on. */
export function teamsOf<Found extends Team>(playerKey: string, teams: readonly Found[]): Found[] {
  return teams.filter((team) => team.members.includes(playerKey));
}

/** Whether these bowlers, in any order, are exactly the team. A guest has no key. */
export function isExactly(team: Team, playerKeys: readonly (string | undefined)[]): boolean {
  const { members } = team;
  return members.length === playerKeys.length && members.every((key) => playerKeys.includes(key));
}

/** What deleting players does to teams: those that go on without them, and those left empty. */
export function teamsWithout<Found extends Keyed<Team>>(
  playerKeys: readonly string[],
  teams: readonly Found[],
): { smaller: Found[]; emptied: Found[] } {
  const after = teams
    .filter((team) => team.members.some((key) => playerKeys.includes(key)))
    .map((team) => ({ ...team, members: team.members.filter((key) => !playerKeys.includes(key)) }));
  return {
    smaller: after.filter((team) => team.members.length > 0),
    emptied: after.filter((team) => team.members.length === 0),
  };
}

function membersProblem(
  members: readonly string[],
  players: readonly { key: string }[],
  { teamPlayers }: HouseRules,
): Wording | undefined {
  if (members.length === 0) return phrase('Pick at least one player.');
  if (new Set(members).size < members.length)
    return phrase('A player can take only one place in a team.');
  if (members.length > teamPlayers) {
    return phrase(str`A team has at most ${teamPlayers} players, not ${members.length}.`);
  }
  const allKnown = members.every((key) => players.some((player) => player.key === key));
  return allKnown ? undefined : phrase('One of these players is no longer in the league.');
}
