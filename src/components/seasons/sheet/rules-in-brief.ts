import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Season } from '../../../league/seasons/season.ts';
import { hasBowlerPoints } from '../../../league/seasons/sheet/week-games.ts';
import { absentLessOf, pointsOf } from '../../../league/seasons/wording.ts';

/** The rules that a reader of the sheet needs, in a few sentences. */
export function rulesInBrief(season: Season): string {
  const { rules } = season;
  const { earnLess, oppositeBlindLess } = rules;
  const [game, total] = [pointsOf(rules.gamePoints), pointsOf(rules.totalPoints)];
  const [ownGame, series] = [pointsOf(rules.bowlerGamePoints), pointsOf(rules.bowlerTotalPoints)];
  const absent = absentLessOf(rules);
  return [
    hasBowlerPoints(season)
      ? msg(
          str`Points: ${game} a game and ${total} for the total; for each bowler, ${ownGame} a game and ${series} for the series.`,
        )
      : msg(str`Points: ${game} a game and ${total} for the total.`),
    msg('A tie splits them.'),
    earnLess !== undefined &&
      msg(
        str`With a bye or against a forfeit, a team earns them by bowling its averages less ${earnLess} a bowler; the rest are unearned.`,
      ),
    hasBowlerPoints(season) &&
      oppositeBlindLess !== undefined &&
      msg(
        str`Opposite an absent or vacant place, a bowler needs their average less ${oppositeBlindLess}.`,
      ),
    msg(
      str`An absent bowler scores their average less ${absent}, and a vacant place ${rules.vacantScore}.`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}
