import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import { comparable } from '../../problems.ts';
import { madeUpId } from '../../roster/made-up-id.ts';
import { comparableNumber, tidyPlayer, type Player } from '../../roster/player.ts';
import type { Roster } from '../../roster/roster.ts';
import { membersOf } from '../../roster/team.ts';
import type { LinedRow, Problem, Reading, RosterRow } from '../rows.ts';

/** A player of the league or of the file, with their number and teams as they are compared. */
interface Person {
  id: string;
  number: string;
  teams: Set<string>;
  /** The row that their id was made up for, if it was. */
  line?: number;
}

/**
 * Gives an id to each row that has none: that of the player with its member number, or else with
 * its name, or else a new one. So a file that is imported again finds the players that it made.
 */
export function withIds(
  rows: readonly LinedRow[],
  league: Pick<Roster, 'players' | 'teams'> = { players: [], teams: [] },
): Reading<LinedRow> & { notices: Problem[] } {
  const { sound, notices } = withoutSharedNumbers(rows);
  const people = new People(league, sound);
  const problems: Problem[] = [];
  // The surest rows go first, so that a row with only a name cannot take a numbered namesake's id.
  const bySureness = (row: LinedRow): number => (row.id ? 0 : row.memberNumber ? 1 : 2);
  for (const row of sound.toSorted((a, b) => bySureness(a) - bySureness(b))) {
    const { line } = row;
    const [found, ...others] = row.id ? [] : people.whoCouldBe(row);
    if (found && others.length > 0) {
      const message = phrase(
        str`${others.length + 1} players are called ${fullName(row)}. Give this row an id or a member number.`,
      );
      problems.push({ line, message });
      continue;
    }
    if (found?.line && !row.memberNumber) {
      const message = phrase(
        str`${fullName(row)} is on line ${found.line} too, and is taken for one player. If they are two, give each an id or a member number.`,
      );
      notices.push({ line, message });
    }
    row.id = people.note(row, found).id;
  }
  return { rows: sound.filter(({ id }) => id), problems, notices };
}

/** A number that a file gives to several names, such as 0 or “pending”, tells nobody apart. */
function withoutSharedNumbers(rows: readonly LinedRow[]): {
  sound: LinedRow[];
  notices: Problem[];
} {
  const names = new Map<string, Set<string>>();
  for (const row of rows.filter(numberOf)) {
    names.set(numberOf(row), (names.get(numberOf(row)) ?? new Set<string>()).add(nameOf(row)));
  }
  const notices: Problem[] = [];
  const sound = rows.map((row) => {
    const { memberNumber = '', ...unnumbered } = row;
    if ((names.get(numberOf(row))?.size ?? 0) < 2) return { ...row };
    const message = phrase(
      str`Several players have the member number ${memberNumber}, so ${fullName(row)} is imported without it.`,
    );
    notices.push({ line: row.line, message });
    return unnumbered;
  });
  return { sound, notices };
}

/** Everyone whom a row may mean. */
class People {
  private readonly byId = new Map<string, Person>();
  private readonly byName = new Map<string, Person[]>();
  private readonly byNumber = new Map<string, Person>();
  private readonly takenIds = new Set<string>();
  private readonly numbersInFile: Set<string>;

  constructor({ players, teams }: Pick<Roster, 'players' | 'teams'>, rows: readonly RosterRow[]) {
    for (const player of players) this.note(player);
    for (const team of teams) {
      for (const player of membersOf(team, players)) this.note({ ...player, team: team.name });
    }
    this.numbersInFile = new Set(rows.map(numberOf));
  }

  /** The player with the row's number. Failing that, its namesakes: those on its team, if any are. */
  whoCouldBe(row: RosterRow): Person[] {
    const number = numberOf(row);
    const holder = this.byNumber.get(number);
    if (holder) return [holder];
    const isOnTeam = ({ teams }: Person): boolean => teams.has(comparable(row.team ?? ''));
    // A team-mate whose own number is nowhere in the file is having it corrected.
    const isCorrected = (person: Person): boolean =>
      isOnTeam(person) && !this.numbersInFile.has(person.number);
    const namesakes = (this.byName.get(nameOf(row)) ?? []).filter(
      (person) => !number || !person.number || isCorrected(person),
    );
    return namesakes.some(isOnTeam) ? namesakes.filter(isOnTeam) : namesakes;
  }

  /** Learns what a row says of the person that it means, who is added if they are new. */
  note(row: RosterRow, found?: Person): Person {
    const { id } = tidyPlayer(row);
    const person = found ?? this.byId.get(id) ?? this.add(row, id);
    const number = numberOf(row);
    if (number && !this.byNumber.has(number)) {
      person.number = number;
      this.byNumber.set(number, person);
    }
    if (row.team) person.teams.add(comparable(row.team));
    return person;
  }

  private add(row: RosterRow, given: string): Person {
    const id = given || madeUpId(row, this.takenIds);
    const person = { id, number: '', teams: new Set<string>(), line: given ? undefined : row.line };
    this.takenIds.add(id);
    this.byId.set(id, person);
    append(this.byName, nameOf(row), person);
    return person;
  }
}

function nameOf(player: Player): string {
  return comparable(fullName(player));
}

function numberOf({ memberNumber = '' }: Player): string {
  return comparableNumber(memberNumber);
}
