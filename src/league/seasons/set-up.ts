import { tidyName } from '../../bowling/guest-name.ts';
import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { englishTitle } from '../../language/plugin-names.ts';
import { problemsOf, rangeProblem, takenName, type Problems } from '../problems.ts';
import type { HouseRules } from '../roster/house-rules.ts';
import type { Roster } from '../roster/roster.ts';
import { membersOf } from '../roster/team.ts';
import { isDate, isLeagueNight } from './calendar.ts';
import { readLanes } from './lanes.ts';
import { roundsFor } from './scheduling/rounds.ts';
import { partsOf } from './scoring/parts.ts';
import { personOf, type Season, type SeasonRules, type SeasonTeam } from './season.ts';

/** The sizes that a season may have. */
export const LIMITS = {
  fewestTeams: 3,
  teams: 64,
  weeks: 52,
  places: 6,
  games: 6,
  parts: 4,
  name: 40,
};

type Members = Pick<Roster, 'teams' | 'players'>;
type Chosen = 'name' | 'places' | 'games' | 'start' | 'time' | 'weeks';

/** A season's form. `lanes` is as typed, and `teams` are keys. */
export interface Plan extends Pick<Season, Chosen | 'holidays' | 'positionRounds' | 'rules'> {
  kind: PinGame;
  lanes: string;
  /** In the order of their numbers. */
  teams: string[];
  partsEndAfter?: number[];
  rollOff?: boolean;
  /** The key of the season that a new one is a copy of. */
  copyOf?: string;
}

/** A field of the form. */
export type PlanField = Exclude<keyof Plan, 'rules' | 'copyOf'> | keyof SeasonRules;

/** What is wrong with a plan, among the league's other seasons and its teams. */
export function planProblems(
  plan: Plan,
  others: readonly { name: string }[],
  roster: Pick<Roster, 'teams'>,
): Problems<PlanField> {
  const { start, weeks } = plan;
  const stray = plan.holidays.find((date) => !isDate(date) || !isLeagueNight(start, date));
  const problems = problemsOf({
    name: nameProblem(plan.name, others),
    teams: teamsProblem(plan.teams, roster),
    lanes: lanesProblem(plan),
    places: rangeProblem(plan.places, 1, LIMITS.places),
    games: rangeProblem(plan.games, 1, LIMITS.games),
    start: isDate(start) ? undefined : phrase('Enter the date of the first night.'),
    time: /^([01]\d|2[0-3]):[0-5]\d$/.test(plan.time)
      ? undefined
      : phrase('Enter a time such as 19:00.'),
    weeks: rangeProblem(weeks, 1, LIMITS.weeks),
    holidays: stray && phrase(str`${stray} is not one of this season’s nights.`),
    positionRounds: plan.positionRounds.some((week) => rangeProblem(week, 2, weeks))
      ? phrase('A position round is one of the season’s weeks, from the second on.')
      : undefined,
    partsEndAfter: partsProblem(plan),
    rollOff: rollOffProblem(plan),
  });
  return { ...problems, ...ruleProblems(plan) };
}

/** What is wrong with a plan's rules alone. */
export function ruleProblems({ rules, kind }: Plan): Problems<keyof SeasonRules> {
  const perfect = perfectScore(kind);
  const mostHandicap = perfect * (rules.teamHandicap ? LIMITS.places : 1);
  return problemsOf({
    gamePoints: pointsProblem(rules.gamePoints, 100),
    totalPoints: pointsProblem(rules.totalPoints, 100),
    byePoints: pointsProblem(rules.byePoints, 500),
    bowlerGamePoints: pointsProblem(rules.bowlerGamePoints, 100),
    bowlerTotalPoints: pointsProblem(rules.bowlerTotalPoints, 100),
    oppositeBlindLess: rangeProblem(rules.oppositeBlindLess ?? 0, 0, perfect),
    earnLess: rangeProblem(rules.earnLess ?? 0, 0, perfect),
    base: rangeProblem(rules.base, 0, perfect),
    percent: rangeProblem(rules.percent, 0, 100),
    mostHandicap: rangeProblem(rules.mostHandicap ?? 0, 0, mostHandicap),
    enteringGames: rangeProblem(rules.enteringGames, 0, LIMITS.weeks * LIMITS.games),
    absentLess: rangeProblem(rules.absentLess, 0, perfect),
    absentPercent: rangeProblem(rules.absentPercent ?? 0, 0, 100),
    vacantScore: rangeProblem(rules.vacantScore, 0, perfect),
    substitutes: rangeProblem(rules.substitutes, 0, LIMITS.places),
  });
}

/** Why the house rules would keep a line-up of this size off a lane, if they would. */
export function houseProblem({ places }: Plan, { laneBowlers }: HouseRules): Wording | undefined {
  if (places <= laneBowlers) return undefined;
  return phrase(
    str`A line-up of ${places} needs a wider house rule. Allow it here, or choose fewer bowlers.`,
  );
}

