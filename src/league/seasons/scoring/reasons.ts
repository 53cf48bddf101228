import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';
import { sumOf } from '../../lists.ts';
import { averageCounted, Averages, type Rating } from '../averages.ts';
import { handicap } from '../handicap.ts';
import type { Match, Side } from '../match.ts';
import type { Progress } from '../progress.ts';
import { isPresent, isRollOff, type Season, type SeasonRules } from '../season.ts';
import type { Standing } from '../standings.ts';
import { absentLessOf, pointsOf } from '../wording.ts';
import type { Contest } from './points.ts';
import type { ScoredLine, TeamGame } from './side.ts';

// How each figure was reached, in sentences. They quote what the arithmetic found, and add none.

const pins = (count = 0): Wording => asFigure(count);

/** Why a team stands where it does. */
export function whyPlace(standings: readonly Standing[], row: Standing): Wording {
  const { team, place, won, total } = row;
  if (!place)
    return phrase(
      str`${team.name} withdrew from week ${team.withdrawnFrom ?? 0}, so it has no place.`,
    );
  const level = standings.filter((other) => other !== row && other.place && other.won === won);
  const rule = phrase(
    str`Teams stand in the order of their points, and ${team.name} has ${pointsOf(won)}.`,
  );
  if (level.length === 0) return rule;
  const others = joined(
    level.slice(0, 3).map((other) => phrase(str`${pins(other.total)} for ${other.team.name}`)),
    ', ',
  );
  return joined([
    rule,
    phrase(str`Total pins part teams that are level: ${pins(total)}, against ${others}.`),
    level.some((other) => other.place === place) && phrase('Equal pins share a place.'),
  ]);
}

/** Why a contest's points went as they did. */
export function whyContest({ rules }: Season, match: Match, contest: Contest): Wording {
  const { ground, won, lost } = contest;
  switch (ground) {
    case 'higher': {
      const [own, other] = [pins(contest.pins), pins(contest.against)];
      if (won === lost) return phrase(str`${own} tied with ${other}, with handicap`);
      return won > 0
        ? phrase(str`${own} beat ${other}, with handicap`)
        : phrase(str`${own} lost to ${other}, with handicap`);
    }
    case 'earned': {
      const isUnopposed = match.sides.some(({ forfeited }) => forfeited);
      const less = (isUnopposed ? rules.earnLess : rules.oppositeBlindLess) ?? 0;
      const outcome = whetherEarned(contest, isUnopposed);
      return phrase(str`${outcome}: ${whatEarns(contest, less)}`);
    }
    case 'blind':
      return phrase('Nobody bowled, and a blind score wins no points');
    case 'both-blind':
      return phrase('Neither place was bowled in, so it goes as the team’s points do');
    case 'forfeited':
      return phrase('The team forfeited');
    case 'given':
      return phrase('The other team forfeited');
  }
}

/** Where a team's handicap for a game came from, if it is not just the sum of its bowlers'. */
export function whyTeamHandicap({ rules }: Season, game: TeamGame): Wording | undefined {
  if (!rules.teamHandicap) return undefined;
  const averages = game.lines.flatMap(({ rating }) => averageCounted(rating) ?? []);
  const [sum, base] = [sumOf(averages, (average) => average), rules.base * averages.length];
  const { percent, mostHandicap: most } = rules;
  const given = game.total - game.scratch;
  return joined([
    most === undefined
      ? phrase(
          str`The team has one handicap, ${given}: ${percent}% of the gap from its averages’ sum of ${pins(sum)} to ${pins(base)}.`,
        )
      : phrase(
          str`The team has one handicap, ${given}: ${percent}% of the gap from its averages’ sum of ${pins(sum)} to ${pins(base)}, and at most ${most}.`,
        ),
    game.lines.some(({ rating }) => rating.byRule !== undefined) &&
      phrase('A handicap that was set by hand moves it by as much.'),
  ]);
}

