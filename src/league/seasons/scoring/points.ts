import { sumOf, upTo } from '../../lists.ts';
import { averageCounted } from '../averages.ts';
import { isPresent, type Season, type SeasonRules } from '../season.ts';
import { hasBowledAll, type ScoredLine, type TeamGame, type TeamNight } from './side.ts';

/** The rule by which some points were settled. */
export type Ground =
  /** The higher score with handicap. */
  | 'higher'
  /** The pins without handicap, against a figure that comes from the averages. */
  | 'earned'
  /** The place was not bowled in, so it cannot win. */
  | 'blind'
  /** Neither place was bowled in, so the points go as the teams' own. */
  | 'both-blind'
  /** The team forfeited. */
  | 'forfeited'
  /** The other team forfeited, in a season where nothing has to be earned. */
  | 'given';

/** The points for one game or for the night, of a team or of one place, from that side's view. */
export interface Contest {
  /** From 1. The night as a whole has none. */
  game?: number;
  /** From 1. The team as a whole has none. */
  place?: number;
  ground: Ground;
  /** The pins that counted, and the opponent's or those that were needed. */
  pins?: number;
  against?: number;
  won: number;
  lost: number;
  unearned: number;
}

/** How a contest went: the `share` of its points that was won. The rest is lost, or `unearned`. */
interface Outcome extends Pick<Contest, 'ground' | 'pins' | 'against'> {
  share: number;
  unearned?: true;
}

type Shape = Pick<Season, 'places' | 'games' | 'rules'>;

/** The points that one match is worth. */
export function pointsAtStake({ places, games, rules }: Shape): number {
  const aPlace = games * rules.bowlerGamePoints + rules.bowlerTotalPoints;
  return games * rules.gamePoints + rules.totalPoints + places * aPlace;
}

/** What places must bowl without handicap to earn points: each its average, less some pins. */
export function toEarn(lines: readonly Pick<ScoredLine, 'rating'>[], less: number): number {
  return sumOf(lines, ({ rating }) => Math.max(0, (averageCounted(rating) ?? 0) - less));
}

/** One side's contests in a match, as far as they are settled: the team's, then each place's. */
export function contestsOf(season: Shape, side: TeamNight, opponent: TeamNight): Contest[] {
  const { rules, places } = season;
  const contests: Contest[] = [];
  for (const game of [...upTo(season.games), undefined]) {
    const [own, other] = [gamesOf(side, game), gamesOf(opponent, game)];
    const team = teamOutcome(rules, { side, opponent, own, other });
    if (!team) continue;
    contests.push(contest(team, game ? rules.gamePoints : rules.totalPoints, game));

    const worth = game ? rules.bowlerGamePoints : rules.bowlerTotalPoints;
    for (let place = 1; worth > 0 && place <= places; place++) {
      const outcome = placeOutcome(rules, team, linesAt(own, place), linesAt(other, place));
      contests.push(contest(outcome, worth, game, place));
    }
  }
  return contests;
}

/** One game, or without a number all of them. Nothing until they have been bowled. */
function gamesOf(side: TeamNight, game: number | undefined): TeamGame[] | undefined {
  if (game === undefined) return hasBowledAll(side) ? (side.games as TeamGame[]) : undefined;
  const one = side.games[game - 1];
  return one && [one];
}

function linesAt(games: readonly TeamGame[] | undefined, place: number): ScoredLine[] {
  const lines: ScoredLine[] = [];
  for (const game of games ?? []) {
    const line = game.lines[place - 1];
    if (line) lines.push(line);
  }
  return lines;
}

interface Meeting {
  side: TeamNight;
  opponent: TeamNight;
  own?: TeamGame[];
  other?: TeamGame[];
}

function teamOutcome(
  { earnLess }: SeasonRules,
  { side, opponent, own, other }: Meeting,
): Outcome | undefined {
  if (side.forfeited) return { ground: 'forfeited', share: 0 };
  if (opponent.forfeited) {
    if (earnLess === undefined) return { ground: 'given', share: 1 };
    return (
      own &&
      earned(
        own.flatMap(({ lines }) => lines),
        earnLess,
      )
    );
  }
  if (!own || !other) return undefined;
  const withHandicap = ({ total }: TeamGame): number => total;
  return higher(sumOf(own, withHandicap), sumOf(other, withHandicap));
}

function placeOutcome(
  { earnLess = 0, oppositeBlindLess }: SeasonRules,
  team: Outcome,
  own: readonly ScoredLine[],
  other: readonly ScoredLine[],
): Outcome {
  if (team.ground === 'forfeited' || team.ground === 'given') return team;
  if (team.ground !== 'higher') return earned(own, earnLess);

  if (oppositeBlindLess !== undefined) {
    const [isBlind, facesBlind] = [!wasBowled(own), !wasBowled(other)];
    if (isBlind && facesBlind) return { ...team, ground: 'both-blind' };
    if (isBlind) return { ground: 'blind', share: 0 };
    if (facesBlind) return earned(own, oppositeBlindLess);
  }
  const withHandicap = ({ pins, rating }: ScoredLine): number => pins + rating.handicap;
  return higher(sumOf(own, withHandicap), sumOf(other, withHandicap));
}

function wasBowled(lines: readonly ScoredLine[]): boolean {
  return lines.some(({ line }) => isPresent(line));
}

function higher(pins: number, against: number): Outcome {
  return {
    ground: 'higher',
    pins,
    against,
    share: pins === against ? 0.5 : Number(pins > against),
  };
}

function earned(lines: readonly ScoredLine[], less: number): Outcome {
  // A blind's score may well reach the figure, but points are earned by bowling.
  if (!wasBowled(lines)) return { ground: 'blind', share: 0, unearned: true };
  const [pins, against] = [sumOf(lines, (line) => line.pins), toEarn(lines, less)];
  return { ground: 'earned', pins, against, share: Number(pins >= against), unearned: true };
}

function contest(outcome: Outcome, worth: number, game?: number, place?: number): Contest {
  const { ground, pins, against, share } = outcome;
  const [won, rest] = [worth * share, worth * (1 - share)];
  const [lost, unearned] = outcome.unearned ? [0, rest] : [rest, 0];
  return { game, place, ground, pins, against, won, lost, unearned };
}
