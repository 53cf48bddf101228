import { fullName } from '../../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { asFigure } from '../../../../language/values.ts';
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
import { aFew, noGames, noPins, noPoints } from './lacking.ts';
import { fieldOf, lastOpenWeek, partsBegun, type Totals } from './totals.ts';

const MOST_PINS = 9_999_999;

/** What totals come to. They cannot be stored while there are `problems`; `doubts` are only told. */
export interface CheckedTotals {
  past: Past;
  /** By `fieldOf`, and under `week`. */
  problems: Record<string, Wording>;
  doubts: Wording[];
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
  if (outOfRange) check.problems.week = outOfRange;
  else if (week > open) {
    check.problems.week = phrase(
      str`Week ${open + 1} has scores here already, so the totals must end before it.`,
    );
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
  if (without.size > 0) check.doubts.push(noGames(aFew([...without], members.length)));
  const { problems, doubts } = check;
  return { past: { week, carried: { week, parts, bowlers }, entering }, problems, doubts };
}

type CarriedTeam = Carried['parts'][number][string];
type Read = (figure: Figure, most: number) => number | undefined;

class Check {
  readonly problems: Record<string, Wording> = {};
  readonly doubts: Wording[] = [];

  constructor(
    private readonly season: Season,
    private readonly week: number,
    private readonly perfect: number,
  ) {}

  part(part: Part, typed: Record<string, Figures> = {}): Record<string, CarriedTeam> {
    const { teams, partsEndAfter } = this.season;
    const within = partsEndAfter.length > 0 ? part.lowerName : undefined;
    const read = teams.map((team) => {
      const name = within ? phrase(str`${team.name} in the ${within}`) : team.name;
      return [team, this.team(part, team, typed[team.key], name)] as const;
    });

    const without = read.flatMap(([{ name }, totals]) => (totals ? [] : name));
    if (without.length > 0) this.doubts.push(noPoints(aFew(without, teams.length), within));
    const pinless = read.flatMap(([{ name }, totals]) => (totals?.total === 0 ? name : []));
    if (pinless.length > 0) this.doubts.push(noPins(aFew(pinless, teams.length), within));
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
      this.problems[fieldOf('bowlers', key, lacks)] ??= games
        ? phrase(str`${name}: enter the pins too.`)
        : phrase(str`${name}: enter the games too.`);
      return { average };
    }
    const worked = averageOf(pins, games) ?? 0;
    const total = asFigure(pins);
    if (pins > games * this.perfect) {
      this.problems[fieldOf('bowlers', key, 'pins')] = phrase(
        str`${name}: ${total} pins in ${games} games is more than can be bowled.`,
      );
    } else if (stated && ![worked, Math.round(pins / games), average].includes(stated)) {
      this.doubts.push(
        phrase(
          str`${name}: ${total} pins in ${games} games is an average of ${worked}, not ${stated}.`,
        ),
      );
    } else if (highs.highGame && highs.highGame < worked) {
      this.doubts.push(
        phrase(
          str`${name}: ${total} pins in ${games} games is an average above the high game of ${highs.highGame}.`,
        ),
      );
    }
    if (games > this.week * this.season.games) {
      this.doubts.push(
        phrase(
          str`${name}: ${games} games is more than the ${this.week * this.season.games} of the weeks so far.`,
        ),
      );
    }
    return { carried: { firstName, lastName, games, pins, ...highs }, average };
  }

  private team(
    part: Part,
    team: SeasonTeam,
    figures: Figures = {},
    name: Wording,
  ): CarriedTeam | undefined {
    const { season } = this;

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
        this.problems[field] ??= phrase(str`${name}: enter the points won too.`);
      return undefined;
    }
    const last = Math.min(this.week, part.last, (team.withdrawnFrom ?? Infinity) - 1);
    const weeks = Math.max(0, last - part.first + 1) || 0;
    const worth = weeks * pointsAtStake(season);
    const lost = given ?? Math.max(0, worth - won - (unearned ?? 0));
    const sum = won + lost + (unearned ?? 0);
    if (weeks > 0 && !possibleSums(season, weeks).includes(sum)) {
      this.doubts.push(
        unearned
          ? phrase(
              str`${name}: ${pointsOf(won)} won, ${pointsOf(unearned)} unearned and ${pointsOf(lost)} lost make ${pointsOf(sum)}, but ${weeks} {week is|weeks are} worth ${pointsOf(worth)}.`,
            )
          : phrase(
              str`${name}: ${pointsOf(won)} won and ${pointsOf(lost)} lost make ${pointsOf(sum)}, but ${weeks} {week is|weeks are} worth ${pointsOf(worth)}.`,
            ),
      );
    }
    const isScratch = season.rules.percent === 0;
    const total = withHandicap ?? (isScratch ? scratch : undefined) ?? 0;
    if (total > 0 && total < (scratch ?? 0)) {
      this.doubts.push(phrase(str`${name}: there are fewer pins with handicap than without.`));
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

  private reader(part: number | 'bowlers', key: string, name: Wording, figures: Figures): Read {
    return (figure, most) => {
      const text = figures[figure]?.trim();
      if (!text) return undefined;
      const arePoints = ['won', 'lost', 'unearned'].includes(figure);
      const isAverage = figure === 'entering';
      const value = (arePoints ? readPoints : isAverage ? readAverage : readCount)(text);
      if (value <= most) return value;
      const [title, typed] = [FIGURES[figure], text.slice(0, 20)];
      this.problems[fieldOf(part, key, figure)] = arePoints
        ? phrase(str`${name}, ${title}: “${typed}” is not a number of points, such as 12 or 12.5.`)
        : phrase(str`${name}, ${title}: “${typed}” is not a whole number up to ${asFigure(most)}.`);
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
