import { bowlsIn, type Round, type Season, type SeasonTeam } from './season.ts';

/** Two teams and the lanes that they start on. */
export interface Fixture {
  teams: [SeasonTeam, SeasonTeam];
  lanes: [number, number];
}

/** Stands in for the opponent of a team that bowls its bye. `teamNamesOf` has the name to show. */
// Not translated: it has the shape of a stored team.
export const BYE: SeasonTeam = { key: 'bye', name: 'Bye', members: [] };

/** The lane of a bye for which the season has no pair left. */
export const NO_LANE = 0;

/** The matches of a round. One with a team that has withdrawn is not bowled. */
export function fixturesOf(season: Season, week: number, round: Round): Fixture[] {
  const fixtures: Fixture[] = [];
  for (let lane = 0; lane < round.length; lane += 2) {
    const [left, right] = [lane, lane + 1].map((at) => season.teams[round[at] ?? -1]);
    if (!left || !right || !bowlsIn(left, week) || !bowlsIn(right, week)) continue;
    const [first = 0, second = 0] = season.lanes.slice(lane);
    fixtures.push({ teams: [left, right], lanes: [first, second] });
  }
  return fixtures;
}

/** Byes that are bowled: on the pair that the round gives the team, or else on one that is free. */
export function byeFixtures(
  season: Season,
  round: Round,
  fixtures: readonly Fixture[],
  byes: readonly SeasonTeam[],
): Fixture[] {
  const ownPairs = byes.map((team) => {
    const at = round.indexOf(season.teams.indexOf(team));
    return at < 0 ? undefined : at - (at % 2);
  });
  const free = season.lanes.flatMap((lane, at) => {
    const isTaken = ownPairs.includes(at) || fixtures.some(({ lanes }) => lanes[0] === lane);
    return at % 2 === 1 || isTaken ? [] : at;
  });
  return byes.map((team, at) => {
    const [first = NO_LANE, second = NO_LANE] = season.lanes.slice(
      ownPairs[at] ?? free.shift() ?? season.lanes.length,
    );
    return { teams: [team, BYE], lanes: [first, second] };
  });
}

/**
 * A position round: first meets second, third meets fourth, and of an odd number the last has the
 * bye. Teams that have `met` already stay together, however the standings have been corrected since.
 */
export function positionRound(
  season: Season,
  ranked: readonly SeasonTeam[],
  met: readonly (readonly [string, string])[],
): Round {
  const opponents = new Map<string, string>();
  const isFree = (key: string): boolean =>
    !opponents.has(key) && ranked.some((team) => team.key === key);
  const pair = (one: string, other: string): unknown => opponents.set(one, other).set(other, one);

  // Lanes that were offline may name different opponents. Sorting gives every machine one answer.
  for (const [one, other] of met.toSorted()) if (isFree(one) && isFree(other)) pair(one, other);
  const bowledBye = met.flatMap(([one, other]) => (other === BYE.key ? one : []));
  const free = ranked
    .map(({ key }) => key)
    .filter((key) => isFree(key) && !bowledBye.includes(key));
  free.forEach((key, at) => at % 2 === 1 && pair(free[at - 1] ?? '', key));

  const seated = ranked.flatMap(({ key }) => {
    const opponent = opponents.get(key);
    return opponent ? [key, opponent] : [];
  });
  return [...new Set(seated)].map((key) => season.teams.findIndex((team) => team.key === key));
}