/** Where a place's average, handicap and any blind score came from in a week: a sentence for each. */
export function whyRated(
  progress: Progress,
  week: number,
  { line, rating }: ScoredLine,
): Wording[] {
  const { rules } = progress.season;
  if (line.as === 'vacant' || rating.average === undefined) {
    const score =
      line.as === 'vacant'
        ? phrase(str`A vacant place scores ${rules.vacantScore}.`)
        : phrase(str`An absent bowler with no average scores ${rules.vacantScore}.`);
    return [score, whyHandicap(rules, rules.vacantScore, rating)];
  }
  const reasons = [
    whyAverage(Averages.inWeek(progress, week), rules, line.key, rating),
    whyHandicap(rules, rating.average, rating),
  ];
  if (line.as !== 'absent') return reasons;
  const [less, blind] = [absentLessOf(rules), rating.blind ?? 0];
  return [
    ...reasons,
    phrase(str`Absent, they score their average less ${less}, which is ${blind}.`),
  ];
}

/** What a bowler had bowled before a week, night by night. */
export function nightsBefore(
  { season, cards }: Progress,
  week: number,
  key: string,
): { week: number; scores: number[] }[] {
  return [...cards]
    .filter(([each]) => each < week && !isRollOff(season, each))
    .sort(([a], [b]) => a - b)
    .flatMap(([each, counted]) => {
      const scores = counted
        .toSorted((a, b) => a.card.game - b.card.game)
        .flatMap(({ card }) => card.lines.filter(isPresent))
        .flatMap((line) => (line.key === key ? line.score : []));
      return scores.length > 0 ? { week: each, scores } : [];
    });
}

/** A team's opponent in a match. */
export function opponentOf({ sides }: Match, side: Side): Side {
  return sides[0] === side ? sides[1] : sides[0];
}

function whetherEarned({ pins: bowled = 0, against = 0 }: Contest, isUnopposed: boolean): Wording {
  const [own, needed] = [pins(bowled), pins(against)];
  if (bowled >= against) {
    return isUnopposed
      ? phrase(str`${own} without handicap reached ${needed}`)
      : phrase(str`Opposite a blind, ${own} without handicap reached ${needed}`);
  }
  return isUnopposed
    ? phrase(str`${own} without handicap fell short of ${needed}`)
    : phrase(str`Opposite a blind, ${own} without handicap fell short of ${needed}`);
}

function whatEarns({ place, game }: Contest, less: number): Wording {
  if (place)
    return game
      ? phrase(str`the average less ${less}`)
      : phrase(str`the average less ${less} a game`);
  return game
    ? phrase(str`the averages less ${less} each`)
    : phrase(str`the averages less ${less} each a game`);
}

function whyAverage(averages: Averages, rules: SeasonRules, key: string, rating: Rating): Wording {
  const tally = averages.tallyOf(key);
  const { average = 0 } = rating;
  if (rating.firstNight) {
    return phrase(
      str`With no games before and no entering average, the average of ${average} comes from this night’s own games.`,
    );
  }
  if (averages.enteringOf(key) === undefined) {
    return phrase(
      str`${pins(tally.pins)} pins in ${tally.games} {game|games} before this night make an average of ${average}, with the fraction dropped.`,
    );
  }
  const [games, weeks] = [Math.max(1, rules.enteringGames), rules.enteringWeeks];
  return weeks === undefined
    ? phrase(
        str`The entering average of ${average} stands until they have bowled ${games} {game|games}. Before this night they had ${tally.games}.`,
      )
    : phrase(
        str`The entering average of ${average} stands until they have bowled in ${weeks} {week|weeks}. Before this night they had ${tally.weeks}.`,
      );
}

function whyHandicap(rules: SeasonRules, average: number, rating: Rating): Wording {
  const { base, percent, mostHandicap = 0 } = rules;
  if (rating.byRule !== undefined) {
    return phrase(
      str`The handicap of ${rating.handicap} was set by hand for this night. The rule gives ${rating.byRule}.`,
    );
  }
  if (percent === 0) return phrase('This league gives no handicap.');
  if (average >= base) return phrase(str`There is no handicap at or above the base of ${base}.`);
  const whole = handicap(average, rules);
  return whole > rating.handicap
    ? phrase(
        str`${percent}% of the gap from ${average} to ${base} is ${whole}, with the fraction dropped, but the most handicap is ${mostHandicap}.`,
      )
    : phrase(
        str`The handicap: ${percent}% of the gap from ${average} to ${base} is ${whole}, with the fraction dropped.`,
      );
}
