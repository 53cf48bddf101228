import { phrase } from '../../../language/phrase.ts';
import { sumOf } from '../../lists.ts';
import type { BowlerRecord } from '../bowlers.ts';
import { bowlerHandicap } from '../handicap.ts';
import type { ScoredLine } from '../scoring/side.ts';
import type { Carried, Season } from '../season.ts';
import type { BowlerNight } from './nights.ts';
import { bestOf, SCRATCH, WITH_HANDICAP, type AwardKind, type Best } from './ranking.ts';
import { awardRulesOf } from './rules.ts';

/** Without an entering average, improvement is measured from this many first games. */
export const FIRST_GAMES = 21;

/** All that a bowler's awards are judged on. */
export interface BowlerSeason extends Pick<BowlerRecord, 'bowler' | 'games' | 'pins'> {
  nights: BowlerNight[];
  carried?: Carried['bowlers'][string];
}

/** An award for bowlers, with the way to find one bowler's figure for it. */
interface BowlerAward {
  kind: AwardKind;
  bestOf: (one: BowlerSeason) => Best | undefined;
}

type Counting = (game: ScoredLine) => number;

const scratch: Counting = ({ pins }) => pins;
const withHandicap: Counting = ({ pins, rating }) => pins + rating.handicap;

/** A newcomer's first average comes from the night itself, so there is nothing to beat. */
const overAverage: Counting = ({ pins, rating: { average = pins, firstNight } }) =>
  firstNight ? 0 : pins - average;

/** A season's awards for bowlers, in the order in which they are given out. */
export function bowlerAwards(season: Season): BowlerAward[] {
  const game = ({ nights }: BowlerSeason, count: Counting): Best[] =>
    nights.flatMap(({ week, games }) => games.map((one) => ({ week, figure: count(one) })));
  const series = ({ nights }: BowlerSeason, count: Counting): Best[] =>
    nights.flatMap(({ week, games }) =>
      games.length === season.games ? { week, figure: sumOf(games, count) } : [],
    );
  const award = (kind: AwardKind, best: BowlerAward['bestOf'], isGiven = true): BowlerAward[] =>
    isGiven ? [{ kind, bestOf: best }] : [];
  const [hasSeries, hasHandicap] = [season.games > 1, season.rules.percent > 0];
  return [
    award({ title: phrase('High average'), pins: SCRATCH, exact: true }, ({ pins, games }) => ({
      figure: pins / games,
    })),
    award(
      { title: phrase('High series'), pins: SCRATCH },
      (one) => bestOf(series(one, scratch), one.carried?.highSeries),
      hasSeries,
    ),
    award({ title: phrase('High game'), pins: SCRATCH }, (one) =>
      bestOf(game(one, scratch), one.carried?.highGame),
    ),
    award(
      { title: phrase('High average'), pins: WITH_HANDICAP, exact: true },
      (one) => ({ figure: (one.pins + handicapPins(season, one)) / one.games }),
      hasHandicap,
    ),
    award(
      { title: phrase('High series'), pins: WITH_HANDICAP },
      (one) => bestOf(series(one, withHandicap), one.carried?.highSeriesWithHandicap),
      hasHandicap && hasSeries,
    ),
    award(
      { title: phrase('High game'), pins: WITH_HANDICAP },
      (one) => bestOf(game(one, withHandicap), one.carried?.highGameWithHandicap),
      hasHandicap,
    ),
    award({ title: phrase('Most improved'), exact: true, gain: true }, (one) =>
      improvement(season, one),
    ),
    award(
      { title: phrase('Series over average'), gain: true },
      (one) => bestOf(series(one, overAverage)),
      hasSeries,
    ),
    award({ title: phrase('Game over average'), gain: true }, (one) =>
      bestOf(game(one, overAverage)),
    ),
  ].flat();
}

/** Whether the move left a bowler nothing to measure improvement from. */
export function lacksStartingAverage(season: Season, { bowler, carried }: BowlerSeason): boolean {
  return season.entering[bowler.key] === undefined && (carried?.games ?? 0) > FIRST_GAMES;
}

/** Carried games do not say what their handicaps were, so they take that of their own average. */
function handicapPins({ rules }: Season, { nights, carried }: BowlerSeason): number {
  const bowled = sumOf(nights, ({ games }) => sumOf(games, ({ rating }) => rating.handicap));
  if (!carried?.games) return bowled;
  return bowled + carried.games * bowlerHandicap(carried.pins / carried.games, rules);
}

function improvement(season: Season, one: BowlerSeason): Best | undefined {
  const from = startingAverage(season, one);
  if (!from) return undefined;
  // One division of whole numbers, so that equal gains are equal and no two others are.
  const figure = (one.pins * from.games - from.pins * one.games) / (one.games * from.games);
  return { figure, from: from.pins / from.games };
}

/** The average that a bowler improves on, as a fraction. */
function startingAverage(
  season: Season,
  { bowler, nights, carried }: BowlerSeason,
): { pins: number; games: number } | undefined {
  const entering = season.entering[bowler.key];
  const missing = FIRST_GAMES - (carried?.games ?? 0);
  // Where more than the first games were carried as one total, they cannot be told apart.
  const prefersEntering = awardRulesOf(season).improvedFrom === 'entering' || missing < 0;
  if (entering !== undefined && prefersEntering) return { pins: entering, games: 1 };

  const bowled = nights.flatMap(({ games }) => games);
  if (missing < 0 || bowled.length < missing) return undefined;
  const pins = (carried?.pins ?? 0) + sumOf(bowled.slice(0, missing), scratch);
  return { pins, games: FIRST_GAMES };
}
