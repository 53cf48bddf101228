import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { realSides } from '../../../league/seasons/match.ts';
import { figuresToEarn } from '../../../league/seasons/night/figures.ts';
import { championsOf } from '../../../league/seasons/scoring/roll-off.ts';
import { isRollOff } from '../../../league/seasons/season.ts';
import type { BlankCard, Series } from '../../../league/seasons/series.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';

/** What a lane needs to know before the game for these cards. */
export function advice(series: Series, [card]: readonly BlankCard[]): string {
  const side = series.match.sides.find(({ team }) => team.key === card?.team);
  const needed = card && side && figuresToEarn(series, side)?.[card.game - 1];
  if (side?.forfeited) return msg('The match is forfeited. These games count for averages only.');
  if (needed) return msg(str`Bowl ${needed} without handicap to earn this game’s points.`);
  return msg('Touch a name to mark someone absent, bring in a substitute or change the order.');
}

/** How the night ended, once this screen has no game left. */
export function verdict({ progress: { season, weeks }, match }: Series): string {
  const { decided, sides } = match;
  if (isRollOff(season, match.week)) {
    const champions = championsOf(season, weeks).map(({ name }) => name);
    if (champions.length === 0) return msg('The champion is named once every team’s games are in.');
    return champions.length > 1
      ? msg(str`${champions} tie for the title`)
      : msg(str`${champions} are the champions`);
  }
  if (!decided)
    return msg('That is the series. The points follow once the other team’s games are in.');

  const [alone, second] = realSides(match).filter(({ forfeited }) => !forfeited);
  if (alone && !second && season.rules.earnLess !== undefined) {
    const [earned, left] = [pointsOf(alone.points), pointsOf(alone.unearned)];
    return alone.unearned > 0
      ? msg(str`${alone.name} earn ${earned}, and leave ${left} unearned`)
      : msg(str`${alone.name} earn ${earned}`);
  }
  const [ahead, behind] = sides[0].points >= sides[1].points ? sides : [sides[1], sides[0]];
  const points = `${pointsOf(ahead.points)} – ${pointsOf(behind.points)}`;
  return ahead.points > behind.points
    ? msg(str`${ahead.name} win ${points}`)
    : msg(str`A tie, ${points}`);
}
