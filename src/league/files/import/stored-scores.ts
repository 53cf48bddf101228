import type { GameRecord, Line, TeamName } from '../../games/game-record.ts';
import { append } from '../../lists.ts';
import { comparable, type Keyed } from '../../problems.ts';
import { earliestFirst, scoringTeams, teamOfLine } from '../../history/results.ts';

export type StoredGame = Keyed<GameRecord>;

/** One player's score in a game that the league has. */
export interface StoredScore {
  game: StoredGame;
  line: Line;
}

/** One team's lines in a game that the league has. A season's match holds two of these. */
export interface StoredTeamGame {
  game: StoredGame;
  team: TeamName;
  lines: Line[];
}

type Night = Pick<GameRecord, 'date' | 'kind' | 'frames'>;

/** A key for the games of one kind and length that someone bowled on one date. */
export function nightOf(who: string | undefined, { date, kind, frames }: Night): string {
  return `${who} ${date} ${kind} ${frames}`;
}

/**
 * Whether a game came from a file, whichever release imported it. A lane's game has the instant of
 * its start, and a season's names a team on each line.
 */
export function isImported({ instant, lines }: GameRecord): boolean {
  return instant === undefined && lines.every(({ balls, team }) => balls === undefined && !team);
}

/** Looks up what the league has of a night, in the order that it was bowled. */
export class StoredScores {
  private readonly scores = new Map<string, StoredScore[]>();
  private readonly teamGames = new Map<string, StoredTeamGame[]>();

  constructor(games: readonly StoredGame[]) {
    const dated = games.map((game) => ({ ...game, gameKey: game.key, stored: game }));
    for (const { stored: game } of dated.sort(earliestFirst)) {
      for (const line of game.lines.filter(({ playerKey }) => playerKey)) {
        const score = { game, line };
        append(this.scores, nightOf(line.playerKey, game), score);
        append(this.scores, `${nightOf(line.playerKey, game)} ${line.total}`, score);
      }
      for (const { key, name } of scoringTeams(game)) {
        const lines = game.lines.filter((line) => teamOfLine(game, line)?.key === key);
        const teamGame = { game, team: { key, name }, lines };
        append(this.teamGames, nightOf(`key/${key}`, game), teamGame);
        append(this.teamGames, nightOf(`name/${comparable(name)}`, game), teamGame);
      }
    }
  }

  /** The scores of a line's player on a game's night. */
  ofPlayer(night: Night, { playerKey }: Line): readonly StoredScore[] {
    return this.scores.get(nightOf(playerKey, night)) ?? [];
  }

  /** Those of them that have the line's total. */
  equalTo(night: Night, { playerKey, total }: Line): readonly StoredScore[] {
    return this.scores.get(`${nightOf(playerKey, night)} ${total}`) ?? [];
  }

  /** A team's games on a night. One that was deleted and made again is known by its name. */
  ofTeam(night: Night, { key, name }: TeamName): readonly StoredTeamGame[] {
    return (
      this.teamGames.get(nightOf(`key/${key}`, night)) ??
      this.teamGames.get(nightOf(`name/${comparable(name)}`, night)) ??
      []
    );
  }
}