/** What is wrong with a plan's parts: each needs a week of its own. */
export function partsProblem({ weeks, partsEndAfter = [], rollOff }: Plan): Wording | undefined {
  if (partsEndAfter.length === 0 || rangeProblem(weeks, 1, LIMITS.weeks)) return undefined;
  if (partsEndAfter.length >= LIMITS.parts)
    return phrase(str`A season has ${LIMITS.parts} parts at most.`);
  const parts = partsOf({ weeks, partsEndAfter, rollOff: rollOff || undefined });
  const empty = parts.find(({ first, last }) => !Number.isInteger(last) || last < first);
  return (
    empty &&
    phrase(str`The ${empty.lowerName} has no weeks. End the part before it sooner, or add weeks.`)
  );
}

/**
 * The season that a sound plan makes, or that it makes of an earlier one, which keeps all that a
 * plan does not speak of. Its schedule is by team number, and stays while it fits.
 */
export function seasonOf<Edited extends Season>(
  plan: Plan,
  roster: Members,
  before: Edited,
): Edited;
export function seasonOf(plan: Plan, roster: Members, before?: Season): Season;
export function seasonOf(plan: Plan, roster: Members, before?: Season): Season {
  const { kind, places, games, start, time, weeks, rules } = plan;
  const { lanes } = readLanes(plan.lanes);
  const teams = plan.teams.map(
    (key) => before?.teams.find((team) => team.key === key) ?? { key, name: '', members: [] },
  );
  const season: Season = {
    entering: {},
    ...before,
    name: tidyName(plan.name),
    kind: { id: kind.id, title: englishTitle(kind) },
    lanes,
    teams: asTheyAreNow(teams, roster),
    ...{ places, games, start, time, weeks, rules },
    holidays: [...new Set(plan.holidays)].sort(),
    positionRounds: [...new Set(plan.positionRounds)].sort((a, b) => a - b),
    rounds: roundsFor(teams.length, lanes.length, weeks, before),
    partsEndAfter: plan.partsEndAfter ?? before?.partsEndAfter ?? [],
    finished: false,
  };
  if (plan.rollOff) season.rollOff = true;
  if (plan.rollOff === false) delete season.rollOff;
  return season;
}

/** A season's teams with the names and members that they have in the league today. */
export function asTheyAreNow(teams: readonly SeasonTeam[], roster: Members): SeasonTeam[] {
  return teams.map((team) => {
    const now = roster.teams.find(({ key }) => key === team.key);
    if (!now) return team;
    return { ...team, name: now.name, members: membersOf(now, roster.players).map(personOf) };
  });
}

function nameProblem(typed: string, others: readonly { name: string }[]): Wording | undefined {
  const { length } = [...tidyName(typed)];
  if (length === 0) return phrase('Enter a name for the season.');
  if (length > LIMITS.name)
    return phrase(str`Use ${LIMITS.name} characters or fewer, not ${length}.`);
  return takenName(typed, others, (taken) =>
    phrase(str`There is already a season called ${taken}.`),
  );
}

function teamsProblem(keys: readonly string[], roster: Pick<Roster, 'teams'>): Wording | undefined {
  if (keys.length < LIMITS.fewestTeams || keys.length > LIMITS.teams) {
    return phrase(str`Pick ${LIMITS.fewestTeams} to ${LIMITS.teams} teams, not ${keys.length}.`);
  }
  if (new Set(keys).size < keys.length) return phrase('A team can be in a season only once.');
  const allKnown = keys.every((key) => roster.teams.some((team) => team.key === key));
  return allKnown ? undefined : phrase('One of these teams is no longer in the league.');
}

function lanesProblem({ lanes: typed, teams }: Plan): Wording | undefined {
  const { lanes, problem } = readLanes(typed);
  const needed = teams.length - (teams.length % 2);
  if (problem || lanes.length >= needed) return problem;
  return phrase(str`${teams.length} teams need ${needed} lanes, not ${lanes.length}.`);
}

function rollOffProblem(plan: Plan): Wording | undefined {
  const { rollOff, partsEndAfter = [], positionRounds, weeks } = plan;
  if (!rollOff) return undefined;
  if (partsEndAfter.length === 0) return phrase('A roll-off needs a season of two parts or more.');
  return positionRounds.includes(weeks)
    ? phrase(str`Week ${weeks} is the roll-off, so it cannot be a position round.`)
    : undefined;
}

function pointsProblem(points: number, most: number): Wording | undefined {
  const isWrong = rangeProblem(2 * points, 0, 2 * most);
  return isWrong && phrase(str`Enter whole or half points from 0 to ${most}, such as 1 or 0.5.`);
}
