import { phrase, str } from '../../../language/phrase.ts';
import type { Line } from '../../games/game-record.ts';
import { comparable, type Keyed } from '../../problems.ts';
import { needsFreeNames } from '../../roster/free-names.ts';
import { WIDEST_HOUSE_RULES, type Needs } from '../../roster/house-rules.ts';
import { isExactly, type Team } from '../../roster/team.ts';
import type { Problem, ScoreRow } from '../rows.ts';
import { teamNumberIn } from '../scores/game-details.ts';
import { remembering } from '../scores/remembering.ts';
import { writtenTeam } from './gather.ts';

/** A row of a game. It has no line if it cannot be imported. */
interface Bowled {
  row: ScoreRow;
  line?: Line;
}

type PlayerKeys = (string | undefined)[];

/** Finds the league team behind each game of a file, and says why where there is none. */
export class TeamMatcher {
  /** What the house rules must allow before the league can have the teams that it lacks. */
  readonly needs: Needs = {};

  private readonly byName: Map<string, Keyed<Team>>;
  private readonly byNumber: Map<number | undefined, Keyed<Team>>;
  private readonly compared = remembering(comparable);
  private readonly said = new Map<string, Problem>();

  constructor(private readonly teams: readonly Keyed<Team>[]) {
    this.byName = new Map(teams.map((team) => [comparable(team.name), team]));
    this.byNumber = new Map(teams.map((team) => [teamNumberIn(team.name), team]));
  }

  get notices(): Problem[] {
    return [...this.said.values()];
  }

  /** An export says which rows were a team's game. In other files they must be exactly the team. */
  match(game: readonly Bowled[]): Keyed<Team> | undefined {
    const members = game.filter(({ row }) => writtenTeam(row));
    if (!members[0]) return undefined;
    const { gameKey, line } = members[0].row;
    const name = writtenTeam(members[0].row) ?? '';
    const keys = members.map((member) => member.line?.playerKey);
    const team = this.byName.get(this.compared(name)) ?? this.findByNumber(name, keys);
    const isOurs = (other = ''): boolean => this.compared(other) === this.compared(name);
    const isWhole = members.every((member) => member.line && isOurs(writtenTeam(member.row)));
    const fitsLane = keys.length <= WIDEST_HOUSE_RULES.laneBowlers;
    if (team && isWhole && fitsLane && (gameKey || isExactly(team, keys))) return team;

    if (fitsLane && keys.length > (team?.members.length ?? 0)) {
      this.needs.teamPlayers = Math.max(this.needs.teamPlayers ?? 0, keys.length);
    }
    const isNumber = /^\d+$/.test(name);
    if (!team && !isNumber && needsFreeNames(name)) this.needs.freeNames = true;
    const message = team
      ? phrase(
          str`Where the bowlers of a game are not exactly ${team.name}, it counts only for the players.`,
        )
      : isNumber
        ? phrase(
            str`Where the bowlers of team ${name} are not exactly a league team, a game counts only for the players.`,
          )
        : phrase(str`There is no team called ${name}, so its games count only for the players.`);
    const subject = team?.key ?? name;
    if (!this.said.has(subject)) this.said.set(subject, { line, message });
    return undefined;
  }

  /** A number belongs to a season and not to a team, so it goes by a name such as Team 7, or by members. */
  private findByNumber(written: string, keys: PlayerKeys): Keyed<Team> | undefined {
    const number = teamNumberIn(written);
    if (number === undefined) return undefined;
    const named = this.byNumber.get(number);
    if (named) return named;
    const same = this.teams.filter((team) => isExactly(team, keys));
    return same.length === 1 ? same[0] : undefined;
  }
}
