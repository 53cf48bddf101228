import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { partsOf } from '../../../../league/seasons/scoring/parts.ts';
import { pointsAtStake } from '../../../../league/seasons/scoring/points.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Plan, PlanField } from '../../../../league/seasons/set-up.ts';
import { POINTS } from '../../../../league/seasons/setting-up/presets.ts';
import { absentLessOf, pointsOf } from '../../../../league/seasons/wording.ts';

/** What a season and its plan both have. */
type Ruled = Pick<Season, 'rules' | 'places' | 'games' | 'weeks'> &
  Pick<Plan, 'partsEndAfter' | 'rollOff'>;

/** A group of rules: its title, its fields, and how it stands in a few words. */
export interface Topic {
  title: Wording;
  fields: readonly PlanField[];
  summary: (season: Ruled) => string;
}

/** A season's rules by topic, for its form and its Manage tab. */
export const SUMMARIES = {
  points: { title: phrase('Points'), fields: [...POINTS, 'oppositeBlindLess'], summary: points },
  handicap: {
    title: phrase('Handicap and averages'),
    fields: ['mostHandicap', 'enteringGames'],
    summary: handicap,
  },
  missing: {
    title: phrase('Missing bowlers'),
    fields: ['absentLess', 'absentPercent', 'vacantScore', 'substitutes'],
    summary: missing,
  },
  byes: { title: phrase('Byes and forfeits'), fields: ['earnLess', 'byePoints'], summary: byes },
  parts: {
    title: phrase('Parts and roll-off'),
    fields: ['partsEndAfter', 'rollOff'],
    summary: parts,
  },
} satisfies Record<string, Topic>;

/** “½ point”, “1 point”, “2½ points”. */
export function pointsSaid(count: number): string {
  if (Number.isInteger(count)) return msg(str`${count} {point|points}`);
  const points = pointsOf(count);
  if (count < 1) return msg(str`${points} point`);
  if (count > 2) return msg(str`${points} points`);
  return msg(str`${points} points`, {
    id: 'points-below-two',
    desc: 'Between 1 and 2, such as 1½',
  });
}

/** What a match is worth, and how that comes about. */
export function worthOf(season: Ruled): string {
  const { rules, games, places } = season;
  const [bowlersGames, { gamePoints, totalPoints }] = [places * games, rules];
  const [perGame, perSeries] = [rules.bowlerGamePoints, rules.bowlerTotalPoints];
  const sum = [
    gamePoints > 0 && msg(str`${games} {game|games} × ${pointsOf(gamePoints)}`),
    totalPoints > 0 && msg(str`${pointsOf(totalPoints)} for the total`),
    perGame > 0 && msg(str`${bowlersGames} bowlers’ games × ${pointsOf(perGame)}`),
    perSeries > 0 && msg(str`${places} bowlers’ series × ${pointsOf(perSeries)}`),
  ].filter((term) => term !== false);
  if (sum.length === 0)
    return msg('A match is worth no points, so total pins alone rank the teams.');
  const worth = pointsSaid(pointsAtStake(season));
  return msg(str`A match is worth ${worth}: ${sum}.`);
}

function points({ rules }: Ruled): string {
  const [game, total] = [pointsOf(rules.gamePoints), pointsOf(rules.totalPoints)];
  if (rules.bowlerGamePoints + rules.bowlerTotalPoints === 0) {
    return msg(str`${game} a game, ${total} for the total; no bowlers’ points`);
  }
  const [ownGame, series] = [pointsOf(rules.bowlerGamePoints), pointsOf(rules.bowlerTotalPoints)];
  return msg(
    str`${game} a game, ${total} for the total; each bowler ${ownGame} a game, ${series} for the series`,
  );
}

function handicap({ rules }: Ruled): string {
  const { enteringWeeks, enteringGames } = rules;
  const entering =
    enteringWeeks === undefined
      ? msg(str`entering averages stand for ${enteringGames} {game|games}`)
      : msg(str`entering averages stand for ${enteringWeeks} {week|weeks}`);
  return `${whoseHandicap(rules)}; ${entering}`;
}

function whoseHandicap({ percent, teamHandicap, mostHandicap: most }: Ruled['rules']): string {
  if (percent === 0) return msg('No handicap');
  if (most === undefined)
    return teamHandicap ? msg('For the team as a whole') : msg('For each bowler');
  return teamHandicap
    ? msg(str`For the team as a whole, ${most} at most`)
    : msg(str`For each bowler, ${most} at most`);
}

function missing({ rules, places }: Ruled): string {
  const { vacantScore, substitutes } = rules;
  const scores = msg(str`Absent: average less ${absentLessOf(rules)}; vacant: ${vacantScore}`);
  if (substitutes >= places) return scores;
  const limit =
    substitutes === 0
      ? msg('no substitutes')
      : msg(str`${substitutes} {substitute|substitutes} at most`);
  return `${scores}; ${limit}`;
}

function byes({ rules: { earnLess, byePoints } }: Ruled): string {
  return earnLess === undefined
    ? msg(str`Given: ${pointsSaid(byePoints)} for a bye, and all for a forfeit`)
    : msg(str`Earned, by bowling the averages less ${earnLess} a bowler`);
}

function parts({ weeks, partsEndAfter = [], rollOff }: Ruled): string {
  if (partsEndAfter.length === 0) return msg('One part, for the whole season');
  const spans = partsOf({ weeks, partsEndAfter, rollOff: rollOff || undefined }).map(
    ({ first, last }) => (first === last ? `${first}` : `${first}–${last}`),
  );
  return rollOff ? msg(str`Weeks ${spans}; a roll-off in week ${weeks}`) : msg(str`Weeks ${spans}`);
}
