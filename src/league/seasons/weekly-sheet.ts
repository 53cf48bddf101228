import { phrase, str, type Wording } from '../../language/phrase.ts';
import { awardsAfter, type Awards } from './awards/awards.ts';
import { bowlersAfter, type BowlerRecord } from './bowlers.ts';
import type { Match, Week } from './match.ts';
import type { Progress } from './progress.ts';
import { partOf, partsOf, type Part } from './scoring/parts.ts';
import { championsOf } from './scoring/roll-off.ts';
import { numberOf, type Season, type SeasonTeam } from './season.ts';
import { standingsAfter, type Standing } from './standings.ts';

/** All that can go on the wall after a week. Before the first there are no results. */
export interface WeeklySheet {
  season: Season;
  title: Wording;
  /** The secretary's, or empty. */
  note: string;
  /** The part that the week is in, in a season that has several. */
  part?: Part;
  /** Of that part. */
  standings: Standing[];
  /** The standings of the whole season, from its second part on. */
  whole?: Standing[];
  /** Who came first in each earlier part. */
  partWinners: { part: Part; teams: SeasonTeam[] }[];
  /** After a roll-off. */
  champions: SeasonTeam[];
  results?: Week;
  next?: Week;
  /** Postponed matches of earlier weeks that are still to be bowled. */
  makeUps: Match[];
  /** The nights off between this week and the season's last. */
  holidays: string[];
  /** Team by team in the order of the standings, and then the substitutes. */
  averages: { name: Wording; number?: number; bowlers: BowlerRecord[] }[];
  awards: Awards;
}

/** Names a week's sheet and its files. */
export function sheetTitle({ name }: Season, week: number): Wording {
  return week > 0 ? phrase(str`${name}, week ${week}`) : phrase(str`${name}, opening night`);
}

/** The weeks that have a sheet. Of those that came as totals, only the last can be shown. */
export function sheetWeeks({ season, latest }: Progress): number[] {
  const first = Math.min(season.carried?.week ?? 0, latest);
  return Array.from({ length: latest - first + 1 }, (_, at) => first + at);
}

/** The sheet as it stands after a week, with every correction made since. */
export function weeklySheet(progress: Progress, week: number): WeeklySheet {
  const { season, weeks } = progress;
  const soFar = weeks.slice(0, week);
  const [parts, current] = [partsOf(season), partOf(season, week)];
  const standings = standingsAfter(season, soFar, current);
  const everyone = bowlersAfter(progress, week);
  const groups = [...standings.map(({ team }) => team), undefined].map((team) => ({
    name: team?.name ?? phrase('Substitutes'),
    number: team && numberOf(season, team),
    // Someone who is on two teams is listed with both.
    bowlers: everyone.filter(
      (one) => one.team === team || team?.members.some(({ key }) => key === one.bowler.key),
    ),
  }));
  const [from, until] = [soFar.at(-1)?.date ?? '', weeks.at(-1)?.date ?? ''];
  return {
    season,
    title: sheetTitle(season, week),
    note: season.notes?.[week] ?? '',
    part: parts.length > 1 ? parts[current] : undefined,
    standings,
    whole: current > 0 ? standingsAfter(season, soFar) : undefined,
    partWinners: parts.slice(0, current).map((part) => ({
      part,
      teams: standingsAfter(season, soFar, part.index).flatMap(({ team, place }) =>
        place === 1 ? team : [],
      ),
    })),
    champions: championsOf(season, soFar),
    results: weeks[week - 1],
    next: weeks[week],
    makeUps: weeks
      .slice(0, Math.max(0, week - 1))
      .flatMap(({ matches }) => matches.filter(({ postponed, decided }) => postponed && !decided)),
    holidays: season.holidays.filter((date) => date > from && date < until),
    averages: groups.filter(({ bowlers }) => bowlers.length > 0),
    awards: awardsAfter(progress, week, everyone),
  };
}
