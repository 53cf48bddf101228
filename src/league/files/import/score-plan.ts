import { FULL_GAME, perfectScore } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Problem, ScoreRow } from '../rows.ts';
import type { GameRecord, Line } from '../../games/game-record.ts';
import type { Roster } from '../../roster/roster.ts';
import type { Needs } from '../../roster/house-rules.ts';
import { TimeSlicer } from '../time-slicer.ts';
import { gather, writtenTeam, type Bowled } from './gather.ts';
import { NameMatcher, type Matches, type NameMatch } from './name-matcher.ts';
import { TeamMatcher } from './team-matcher.ts';

const LENGTHS = [4, FULL_GAME];

/** What the administrator has said about a file of scores. */
export interface ScoreChoices {
  /** The pin games that are installed. */
  kinds: readonly PinGame[];
  /** The id of the pin game for rows that name none. */
  kind?: string;
  matches?: Matches;
}

/** The games that a file of scores describes. */
export interface ScorePlan {
  games: GameRecord[];
  names: NameMatch[];
  /** Some rows name no kind of game, and none was chosen. Ask, and plan again. */
  needsKind: boolean;
  /** The rows that are left out. */
  problems: Problem[];
  /** What is imported, but may surprise. */
  notices: Problem[];
  /** What the house rules must allow before the league can have the file's teams. */
  needs: Needs;
}

/** A row has no line if it cannot be imported. */
interface Entry extends Bowled {
  line?: Line;
}

/** Matches rows to players and gathers them into games, whether or not the league has those. */
export async function planScores(
  rows: readonly ScoreRow[],
  roster: Roster,
  choices: ScoreChoices,
  slicer = new TimeSlicer(),
): Promise<ScorePlan> {
  const matcher = new NameMatcher(roster.players, choices.matches, rows);
  const checkScore = scoreChecker(choices.kinds);
  const hasIds = rows.some((row) => row.id);
  const problems: Problem[] = [];
  const entries: Entry[] = [];

  await slicer.stage(0, 0.3).each(rows, (row) => {
    const { kind = choices.kind, frames = FULL_GAME } = row;
    // An export lists a deleted player without an id, only so that the team's total stays whole.
    const former = hasIds && !row.id && row.gameKey && row.team;
    const match = former ? undefined : matcher.match(row);
    if (!kind) return;
    const message = match?.problem ?? checkScore(kind, frames, row.score);
    if (message) problems.push({ line: row.line, message });
    const who = match?.player?.key ?? match?.label ?? String(entries.length);
    entries.push({ row, kind, frames, who, line: message ? undefined : lineOf(row, match) });
  });

  const gathered = await gather(entries, slicer.stage(0.3, 0.7));
  const teams = new TeamMatcher(roster.teams);
  const games: GameRecord[] = [];
  await slicer.stage(0.7, 1).each(gathered.games, (together) => {
    const game = gameOf(together, teams);
    if (game) games.push(game);
  });
  const notices = [...gathered.notices, ...teams.notices];
  const needsKind = entries.length < rows.length;
  return { games, names: matcher.names, needsKind, problems, notices, needs: teams.needs };
}

function lineOf({ bowler, score: total }: ScoreRow, match?: NameMatch): Line | undefined {
  if (!match) return { firstName: bowler, lastName: '', total };
  if (!match.player) return undefined;
  const { key, firstName, lastName } = match.player;
  return { playerKey: key, firstName, lastName, total };
}

function scoreChecker(
  kinds: readonly PinGame[],
): (kind: string, frames: number, score: number) => Wording | undefined {
  const perfect = new Map(kinds.map((game) => [game, LENGTHS.map((n) => perfectScore(game, n))]));
  return (kind, frames, score) => {
    const game = kinds.find(({ id }) => id === kind);
    if (!game) return phrase(str`“${kind}” is not a kind of game that is installed.`);
    const most = perfect.get(game)?.[LENGTHS.indexOf(frames)];
    if (most === undefined) return phrase(str`A game has 4 or 10 frames, not ${frames}.`);
    if (Number.isInteger(score) && score >= 0 && score <= most) return undefined;
    return phrase(
      str`${game.title} over ${frames} frames scores a whole number from 0 to ${most}, not ${score}.`,
    );
  };
}

function gameOf(entries: readonly Entry[], teams: TeamMatcher): GameRecord | undefined {
  const team = teams.match(entries);
  const lines: Line[] = [];
  for (const { row, line } of entries) {
    if (line && team && writtenTeam(row)) line.forTeam = true;
    if (line && (line.forTeam ?? line.playerKey)) lines.push(line);
  }
  if (!entries[0] || lines.length === 0) return undefined;
  const { row, kind, frames } = entries[0];
  const { date, time, random = false } = row;
  return {
    status: 'finished',
    date,
    ...(time && { time: time.slice(0, 5) }),
    kind,
    frames,
    random,
    ...(team && { team: { key: team.key, name: team.name } }),
    lines,
  };
}
