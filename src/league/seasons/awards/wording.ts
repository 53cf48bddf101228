import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';
import type { Season } from '../season.ts';
import type { Awards } from './awards.ts';
import { SCRATCH, type AwardKind } from './ranking.ts';
import { awardRulesOf, gamesNeeded } from './rules.ts';

/** An award's whole name: “High game, with handicap”. */
export function awardName({ title, pins }: AwardKind): Wording {
  if (!pins) return title;
  return pins === SCRATCH ? phrase(str`${title}, scratch`) : phrase(str`${title}, with handicap`);
}

/** A figure to two places, as a number. Half a hundredth is rounded up. */
export function twoPlaces(figure: number): number {
  // 1.005 × 100 is 100.4999… in floating point.
  return Math.round(Number((figure * 100).toFixed(6))) / 100;
}

/** An award's figure as it is shown: “279”, “175.67”, “+5.67”. */
export function awardFigure({ exact, gain }: AwardKind, figure: number): Wording {
  return asFigure(twoPlaces(figure), {
    useGrouping: false,
    minimumFractionDigits: exact ? 2 : 0,
    signDisplay: gain ? 'always' : 'auto',
  });
}

/** What the awards are called while the season runs, and after it. */
export function awardsHeading({ final }: Awards): Wording {
  return final ? phrase('Awards') : phrase('Awards so far');
}

/** Who is in the running, in a sentence or two. */
export function whoQualifies(season: Season, { needed, final }: Awards): Wording {
  const least = gamesNeeded(season, season.weeks);
  const rule =
    final || needed === least
      ? phrase(str`A bowler needs ${needed} {game|games}.`)
      : phrase(
          str`A bowler needs ${needed} {game|games} so far, a fair share of the ${least} needed by the end.`,
        );
  if (!awardRulesOf(season).oneEach) return rule;
  return joined([rule, phrase('One award each: its winner is passed over in the lists after it.')]);
}
