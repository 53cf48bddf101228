import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord, Line, TeamName } from './game-record.ts';
import { problemsOf, type Problems } from '../problems.ts';
import { teamOfLine } from '../history/results.ts';

/** What each of a game's lines should total, in their order. Null removes the line. */
export type Totals = readonly (number | null)[];

/** What is wrong with corrected totals, by the line's index. `most` is a perfect game, if known. */
export function totalProblems(game: GameRecord, totals: Totals, most = Infinity): Problems {
  const outOfRange = Number.isFinite(most)
    ? phrase(str`A score is a whole number from 0 to ${most}.`)
    : phrase('A score is a whole number, 0 or more.');
  const problems = totals.map((total, at): [number, Wording | undefined] => {
    if (total === null || total === game.lines[at]?.total) return [at, undefined];
    const possible = Number.isSafeInteger(total) && total >= 0 && total <= most;
    return [at, possible ? undefined : outOfRange];
  });
  return problemsOf(Object.fromEntries(problems));
}

/**
 * A game with other totals. A changed score loses its balls, which `asBowled` keeps, and gets them
 * back if it is changed back. A team that loses a line has no score, as when a member leaves a game.
 */
export function withTotals<Game extends GameRecord>(game: Game, totals: Totals): Game {
  const asBowled = game.asBowled ?? game.lines;
  const bowledAs = ({ playerKey, total }: Line): Line | undefined =>
    asBowled.find((line) => line.playerKey === playerKey && line.total === total);
  const shortTeams = teamsLeftShort(game, totals);

  const lines = game.lines.flatMap((before, at) => {
    const total = totals[at];
    if (typeof total !== 'number') return [];
    const line = { ...before, total };
    const balls = bowledAs(line)?.balls;
    if (balls === undefined) delete line.balls;
    else line.balls = balls;
    if (shortTeams.some(({ key }) => key === teamOfLine(game, before)?.key)) delete line.forTeam;
    return line;
  });

  const corrected: Game = { ...game, lines, asBowled };
  const hadSheet = asBowled.some(({ balls }) => balls !== undefined);
  const differs = lines.length !== asBowled.length || !lines.every(bowledAs);
  if (!hadSheet || !differs) delete corrected.asBowled;
  return corrected;
}

/** The teams that these totals take a line from. */
export function teamsLeftShort(game: GameRecord, totals: Totals): TeamName[] {
  const teams = game.lines.flatMap((line, at) =>
    totals[at] === null ? (teamOfLine(game, line) ?? []) : [],
  );
  return [...new Map(teams.map((team) => [team.key, team])).values()];
}
