import { ordinal } from '../ordinal.ts';
import { BYE, NO_LANE } from './fixtures.ts';
import type { Match, Side, Week } from './match.ts';
import { isRollOff, type Season } from './season.ts';

// A tie for half a point leaves a quarter.
const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** Points as leagues write them: “½”, “3”, “12½”. */
export function pointsOf(points: number): string {
  const fraction = FRACTIONS[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** A match's lanes, as “3–4”. A bye for which the season has no pair takes any that is free. */
export function lanesOf({ sides: [left, right] }: Match): string {
  return left.lane === NO_LANE ? 'Any' : `${left.lane}–${right.lane}`;
}

/** “Week 3”, or “Roll-off”. */
export function weekName(season: Season, week: number): string {
  return isRollOff(season, week) ? 'Roll-off' : `Week ${week}`;
}

/** Who meets in a match. Until a position round is settled, that is “1st place” and “2nd place”. */
export function namesOf(week: Week, match: Match): [string, string] {
  if (!week.provisional) return [match.sides[0].name, match.sides[1].name];
  if (week.rollOff) return ['Winner of a part', match.bye ? BYE.name : 'Winner of a part'];
  if (match.bye) return ['Last place', BYE.name];
  const first = 2 * week.matches.indexOf(match) + 1;
  return [placeName(first), placeName(first + 1)];
}

/** Who has a bye in a week, as `namesOf` names them. */
export function byesOf({ byes, provisional }: Week): string[] {
  return byes.map(({ name }) => (provisional ? 'Last place' : name));
}

/** Why a team has no ordinary result in a match, if it has none. */
export function remarkOn({ decided, postponed, begun }: Match, side: Side): string {
  if (side.team === BYE) return '';
  if (side.forfeited) return 'Forfeit';
  if (decided) return '';
  if (postponed) return 'Postponed';
  return begun ? 'Unfinished' : 'No scores yet';
}

/** A season's handicap in a few words. */
export function handicapRuleOf({ rules: { percent, base } }: Season): string {
  return percent > 0 ? `Handicap ${percent}% of ${base}` : 'Scratch';
}

function placeName(place: number): string {
  return `${ordinal(place)} place`;
}
