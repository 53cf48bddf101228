import { fullName } from '../../../../bowling/game.ts';
import { phrase, str, translated } from '../../../../language/phrase.ts';
import type { Problem, ScoreCell } from '../../../files/rows.ts';
import { append } from '../../../lists.ts';
import { datesOf } from '../../calendar.ts';
import type { Person, Season, SeasonTeam } from '../../season.ts';
import type { TeamFinder } from '../team-finder.ts';

/** A date belongs to the league night that is at most three days from it. */
const NEAR_MS = 3 * 86_400_000;

/** One game's box of a file, with its week and its bowler. A vacant place has no bowler. */
export interface Box extends ScoreCell {
  week: number;
  person?: Person;
}

/** A box with its team. */
export type Placed = Box & { side: SeasonTeam };

/** What is wrong in a file, and is left out; and what is only worth knowing. */
export interface Findings {
  problems: Problem[];
  notices: Problem[];
}

/** Gives each cell its week, and leaves out those that the season has no room for. */
export function inWeeks(
  cells: readonly (ScoreCell & Pick<Box, 'person'>)[],
  season: Season,
  perfect: number,
  { problems, notices }: Findings,
): Box[] {
  const dates = datesOf(season);
  const nights = dates.map((date) => Date.parse(date));
  const title = translated(season.kind.title);
  let toldOfDates = false;
  return cells.flatMap((cell) => {
    const { line, date, game, score = 0, kind = season.kind.id } = cell;
    const day = Date.parse(date ?? '');
    const near = nights.findIndex((night) => Math.abs(night - day) <= NEAR_MS) + 1;
    const week = cell.week ?? near;
    const message = [
      !week &&
        phrase(
          str`The season has no night near ${date ?? ''}. Check its first night and its holidays.`,
        ),
      week > season.weeks &&
        phrase(str`The season has ${season.weeks} weeks, and so no week ${week}.`),
      game > season.games &&
        phrase(str`The season has ${season.games} games a night, and so no game ${game}.`),
      kind !== season.kind.id && phrase(str`This is not a game of ${title}.`),
      score > perfect && phrase(str`${score} is more than a game of ${title} can score.`),
    ].find(Boolean);
    if (message) problems.push({ line, message });
    else if (date && near !== week && !toldOfDates) {
      toldOfDates = true;
      const ours = dates[week - 1] ?? '';
      notices.push({
        line,
        message: phrase(
          str`Week ${week} is dated ${date}, but the season has it on ${ours}. The week numbers decide.`,
        ),
      });
    }
    return message ? [] : { ...cell, week };
  });
}

/**
 * Gives each box its team: the one that the file names, or else the bowler's own. A substitute or a
 * vacant place goes with the rows beside it, or to the only team that is short.
 */
export function onTeams(boxes: readonly Box[], season: Season, finder: TeamFinder): Placed[] {
  const games = new Map<string, Box[]>();
  for (const box of boxes) append(games, `${box.week}/${box.game}`, box);
  const homes = new Map<string, SeasonTeam[]>();
  for (const team of season.teams) for (const { key } of team.members) append(homes, key, team);
  return [...games.values()].flatMap((game) => placeGame(game, season, homes, finder));
}

function placeGame(
  boxes: Box[],
  season: Season,
  homes: ReadonlyMap<string, SeasonTeam[]>,
  finder: TeamFinder,
): Placed[] {
  const sides = new Map<Box, SeasonTeam | undefined>();
  const counts = new Map<SeasonTeam | undefined, number>();
  const put = (box: Box, side: SeasonTeam | undefined): void => {
    sides.set(box, side);
    counts.set(side, (counts.get(side) ?? 0) + 1);
  };
  const times = new Map<string | undefined, number>();
  for (const { person } of boxes) times.set(person?.key, (times.get(person?.key) ?? 0) + 1);
  const teamAround = (at: number): (SeasonTeam | undefined)[] =>
    [boxes[at - 1], boxes[at + 1]].map((box) => homes.get(box?.person?.key ?? '')?.[0]);

  for (const [at, box] of boxes.entries()) {
    const [home, second] = homes.get(box.person?.key ?? '') ?? [];
    // Someone who is listed twice bowled once for their own team, and once as a substitute.
    const isAtHome = times.get(box.person?.key) === 1 || teamAround(at).includes(home);
    if (box.team ?? box.teamNumber) put(box, finder.find(box.team, box.teamNumber));
    else if (home && !second && !box.substitute && isAtHome) put(box, home);
  }

  const isShort = (team?: SeasonTeam): boolean =>
    Boolean(team) && (counts.get(team) ?? 0) < season.places;
  for (const [at, box] of boxes.entries()) {
    if (sides.has(box)) continue;
    const next = boxes.slice(at).find((other) => sides.has(other));
    const beside = [boxes[at - 1], next].map((other) => other && sides.get(other));
    const short = season.teams.filter((team) => counts.has(team) && isShort(team));
    const likely = beside.find(isShort) ?? (short.length === 1 ? short[0] : undefined);
    const isCertain =
      likely && (short.length === 1 || beside.filter(isShort).every((team) => team === likely));
    if (!box.person || isCertain) put(box, likely);
    else put(box, finder.ask(phrase(str`${fullName(box.person)} in week ${box.week}`), likely));
  }
  return boxes.flatMap((box) => {
    const side = sides.get(box);
    return side ? { ...box, side } : [];
  });
}
