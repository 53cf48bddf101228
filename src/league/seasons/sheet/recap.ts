import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { upTo } from '../../lists.ts';
import { Averages, lineUpHandicap } from '../averages.ts';
import { lineUpsOf, placeFor } from '../line-up.ts';
import { realSides, type Match, type Side, type Week } from '../match.ts';
import type { Progress } from '../progress.ts';
import { bankedFor } from '../scoring/banked.ts';
import { toEarn } from '../scoring/points.ts';
import { isPresent, numberOf, personOf, type LineUp, type Place, type Season } from '../season.ts';
import { namesOf } from '../wording.ts';
import type { Mark } from './week-games.ts';

/** A bowler or a vacant place on a recap sheet. A newcomer has no average or handicap yet. */
export interface RecapRow {
  name: Wording;
  substitute: boolean;
  average?: number;
  handicap?: number;
  setByHand: boolean;
  /** One for each game: the score that is known beforehand, if there is one. */
  games: ({ pins: number; mark: Mark } | undefined)[];
}

/** One team's half of a recap sheet. */
export interface RecapTeam {
  name: Wording;
  number?: number;
  lane: number;
  forfeited: boolean;
  /** Empty while it is not settled which team this is. */
  rows: RecapRow[];
  /** Its members who are not in the line-up, and anyone else who has banked a game for it. */
  reserves: RecapRow[];
  /** For one game. Unknown while a bowler has no average. */
  handicap?: number;
  /** Whether it has nobody to beat, and earns its points. */
  earns: boolean;
  /** What it must then bowl in a game, without handicap. Unknown while a bowler has no average. */
  toEarn?: number;
}

/** A week's blank recap sheets: one for each lane pair that bowls. */
export interface Recaps {
  season: Season;
  title: Wording;
  week: Week;
  pairs: { match: Match; teams: RecapTeam[] }[];
}

/** The recap sheets of a week, with the line-ups that its lanes have `saved`, or else the usual ones. */
export function recapsOf(progress: Progress, week: Week, saved: readonly LineUp[] = []): Recaps {
  const { season } = progress;
  const averages = Averages.inWeek(progress, week.number);
  const savedBy = (key: string): Place[] | undefined =>
    saved.find(({ team }) => team === key)?.places;
  const pairOf = (match: Match): Recaps['pairs'][number] => {
    const names = namesOf(week, match);
    const lineUps = lineUpsOf(season, match, savedBy, progress.banked);
    const teams = realSides(match).map((side, at): RecapTeam => {
      const { lane, forfeited } = side;
      const isAlone = !forfeited && match.sides.some((other) => other.forfeited);
      const earns = isAlone && !week.rollOff && season.rules.earnLess !== undefined;
      const team = { name: names[at] ?? '', lane, forfeited, earns, rows: [], reserves: [] };
      if (week.provisional) return team;
      return { ...team, ...filledIn(progress, averages, week.number, side, lineUps[at] ?? []) };
    });
    return { match, teams };
  };
  return {
    season,
    title: phrase(str`${season.name}, recap sheets for week ${week.number}`),
    week,
    pairs: week.matches.filter(({ sides }) => sides.some((side) => !side.forfeited)).map(pairOf),
  };
}

function filledIn(
  { season, banked }: Progress,
  averages: Averages,
  week: number,
  { team }: Side,
  lineUp: readonly Place[],
): Pick<RecapTeam, 'number' | 'rows' | 'reserves' | 'handicap' | 'toEarn'> {
  const own = banked.filter((one) => one.week === week && one.team === team.key);
  const rowOf = (place: Place): RecapRow => {
    const { average, handicap, byRule, blind } = averages.rate(place, team.key);
    const setByHand = byRule !== undefined;
    const games = upTo(season.games).map((game): RecapRow['games'][number] => {
      if (place.as === 'vacant') return { pins: blind ?? 0, mark: 'v' };
      const score = bankedFor(own, { week, team: team.key, game }, place.key)?.score;
      if (score !== undefined) return { pins: score, mark: 'p' };
      return blind === undefined ? undefined : { pins: blind, mark: 'a' };
    });
    const isKnown = average !== undefined || setByHand || !isPresent(place);
    return {
      name: place.as === 'vacant' ? phrase('Vacant') : fullName(place),
      substitute: place.as === 'substitute',
      handicap: isKnown ? handicap : undefined,
      ...{ average, setByHand, games },
    };
  };

  const everyone = [...team.members, ...own.map(({ bowler }) => personOf(bowler))];
  const waiting = [
    ...new Map(everyone.map((one) => [one.key, placeFor(team, one)])).values(),
  ].filter(({ key }) => !lineUp.some((place) => place.as !== 'vacant' && place.key === key));

  const rows = lineUp.map(rowOf);
  const ratings = lineUp.map((place) => averages.rate(place, team.key));
  const isRated = ratings.every(({ average, blind }) => (average ?? blind) !== undefined);
  const lines = ratings.map((rating) => ({ rating }));
  return {
    number: numberOf(season, team),
    rows,
    reserves: waiting.map(rowOf),
    handicap: isRated ? lineUpHandicap(ratings, season.rules) : undefined,
    toEarn: isRated ? toEarn(lines, season.rules.earnLess ?? 0) : undefined,
  };
}
