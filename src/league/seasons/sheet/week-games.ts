import { fullName } from '../../../bowling/game.ts';
import { phrase, type Wording } from '../../../language/phrase.ts';
import { sumOf } from '../../lists.ts';
import type { Side } from '../match.ts';
import type { ScoredLine } from '../scoring/side.ts';
import { isPresent, type Season } from '../season.ts';

/** The letters that mark what is out of the ordinary, with their meanings. */
export const MARKS = {
  a: phrase('absent'),
  v: phrase('vacant'),
  s: phrase('substitute'),
  p: phrase('pre- or post-bowled'),
  h: phrase('handicap set by hand'),
};

export type Mark = keyof typeof MARKS;

/** One score in a bowler's row, without handicap. */
interface RowGame {
  pins: number;
  mark?: Mark;
  /** Whether it took any of a bowler's points. */
  won: boolean;
}

/** What one bowler, or one vacant place, scored for a team on a night. */
export interface BowlerRow {
  name: Wording;
  substitute: boolean;
  average?: number;
  handicap: number;
  setByHand: boolean;
  /** One for each game of the night. Those in which they had no place are empty. */
  games: (RowGame | undefined)[];
  series: number;
  wonSeries: boolean;
  /** The bowler's points of the places that they stood in. */
  points: number;
}

/** Whether each place bowls for points of its own. */
export function hasBowlerPoints({ rules }: Season): boolean {
  return rules.bowlerGamePoints + rules.bowlerTotalPoints > 0;
}

/**
 * A team's night, bowler by bowler, in the order of their places. A place's points for the series go
 * to whoever had it in the last game.
 */
export function bowlerRows({ games, contests }: Side): BowlerRow[] {
  const pointsFor = (place: number, game?: number): number =>
    contests.find((one) => one.place === place && one.game === game)?.won ?? 0;
  const rows = new Map<string, BowlerRow>();
  const places = Math.max(...games.map((game) => game?.lines.length ?? 0));
  for (let place = 1; place <= places; place++) {
    for (const [at, game] of games.entries()) {
      const scored = game?.lines[place - 1];
      if (!scored) continue;
      const id = scored.line.as === 'vacant' ? `vacant/${place}` : scored.line.key;
      const row = rows.get(id) ?? emptyRow(scored, games.length);
      rows.set(id, row);
      const forGame = pointsFor(place, at + 1);
      const forSeries = at === games.length - 1 ? pointsFor(place) : 0;
      row.games[at] = { pins: scored.pins, mark: markOf(scored), won: forGame > 0 };
      row.series += scored.pins;
      row.wonSeries ||= forSeries > 0;
      row.points += forGame + forSeries;
    }
  }
  return [...rows.values()];
}

/** The marks that some rows use, in the order of the key. */
export function marksIn(
  rows: readonly (Pick<BowlerRow, 'substitute' | 'setByHand'> & {
    games: ({ mark?: Mark } | undefined)[];
  })[],
): Mark[] {
  const used = rows.flatMap(({ games, substitute, setByHand }) => [
    ...games.map((game) => game?.mark),
    substitute && 's',
    setByHand && 'h',
  ]);
  return (Object.keys(MARKS) as Mark[]).filter((mark) => used.includes(mark));
}

/** The points that a team won as a team, apart from its bowlers'. */
export function teamPoints({ won }: Side): number {
  return sumOf(won, (points = 0) => points);
}

function emptyRow({ line, rating }: ScoredLine, games: number): BowlerRow {
  return {
    name: line.as === 'vacant' ? phrase('Vacant') : fullName(line),
    substitute: line.as === 'substitute',
    average: rating.average,
    handicap: rating.handicap,
    setByHand: rating.byRule !== undefined,
    games: Array.from({ length: games }),
    series: 0,
    wonSeries: false,
    points: 0,
  };
}

function markOf({ line }: ScoredLine): Mark | undefined {
  if (isPresent(line)) return line.banked && 'p';
  return line.as === 'absent' ? 'a' : 'v';
}
