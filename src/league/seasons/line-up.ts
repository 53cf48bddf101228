import { fullName } from '../../bowling/game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { upTo } from '../lists.ts';
import type { Match, Side } from './match.ts';
import {
  isPresent,
  personOf,
  type Banked,
  type Line,
  type Person,
  type Place,
  type Present,
  type Season,
  type SeasonTeam,
} from './season.ts';

/** Someone's place in a team's line-up: a regular if they are on the team, else a substitute. */
export function placeFor(team: SeasonTeam, person: Person): Present {
  const as = team.members.some(({ key }) => key === person.key) ? 'regular' : 'substitute';
  return { as, ...personOf(person) };
}

/** A line of a game, as a place in a line-up. */
function placeOf(line: Line | Place): Place {
  return line.as === 'vacant' ? { as: 'vacant' } : { as: line.as, ...personOf(line) };
}

/** A line-up with one place filled anew. Someone who has a place already changes places. */
export function withPlace(places: readonly Place[], at: number, taker: Place): Place[] {
  const leaver = places[at] ?? { as: 'vacant' };
  const swapped = places.map((one) => (taker.as !== 'vacant' && has([one], taker) ? leaver : one));
  return swapped.with(at, taker);
}

/** A line-up, or a game's lines, in which two places have been exchanged. */
export function swapped<Item>(places: readonly Item[], one: number, other: number): Item[] {
  const [first, second] = [places[one], places[other]];
  return first && second ? places.with(one, second).with(other, first) : [...places];
}

/** The places of every game that a team has bowled in a match. */
export function placesBowled({ games }: Side): Place[] {
  return games.flatMap((game) => game?.lines.map(({ line }) => line) ?? []);
}

/**
 * Both teams' line-ups for their next game: as `saved`, or as in their latest game, or else their
 * members in order. Someone who is on both teams starts with the one on the left, and someone who
 * has banked the game has a place in it.
 */
export function lineUpsOf(
  { places }: Season,
  { week, sides }: Match,
  saved: (team: string) => Place[] | undefined,
  banked: readonly Banked[] = [],
): [Place[], Place[]] {
  const [left, right] = sides.map(
    ({ team, games }) =>
      saved(team.key) ?? games.findLast(Boolean)?.lines.map(({ line }) => placeOf(line)),
  );
  const usual = ({ team }: Side, opponents: readonly Place[]): Place[] => {
    const free = team.members.filter((member) => !has(opponents, member));
    return upTo(places).map((place) => {
      const member = free[place - 1];
      return member ? placeFor(team, member) : { as: 'vacant' };
    });
  };
  const bankersOf = ({ team, games }: Side): Present[] =>
    banked
      .filter((one) => one.week === week && one.team === team.key)
      .flatMap(({ game, bowler }) => (game === games.indexOf(undefined) + 1 ? bowler : []));
  const lineUp = (side: Side, chosen: Place[] | undefined, opponents: Place[]): Place[] =>
    withBankers(chosen ?? usual(side, opponents), bankersOf(side), !chosen);

  const taken = (side: Side): Place[] => [...placesBowled(side), ...bankersOf(side)];
  const first = lineUp(sides[0], left, [...(right ?? []), ...taken(sides[1])]);
  return [first, lineUp(sides[1], right, [...first, ...taken(sides[0])])];
}

/** Each takes their own place, or a vacant one, or in a line-up that nobody chose, the last. */
function withBankers(places: Place[], bankers: readonly Present[], mayOust: boolean): Place[] {
  const lineUp = [...places];
  for (const banker of bankers) {
    const at = [
      lineUp.findIndex((place) => has([place], banker)),
      lineUp.findIndex(({ as }) => as === 'vacant'),
      mayOust ? lineUp.findLastIndex((place) => 'key' in place && !has(bankers, place)) : -1,
    ].find((index) => index >= 0);
    if (at !== undefined) lineUp[at] = banker;
  }
  return lineUp;
}

/** Why a line-up cannot bowl against those who are down for the other team, if it cannot. */
export function whyNotLineUp(
  season: Season,
  places: readonly Place[],
  opponent: { name: string; places: readonly Place[] },
): Wording | undefined {
  if (places.length !== season.places) {
    return phrase(str`A line-up has room for ${season.places}, not ${places.length}.`);
  }
  if (!places.some(isPresent)) {
    return phrase(
      'At least one bowler has to bowl. A team with nobody there forfeits, at the desk.',
    );
  }
  for (const [at, place] of places.entries()) {
    if (place.as === 'vacant') continue;
    if (has(places.slice(0, at), place))
      return phrase(str`${fullName(place)} can take only one place.`);
    if (has(opponent.places, place)) {
      return phrase(
        str`${fullName(place)} is down for ${opponent.name}, and nobody bowls on both sides of a match.`,
      );
    }
  }
  const most = season.rules.substitutes;
  if (places.filter(({ as }) => as === 'substitute').length <= most) return undefined;
  if (most === 0) return phrase('This season allows no substitutes.');
  return phrase(str`A team may use ${most} {substitute|substitutes} in a game.`);
}

/** Bowlers who are on both teams' cards, which can happen only when lanes were offline. */
export function onBothSides({ sides: [left, right] }: Match): string[] {
  const ours = placesBowled(left);
  const shared = placesBowled(right).flatMap((place) =>
    place.as !== 'vacant' && has(ours, place) ? fullName(place) : [],
  );
  return [...new Set(shared)];
}

function has(places: readonly Place[], { key }: Person): boolean {
  return places.some((place) => place.as !== 'vacant' && place.key === key);
}
