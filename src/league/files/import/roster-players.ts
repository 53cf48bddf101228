import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { comparable } from '../../problems.ts';
import {
  comparableNumber,
  hasSameDetails,
  playerProblems,
  withKnownGroup,
  type Player,
} from '../../roster/player.ts';
import type { Problem } from '../rows.ts';

/** An id or a member number that a file gives to another name than the league does. */
export interface OtherName {
  inLeague: Player;
  inFile: Player;
  /** Whether the administrator said that the file corrects the name. If not, its rows are left out. */
  corrected: boolean;
}

/** What importing a roster would do to the league's players. */
export interface PlayersPlan {
  newPlayers: Player[];
  /** How many of the file's players the league already has. */
  knownPlayers: number;
  /** Those of them who get a member number or an award group, or another one. */
  updatedPlayers: Player[];
  otherNames: OtherName[];
}

/** Takes a roster's players one row at a time. An empty cell never erases what the league has. */
export class PlayersPlanner {
  readonly notices: Problem[] = [];

  private readonly stored: ReadonlyMap<string, Player>;
  private readonly idsByName: ReadonlyMap<string, string>;
  private readonly byNumber = new Map<string, Player>();
  /** One player for each award group, to take its spelling from. */
  private readonly byGroup = new Map<string, Player>();
  /** The file's players as the import would leave them, by id. */
  private readonly taken = new Map<string, Player>();
  private readonly otherNames = new Map<string, OtherName>();

  constructor(
    players: readonly Player[],
    private readonly renames: readonly string[],
  ) {
    this.stored = new Map(players.map((player) => [player.id, player]));
    this.idsByName = new Map(players.map((player) => [comparable(fullName(player)), player.id]));
    for (const player of players) this.index(player);
  }

  /** Takes a row's player, or says why they are left out. */
  take(inFile: Player, line: number): Wording | undefined {
    const holder = this.taken.get(inFile.id) ?? this.storedOrRenamed(inFile);
    const isHolder = holder && hasSameName(holder, inFile);
    const problems = Object.values(playerProblems(inFile, holder && !isHolder ? [holder] : []));
    if (problems.length > 0) return joined(problems);
    if (!holder) this.noteNamesake(inFile, line);
    const { id, firstName, lastName } = holder ?? inFile;
    const player = { ...holder, ...this.withSoundDetails(inFile, line), id, firstName, lastName };
    this.taken.set(id, player);
    this.index(player);
    return undefined;
  }

  finish(): PlayersPlan {
    const all = [...this.taken.values()];
    const newPlayers = all.filter(({ id }) => !this.stored.has(id));
    return {
      newPlayers,
      knownPlayers: all.length - newPlayers.length,
      updatedPlayers: all.filter((one) => !hasSameDetails(one, this.stored.get(one.id) ?? one)),
      otherNames: [...this.otherNames.values()],
    };
  }

  private storedOrRenamed(inFile: Player): Player | undefined {
    const { id, firstName, lastName } = inFile;
    const inLeague = this.stored.get(id);
    if (!inLeague || hasSameName(inLeague, inFile)) return inLeague;
    if (Object.keys(playerProblems(inFile, [])).length > 0) return inLeague;
    const corrected = this.renames.includes(id);
    this.otherNames.set(id, { inLeague, inFile, corrected });
    return corrected ? { ...inLeague, firstName, lastName } : inLeague;
  }

  /** The player with the league's spelling of their group, and without another's member number. */
  private withSoundDetails(inFile: Player, line: number): Player {
    const player = withKnownGroup(inFile, [this.byGroup.get(comparable(inFile.awardGroup ?? ''))]);
    const { memberNumber = '', ...unnumbered } = player;
    const holder = this.byNumber.get(comparableNumber(memberNumber));
    if (!holder || holder.id === player.id) return player;
    const message = phrase(
      str`${fullName(holder)} already has the member number ${memberNumber}, so ${fullName(player)} is imported without it.`,
    );
    this.notices.push({ line, message });
    return unnumbered;
  }

  private index(player: Player): void {
    if (player.memberNumber) this.byNumber.set(comparableNumber(player.memberNumber), player);
    if (player.awardGroup) this.byGroup.set(comparable(player.awardGroup), player);
  }

  private noteNamesake(player: Player, line: number): void {
    const id = this.idsByName.get(comparable(fullName(player)));
    if (!id) return;
    const message = phrase(
      str`The league has a ${fullName(player)} already, with the id ${id}. This adds a second one. If it only mends the id or the member number, undo the earlier import or edit the player instead.`,
    );
    this.notices.push({ line, message });
  }
}

function hasSameName(a: Player, b: Player): boolean {
  return comparable(fullName(a)) === comparable(fullName(b));
}
