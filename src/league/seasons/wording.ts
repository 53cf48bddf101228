import { phrase, str, type Wording } from '../../language/phrase.ts';
import { asFigure, asOrdinal } from '../../language/values.ts';
import { BYE, NO_LANE } from './fixtures.ts';
import type { Match, Side, Week } from './match.ts';
import { isRollOff, type Season, type SeasonRules } from './season.ts';

// A tie for half a point leaves a quarter.
const FRACTIONS: Record<number, string> = { 0.25: '¼', 0.5: '½', 0.75: '¾' };

/** Points as leagues write them: “½”, “3”, “12½”. */
export function pointsOf(points: number): string {
  const fraction = FRACTIONS[points % 1];
  return fraction ? `${Math.floor(points) || ''}${fraction}` : String(points);
}

/** A match's lanes, as “3–4”. A bye for which the season has no pair takes any that is free. */
export function lanesOf({ sides: [left, right] }: Match): Wording {
  return left.lane === NO_LANE
    ? phrase('Any', { id: 'any-lanes', desc: 'Stands for the numbers of a pair of lanes' })
    : `${left.lane}–${right.lane}`;
}

/** Where a match is bowled, as a title. */
export function pairName(match: Match): Wording {
  return match.sides[0].lane === NO_LANE
    ? phrase('Any free pair')
    : phrase(str`Lanes ${lanesOf(match)}`);
}

/** “Week 3”, or “Roll-off”. */
export function weekName(season: Season, week: number): Wording {
  return isRollOff(season, week) ? phrase('Roll-off') : phrase(str`Week ${week}`);
}

/** The teams of a match whose pairing is known. */
export function teamNamesOf({ sides: [left, right], bye }: Match): [Wording, Wording] {
  return [left.name, bye ? phrase('Bye') : right.name];
}

/** Who meets in a match. Until a position round is settled, that is “1st place” and “2nd place”. */
export function namesOf(week: Week, match: Match): [Wording, Wording] {
  if (!week.provisional) return teamNamesOf(match);
  if (week.rollOff)
    return [phrase('Winner of a part'), match.bye ? phrase('Bye') : phrase('Winner of a part')];
  if (match.bye) return [phrase('Last place'), phrase('Bye')];
  const first = 2 * week.matches.indexOf(match) + 1;
  return [placeName(first), placeName(first + 1)];
}

/** Who has a bye in a week, as `namesOf` names them. */
export function byesOf({ byes, provisional }: Week): Wording[] {
  return byes.map(({ name }) => (provisional ? phrase('Last place') : name));
}

/** Why a team has no ordinary result in a match, if it has none. */
export function remarkOn({ decided, postponed, begun }: Match, side: Side): Wording {
  if (side.team === BYE) return '';
  if (side.forfeited) return phrase('Forfeit');
  if (decided) return '';
  if (postponed) return phrase('Postponed');
  return begun ? phrase('Unfinished') : phrase('No scores yet');
}

/** A season's handicap in a few words. */
export function handicapRuleOf({ rules: { percent, base } }: Season): Wording {
  return percent > 0 ? phrase(str`Handicap ${percent}% of ${base}`) : phrase('Scratch');
}

/** What an absent bowler loses from their average: “10”, or “10%”. */
export function absentLessOf({ absentLess, absentPercent }: SeasonRules): Wording {
  return absentPercent === undefined
    ? String(absentLess)
    : asFigure(absentPercent / 100, { style: 'percent' });
}

function placeName(place: number): Wording {
  return phrase(str`${asOrdinal(place)} place`);
}
