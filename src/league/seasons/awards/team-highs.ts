import { phrase } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import type { Progress } from '../progress.ts';
import { hasBowledAll, type Pinfall } from '../scoring/side.ts';
import { sidesUpTo } from './nights.ts';
import { bestOf, leadersOf, SCRATCH, WITH_HANDICAP, type Award } from './ranking.ts';

const HIGHS = [
  { of: 'series', pins: SCRATCH, carried: 'highSeries' },
  { of: 'game', pins: SCRATCH, carried: 'highGame' },
  { of: 'series', pins: WITH_HANDICAP, carried: 'highSeriesWithHandicap' },
  { of: 'game', pins: WITH_HANDICAP, carried: 'highGameWithHandicap' },
] as const;

const TITLES = {
  series: { title: phrase('Team high series'), shortTitle: phrase('High series') },
  game: { title: phrase('Team high game'), shortTitle: phrase('High game') },
};

type Bowled = Map<string, (Pinfall & { week: number })[]>;

/** The teams' best games and series up to a week. A team that forfeits has no pins that night. */
export function teamHighsAfter(progress: Progress, last: number): Award[] {
  const { teams, games, rules, carried: totals } = progress.season;
  const bowled: Record<'game' | 'series', Bowled> = { game: new Map(), series: new Map() };
  for (const { week, side } of sidesUpTo(progress, last)) {
    if (side.forfeited) continue;
    for (const game of side.games) if (game) append(bowled.game, side.team.key, { ...game, week });
    if (hasBowledAll(side)) append(bowled.series, side.team.key, { ...side, week });
  }

  return HIGHS.filter(
    ({ of, pins }) => (of === 'game' || games > 1) && (pins === SCRATCH || rules.percent > 0),
  ).map(({ of, pins, carried }) => {
    const contenders = teams.flatMap(({ key, name }) => {
      const figures = (bowled[of].get(key) ?? []).map(({ week, scratch, total }) => ({
        week,
        figure: pins === SCRATCH ? scratch : total,
      }));
      const carriedHighs = (totals?.parts ?? []).map((part) => part[key]?.[carried] ?? 0);
      const best = bestOf(figures, Math.max(0, ...carriedHighs));
      return best ? { key, name, ...best } : [];
    });
    return { ...TITLES[of], pins, leaders: leadersOf(contenders) };
  });
}
