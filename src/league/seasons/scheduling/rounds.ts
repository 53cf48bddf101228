import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { upTo } from '../../lists.ts';
import { roundOf } from '../calendar.ts';
import { cardsByWeek } from '../cards.ts';
import { cycleOf, makeRounds } from '../schedule.ts';
import type { Round, Season, SeasonRecords } from '../season.ts';

/** The weeks that take a round of the schedule. The first takes round 0, the next round 1, and so on. */
export function scheduledWeeks(season: Season): number[] {
  return upTo(season.weeks).filter((week) => roundOf(season, week));
}

/** The weeks whose matches cannot change, since they have scores or a ruling. */
export function fixedWeeks(records: SeasonRecords): Set<number> {
  return new Set([...cardsByWeek(records).keys(), ...records.rulings.map(({ week }) => week)]);
}

/** A round as its lane pairs, each with its left and right team. */
export function lanePairsOf(round: Round): Round[] {
  return upTo(Math.ceil(round.length / 2)).map((pair) => [
    round[2 * pair - 2] ?? null,
    round[2 * pair - 1] ?? null,
  ]);
}

/** Lays a round on some lanes. Short of room, it gives up its empty pairs, and then its bye's. */
export function fitRound(round: Round, lanes: number): Round {
  const pairs = lanePairsOf(round);
  for (const teams of [0, 1]) {
    const isSpare = (pair: Round): boolean => pair.filter((team) => team !== null).length === teams;
    while (pairs.length > lanes / 2 && pairs.some(isSpare)) {
      pairs.splice(pairs.findLastIndex(isSpare), 1);
    }
  }
  const seats = pairs.flat();
  return upTo(lanes).map((lane) => seats[lane - 1] ?? null);
}

/** A round in which two teams have changed places. Either may be the one with the bye. */
export function swapTeams(round: Round, one: number, other: number): Round {
  return round.map((team) => (team === one ? other : team === other ? one : team));
}

/** A round in which the matches on two lane pairs have changed places. */
export function swapPairs(round: Round, one: number, other: number): Round {
  const pairs = lanePairsOf(round);
  return pairs.flatMap((_, at) => pairs[at === one ? other : at === other ? one : at] ?? []);
}

/** Why a season cannot have these rounds, if it cannot. */
export function whyNotRounds(
  records: SeasonRecords,
  rounds: readonly Round[],
): Wording | undefined {
  const { season } = records;
  const fits = (round: Round): boolean => {
    const seated = round.filter((team) => team !== null);
    const matches = lanePairsOf(round).filter((pair) => !pair.includes(null));
    return (
      round.length === season.lanes.length &&
      new Set(seated).size === seated.length &&
      seated.every((team) => season.teams[team]) &&
      matches.length === Math.floor(season.teams.length / 2)
    );
  };
  const fixed = fixedWeeks(records);
  const weeks = scheduledWeeks(season);
  const changed = weeks.filter((_, at) => String(rounds[at]) !== String(season.rounds[at]));
  const week = changed.find((one) => fixed.has(one));
  if (week) return phrase(str`Week ${week} has scores or a ruling, so its matches cannot change.`);
  if (rounds.length >= season.weeks && rounds.every(fits)) return undefined;
  return phrase(
    'The season’s teams, lanes or weeks have changed meanwhile. Cancel, and begin again.',
  );
}

/** Whether a season's schedule is the league's own, and not simply the one that was drawn for it. */
function hasOwnSchedule({ teams, lanes, rounds }: Season): boolean {
  return String(rounds) !== String(makeRounds(teams.length, lanes.length / 2, rounds.length));
}

/** Whether a schedule can serve another number of teams: a team may take the bye's number, or leave it. */
function servesAlso({ teams }: Season, count: number): boolean {
  return Math.ceil(teams.length / 2) === Math.ceil(count / 2);
}

/** Whether a league's own schedule would be lost if its season had this many teams. */
export function losesOwnSchedule(season: Season, teams: number): boolean {
  return !servesAlso(season, teams) && hasOwnSchedule(season);
}

/**
 * The rounds of a season whose form has been filled in or edited. A league's own schedule is kept
 * wherever its numbers still serve, and further weeks go round it again.
 */
export function roundsFor(teams: number, lanes: number, weeks: number, before?: Season): Round[] {
  const drawn = makeRounds(teams, lanes / 2, weeks);
  if (!before || !servesAlso(before, teams)) return drawn;
  const isOwn = hasOwnSchedule(before);
  if (!isOwn && (before.teams.length !== teams || before.lanes.length !== lanes)) return drawn;

  const rounds = before.rounds.map((round) =>
    fitRound(withTeams(round, before.teams.length, teams), lanes),
  );
  for (const round of drawn.slice(rounds.length)) {
    rounds.push((isOwn && rounds.at(-cycleOf(teams))) || round);
  }
  return rounds;
}

/** A round for one team more, which meets the team that had the bye, or for one team fewer. */
function withTeams(round: Round, before: number, after: number): Round {
  if (after <= before) return round.map((team) => (team === after ? null : team));
  const unseated = upTo(before).flatMap((number) => (round.includes(number - 1) ? [] : number - 1));
  return lanePairsOf([...round, ...unseated]).flatMap((pair) =>
    pair.some((team) => team !== null) ? pair.map((team) => team ?? before) : pair,
  );
}
