import { fullName } from '../../../../bowling/game.ts';
import { inEnglish } from '../../../../language/phrase.ts';
import { upTo } from '../../../lists.ts';
import { rangeProblem } from '../../../problems.ts';
import { averageOf } from '../../handicap.ts';
import { partsOf, type Part } from '../../scoring/parts.ts';
import { pointsAtStake } from '../../scoring/points.ts';
import type { Carried, Person, Season, SeasonRecords, SeasonTeam } from '../../season.ts';
import { pointsOf } from '../../wording.ts';
import type { Past } from '../move-in.ts';
import {
  FIGURES,
  readAverage,
  readCount,
  readPoints,
  type Figure,
  type Figures,
  type HIGHS,
} from './figures.ts';
import { fieldOf, lastOpenWeek, partsBegun, type Totals } from './totals.ts';

const MOST_PINS = 9_999_999;

/** What totals come to. They cannot be stored while there are `problems`; `doubts` are only told. */
export interface CheckedTotals {
  past: Past;
  /** By `fieldOf`, and under `week`. */
  problems: Record<string, string>;
  doubts: string[];
}

/** Reads totals for a season that has not moved in. `perfect` is the best possible game. */
export function checkTotals(
  records: SeasonRecords,
  totals: Totals,
  players: readonly Person[],
  perfect: number,
): CheckedTotals {
  const { season } = records;
  const week = readCount(totals.week);
  const check = new Check(season, week, perfect);
  const open = lastOpenWeek(records);
  const outOfRange = rangeProblem(week, 1, partsOf(season).at(-1)?.last ?? 0);
  if (outOfRange) check.problems.week = inEnglish(outOfRange);
  else if (week > open) {
    check.problems.week = `Week ${open + 1} has scores here already, so the totals must end before it.`;
  }

  const parts = partsBegun(season, week).map((part) => check.part(part, totals.parts[part.index]));
  const bowlers: Carried['bowlers'] = {};
  const entering: Record<string, number> = {};
  const members = season.teams.flatMap((team) => team.members);
  const people = new Map(
    [...members, ...players, ...totals.newcomers].map((one) => [one.key, one]),
  );
  for (const [key, figures] of Object.entries(totals.bowlers)) {
    const person = people.get(key);
    if (!person) continue;
    const { carried, average } = check.bowler(person, figures);
    if (carried) bowlers[key] = carried;
    if (average) entering[key] = average;
  }
  const without = new Set(members.filter(({ key }) => !bowlers[key]).map(fullName));
  check.lacking([...without], members.length, 'No games are given for');
  const { problems, doubts } = check;
  return { past: { week, carried: { week, parts, bowlers }, entering }, problems, doubts };
}

type CarriedTeam = Carried['parts'][number][string];
type Read = (figure: Figure, most: number) => number | undefined;

class Check {
  readonly problems: Record<string, string> = {};
  readonly doubts: string[] = [];

  constructor(
    private readonly season: Season,
    private readonly week: number,
    private readonly perfect: number,
  ) {}

  part(part: Part, typed: Record<string, Figures> = {}): Record<string, CarriedTeam> {
    const { teams, partsEndAfter } = this.season;
    const within = partsEndAfter.length > 0 ? ` in the ${part.lowerName}` : '';
    const read = teams.map(
      (team) => [team, this.team(part, team, typed[team.key], within)] as const,
    );
    const without = read.flatMap(([{ name }, totals]) => (totals ? [] : name));
    this.lacking(without, teams.length, `No points are given${within} for`);
    const pinless = read.flatMap(([{ name }, totals]) => (totals?.total === 0 ? name : []));
    this.lacking(
      pinless,
      teams.length,
      `Pins with handicap break ties, and none are given${within} for`,
    );
    return Object.fromEntries(read.flatMap(([{ key }, totals]) => (totals ? [[key, totals]] : [])));
  }

  bowler(
    person: Person,
    figures: Figures,
  ): { carried?: Carried['bowlers'][string]; average?: number } {
    const { key, firstName, lastName } = person;
    const name = fullName(person);
    const read = this.reader('bowlers', key, name, figures);
    const [games, pins] = [read('games', 9999), read('pins', MOST_PINS)];
    const [stated, average] = [readAverage(figures.average ?? ''), read('entering', this.perfect)];
    const highs = this.highs(read, 1);
    if (!games && !pins) return { average };
    if (!games || pins === undefined) {
      const lacks = games ? 'pins' : 'games';
      this.problems[fieldOf('bowlers', key, lacks)] ??= `${name}: enter the ${lacks} too.`;
      return { average };
    }
    const worked = averageOf(pins, games) ?? 0;
    const sum = `${name}: ${pins.toLocaleString('en')} pins in ${games} games`;
    if (pins > games * this.perfect) {
      this.problems[fieldOf('bowlers', key, 'pins')] = `${sum} is more than can be bowled.`;
    } else if (stated && ![worked, Math.round(pins / games), average].includes(stated)) {
      this.doubts.push(`${sum} is an average of ${worked}, not ${stated}.`);
    } else if (highs.highGame && highs.highGame < worked) {
      this.doubts.push(`${sum} is an average above the high game of ${highs.highGame}.`);
    }
    if (games > this.week * this.season.games) {
      this.doubts.push(
        `${name}: ${games} games is more than the ${this.week * this.season.games} of the weeks so far.`,
      );
    }
    return { carried: { firstName, lastName, games, pins, ...highs }, average };
  }

