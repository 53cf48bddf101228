import { FULL_GAME } from '../../bowling/line.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { scaledScore } from '../../league/games/team-total.ts';
import { sumOf } from '../../league/tournaments/entering.ts';
import type { BowlerScore } from '../../league/tournaments/tournament.ts';

/** How one score becomes what it counts for, such as “57 ÷ 4 × 10 = 142”. Empty if it stays. */
export function workingOf({ score, handicap }: BowlerScore, frames: number): string {
  const scaled = scaledScore(score, frames);
  const scaling = frames === FULL_GAME ? '' : `${score} ÷ ${frames} × ${FULL_GAME} = ${scaled}`;
  if (!handicap) return scaling;
  const adding = msg(str`${scaled} + ${handicap} handicap = ${scaled + handicap}`);
  return scaling ? `${scaling}; ${adding}` : adding;
}

/** How a short team's empty places are filled. Empty for a full team. */
export function fillingOf(bowlers: readonly BowlerScore[], frames: number, places: number): string {
  const { scaled, emptyPlaces, average } = sumOf(bowlers, frames, places);
  if (emptyPlaces === 0) return '';
  const working = scaled.length > 1 ? `(${scaled.join(' + ')}) ÷ ${scaled.length} = ` : '';
  const sum = `${working}${average}`;
  return msg(str`${emptyPlaces} empty {place|places} at the average, ${sum}`);
}

/** The places, added up. */
export function additionOf(
  bowlers: readonly BowlerScore[],
  frames: number,
  places: number,
): string {
  const { scaled, emptyPlaces, average } = sumOf(bowlers, frames, places);
  return [...scaled, ...Array<number>(emptyPlaces).fill(average)].join(' + ');
}
