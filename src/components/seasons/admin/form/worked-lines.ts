import { fullName } from '../../../../bowling/game.ts';
import { figure } from '../../../../language/formats.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { sumOf, upTo } from '../../../../league/lists.ts';
import type { Roster } from '../../../../league/roster/roster.ts';
import { membersOf } from '../../../../league/roster/team.ts';
import { absentScore, enteringStands } from '../../../../league/seasons/averages.ts';
import { bowlerHandicap, handicap, handicapOfSum } from '../../../../league/seasons/handicap.ts';
import { pointsAtStake, toEarn } from '../../../../league/seasons/scoring/points.ts';
import { LIMITS, type Plan } from '../../../../league/seasons/set-up.ts';
import { pointsSaid } from './rule-summaries.ts';

// Each line explains one rule in the league's own numbers. Its figures come from the functions that
// score the season, so it cannot say one thing while the standings do another.

/** Whom the lines are about: a real bowler and team where the league has their averages. */
export interface Example {
  bowler: { name: string; average: number };
  team: { name: string; averages: number[] };
}

type Rules = Pick<Plan, 'rules' | 'places' | 'games'>;

const STAND_IN_AVERAGE = 150;

/** The first team that has a line-up's averages, and the first bowler who would get a handicap. */
export function exampleOf(
  { teams: picked, places, rules }: Plan,
  roster: Pick<Roster, 'teams' | 'players'>,
  averages: ReadonlyMap<string, number>,
): Example {
  const teams = picked
    .flatMap((key) => roster.teams.filter((team) => team.key === key))
    .map((team) => {
      const bowlers = membersOf(team, roster.players).flatMap((player) => {
        const average = averages.get(player.key);
        return average === undefined ? [] : { name: fullName(player), average };
      });
      return { name: team.name, bowlers: bowlers.slice(0, places) };
    });
  const bowlers = teams.flatMap((team) => team.bowlers);
  const standIn = { name: msg('A bowler'), average: STAND_IN_AVERAGE };
  const bowler = bowlers.find(({ average }) => average < rules.base) ?? bowlers[0] ?? standIn;
  const team = teams.find((one) => one.bowlers.length === places);
  return {
    bowler,
    team: {
      name: team?.name ?? msg(str`A team of ${places} {bowler|bowlers} of ${bowler.average}`),
      averages: (team?.bowlers ?? upTo(places).map(() => bowler)).map(({ average }) => average),
    },
  };
}

/** How a bowler's handicap, or a team's, is reached. */
export function handicapLine({ rules }: Rules, { bowler, team }: Example): string {
  if (rules.percent === 0)
    return msg('At 0% there is no handicap: every score counts as it is bowled.');
  const averages = rules.teamHandicap ? team.averages : [bowler.average];
  const [sum, base] = [sumOf(averages, (one) => one), rules.base * averages.length];
  const [given, uncapped] = [handicapOfSum(averages, rules), handicap(sum, { ...rules, base })];
  const [total, limit] = [figure(sum), figure(base)];
  const working = msg(str`${rules.percent}% of (${limit} − ${total})`);
  if (rules.teamHandicap) {
    if (sum >= base)
      return msg(
        str`${team.name}, with averages that add up to ${total}, is not below ${limit}, and gets no handicap.`,
      );
    return given < uncapped
      ? msg(
          str`${team.name}, with averages that add up to ${total}, gets the most, ${given} a game, though ${working} is ${uncapped}.`,
        )
      : msg(
          str`${team.name}, with averages that add up to ${total}, gets ${working}: ${given} {pin|pins} a game.`,
        );
  }
  if (sum >= base)
    return msg(str`${bowler.name}, averaging ${sum}, is not below ${limit}, and gets no handicap.`);
  return given < uncapped
    ? msg(
        str`${bowler.name}, averaging ${sum}, gets the most, ${given} a game, though ${working} is ${uncapped}.`,
      )
    : msg(str`${bowler.name}, averaging ${sum}, gets ${working}: ${given} {pin|pins} a game.`);
}

/** For how many nights an entering average decides a handicap. */
export function enteringLine({ rules, games }: Rules, { bowler }: Example): string {
  const nights = upTo(LIMITS.weeks).find(
    (weeks) => !enteringStands({ weeks, games: weeks * games }, rules),
  );
  const { name, average } = bowler;
  if (!nights) return msg(str`${name}, if entered on ${average}, keeps that average all season.`);
  return msg(
    str`${name}, if entered on ${average}, keeps that average for ${nights} {night|nights} of ${games} {game|games}. After that, the season’s own games decide.`,
  );
}

/** What an absent bowler and a vacant place score. */
export function missingLine({ rules }: Rules, { bowler }: Example): string {
  const withHandicap = (score: number, average: number): string => {
    const pins = rules.teamHandicap ? 0 : bowlerHandicap(average, rules);
    return pins > 0 ? msg(str`${score}, or ${score + pins} with handicap`) : String(score);
  };
  const absent = withHandicap(absentScore(bowler.average, rules), bowler.average);
  const vacant = withHandicap(rules.vacantScore, rules.vacantScore);
  return msg(
    str`${bowler.name}, averaging ${bowler.average}, scores ${absent}, when absent. A vacant place scores ${vacant}.`,
  );
}

/** How a place wins its points, opposite a bowler and opposite a blind. */
export function bowlersPointsLine({ rules }: Rules, { bowler }: Example): string {
  const { oppositeBlindLess, vacantScore } = rules;
  const meets = msg('Each place meets the same place of the other team, with handicap.');
  const { name, average } = bowler;
  if (oppositeBlindLess !== undefined) {
    const needed = neededBy([bowler.average], oppositeBlindLess);
    const line = msg(
      str`${name}, averaging ${average}, needs ${needed} without handicap to win a game opposite a blind.`,
    );
    return `${meets} ${line}`;
  }
  const blind = vacantScore + bowlerHandicap(vacantScore, rules);
  const needed = Math.max(0, blind + 1 - bowlerHandicap(bowler.average, rules));
  const line = msg(
    str`${name}, averaging ${average}, needs ${needed} to beat a vacant place’s ${blind}.`,
  );
  return `${meets} ${line}`;
}

/** What a team with a bye, or facing a forfeit, gets or must bowl. */
export function byeLine(plan: Rules, { team }: Example): string {
  const { earnLess, byePoints } = plan.rules;
  if (earnLess === undefined) {
    const [given, all] = [pointsSaid(byePoints), pointsSaid(pointsAtStake(plan))];
    return msg(
      str`A team with a bye does not bowl, and gets ${given}. One facing a forfeit gets the match’s ${all}.`,
    );
  }
  const needed = neededBy(team.averages, earnLess);
  const sum = sumOf(team.averages, (one) => one);
  return msg(
    str`${team.name}, with averages that add up to ${figure(sum)}, needs ${figure(needed)} without handicap to earn a game, and ${figure(needed * plan.games)} to earn the total. What it does not earn is neither won nor lost.`,
  );
}

function neededBy(averages: readonly number[], less: number): number {
  const lines = averages.map((average) => ({
    rating: { average, handicap: 0, firstNight: false },
  }));
  return toEarn(lines, less);
}