  /** Tells of those who lack something, by name while they are few. */
  lacking(names: readonly string[], among: number, opening: string): void {
    if (names.length === 0) return;
    const few =
      names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
    this.doubts.push(`${opening} ${names.length === among ? 'anyone' : few}.`);
  }

  private team(
    part: Part,
    team: SeasonTeam,
    figures: Figures = {},
    within: string,
  ): CarriedTeam | undefined {
    const { season } = this;
    const name = team.name + within;
    const read = this.reader(part.index, team.key, name, figures);
    const [won, unearned, given] = [
      read('won', 99_999),
      read('unearned', 99_999),
      read('lost', 99_999),
    ];
    const [withHandicap, scratch] = [read('total', MOST_PINS), read('scratch', MOST_PINS)];
    const highs = this.highs(read, season.places);
    if (won === undefined) {
      const field = fieldOf(part.index, team.key, 'won');
      if (given ?? withHandicap ?? scratch)
        this.problems[field] ??= `${name}: enter the points won too.`;
      return undefined;
    }
    const last = Math.min(this.week, part.last, (team.withdrawnFrom ?? Infinity) - 1);
    const weeks = Math.max(0, last - part.first + 1) || 0;
    const worth = weeks * pointsAtStake(season);
    const lost = given ?? Math.max(0, worth - won - (unearned ?? 0));
    const sum = won + lost + (unearned ?? 0);
    if (weeks > 0 && !possibleSums(season, weeks).includes(sum)) {
      const what = `${pointsOf(won)} won${unearned ? `, ${pointsOf(unearned)} unearned` : ''} and ${pointsOf(lost)} lost`;
      const span = weeks === 1 ? '1 week is' : `${weeks} weeks are`;
      this.doubts.push(
        `${name}: ${what} make ${pointsOf(sum)}, but ${span} worth ${pointsOf(worth)}.`,
      );
    }
    const isScratch = season.rules.percent === 0;
    const total = withHandicap ?? (isScratch ? scratch : undefined) ?? 0;
    if (total > 0 && total < (scratch ?? 0)) {
      this.doubts.push(`${name}: there are fewer pins with handicap than without.`);
    }
    return {
      won,
      lost,
      unearned,
      total,
      scratch: scratch ?? (isScratch ? total : undefined),
      ...highs,
    };
  }

  private highs(read: Read, places: number): Pick<CarriedTeam, keyof typeof HIGHS> {
    const game = this.perfect * places;
    const series = game * this.season.games;
    return {
      highGame: read('highGame', game) || undefined,
      highSeries: read('highSeries', series) || undefined,
      highGameWithHandicap: read('highGameWithHandicap', 2 * game) || undefined,
      highSeriesWithHandicap: read('highSeriesWithHandicap', 2 * series) || undefined,
    };
  }

  private reader(part: number | 'bowlers', key: string, name: string, figures: Figures): Read {
    return (figure, most) => {
      const text = figures[figure]?.trim();
      if (!text) return undefined;
      const arePoints = ['won', 'lost', 'unearned'].includes(figure);
      const isAverage = figure === 'entering';
      const value = (arePoints ? readPoints : isAverage ? readAverage : readCount)(text);
      if (value <= most) return value;
      const wanted = arePoints
        ? 'a number of points, such as 12 or 12.5'
        : `a whole number up to ${most.toLocaleString('en')}`;
      this.problems[fieldOf(part, key, figure)] =
        `${name}, ${FIGURES[figure]}: “${text.slice(0, 20)}” is not ${wanted}.`;
      return undefined;
    };
  }
}

/** What a team's points may add up to. With an odd number of teams, some weeks were its byes. */
function possibleSums(season: Season, weeks: number): number[] {
  const { teams, rules } = season;
  const stake = pointsAtStake(season);
  const byes = teams.length % 2 === 0 ? 0 : Math.ceil(weeks / teams.length);
  return [0, ...upTo(byes)].map((count) => (weeks - count) * stake + count * rules.byePoints);
}
