import { fullName } from '../../../bowling/game.ts';
import { phrase, type Wording } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import { alphabetically } from '../../problems.ts';
import { bowlersAfter } from '../bowlers.ts';
import type { Progress } from '../progress.ts';
import type { Season } from '../season.ts';
import { bowlerAwards, lacksStartingAverage, type BowlerSeason } from './bowler-awards.ts';
import { nightsUpTo } from './nights.ts';
import { leadersOf, type Award } from './ranking.ts';
import { awardRulesOf, awardWeeks, gamesNeeded } from './rules.ts';
import { teamHighsAfter } from './team-highs.ts';

/** The awards of one award group, or of the teams. Those that nobody leads yet are left out. */
export interface AwardList {
  name: Wording;
  awards: Award[];
}

/** A season's awards as they stand after a week. */
export interface Awards {
  /** Each award group's, by its name, and then those of the bowlers who are in none. */
  groups: AwardList[];
  teams: AwardList;
  /** The games that a bowler needs by now. */
  needed: number;
  /** Whether every week that counts has been bowled, or the season was finished before that. */
  final: boolean;
  /** The names of those who have the games, but nothing to measure improvement from. */
  unmeasured: string[];
}

/** The awards after a week, from everyone's figures after it. */
export function awardsAfter(
  progress: Progress,
  week: number,
  bowlers = bowlersAfter(progress, week),
): Awards {
  const { season, latest } = progress;
  const needed = gamesNeeded(season, week);
  const nights = nightsUpTo(progress, week);
  const byGroup = new Map<string, BowlerSeason[]>();
  for (const { bowler, games, pins } of bowlers) {
    if (games < needed) continue;
    const { key } = bowler;
    const carried = season.carried?.bowlers[key];
    const one = { bowler, games, pins, carried, nights: nights.get(key) ?? [] };
    append(byGroup, season.awardGroups?.[key] ?? '', one);
  }

  const ungrouped = byGroup.size > 1 ? phrase('Other bowlers') : phrase('Bowlers');
  return {
    groups: [...byGroup]
      .sort(([a], [b]) => Number(!a) - Number(!b) || alphabetically(a, b))
      .map(([name, members]) => ({ name: name || ungrouped, awards: giveOut(season, members) })),
    teams: { name: phrase('Teams'), awards: teamHighsAfter(progress, week).filter(isLed) },
    needed,
    final: week >= awardWeeks(season) || (season.finished && week >= latest),
    unmeasured: [...byGroup.values()]
      .flat()
      .flatMap((one) => (lacksStartingAverage(season, one) ? fullName(one.bowler) : [])),
  };
}

/** The bowlers' lists and then the teams', without one that is empty. */
export function listsOf({ groups, teams }: Awards): AwardList[] {
  return [...groups, teams].filter(({ awards }) => awards.length > 0);
}

/** With one award each, whoever wins one is passed over for all that come after it. */
function giveOut(season: Season, group: readonly BowlerSeason[]): Award[] {
  const { oneEach } = awardRulesOf(season);
  const passedOver = new Set<string>();
  const awards: Award[] = [];
  for (const { kind, bestOf } of bowlerAwards(season)) {
    const contenders = group.flatMap((one) => {
      const { key } = one.bowler;
      const best = passedOver.has(key) ? undefined : bestOf(one);
      return best && best.figure > 0 ? { key, name: fullName(one.bowler), ...best } : [];
    });
    const leaders = leadersOf(contenders);
    for (const { key, place } of leaders) if (oneEach && place === 1) passedOver.add(key);
    awards.push({ ...kind, leaders });
  }
  return awards.filter(isLed);
}

function isLed({ leaders }: Award): boolean {
  return leaders.length > 0;
}
