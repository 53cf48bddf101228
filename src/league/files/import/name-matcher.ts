import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { ScoreRow } from '../rows.ts';
import { append } from '../../lists.ts';
import { comparableNumber, type Player } from '../../roster/player.ts';
import { comparable, searchable, type Keyed } from '../../problems.ts';

const MOST_SUGGESTIONS = 5;

/** A bowler as a file names them, and the player that this is taken to be. */
export interface NameMatch {
  /** The name, with the id or member number if the file has one. It is the key into `matches`. */
  label: string;
  /** What to show in place of the label, where that has words of ours in it. */
  shownAs?: Wording;
  rows: number;
  player?: Keyed<Player>;
  /** Why there is no player, unless the administrator chose to leave this bowler out. */
  problem?: Wording;
  /** Likely players, where there is none. */
  suggestions: Keyed<Player>[];
}

/** The administrator's own choices, by label: a player's key, or null to leave the bowler out. */
export type Matches = Readonly<Record<string, string | null>>;

/** How a file names a bowler. */
type Bowler = Pick<ScoreRow, 'bowler' | 'id' | 'memberNumber'>;

/**
 * Finds the league player behind each bowler of a file: by id, then member number, then name. It
 * never guesses between two.
 */
export class NameMatcher {
  private readonly matched = new Map<string, NameMatch>();
  private readonly byId: Map<string, Keyed<Player>>;
  private readonly byNumber = new Map<string, Keyed<Player>[]>();
  private readonly byWord = new Map<string, Keyed<Player>[]>();
  private readonly byName = new Map<string, Keyed<Player>[]>();
  /** The ids or member numbers that the file gives each name. */
  private readonly numbersInFile = new Map<string, Set<string>>();

  /** `all` is the file's rows, which show whether two of its bowlers have the same name. */
  constructor(
    private readonly players: readonly Keyed<Player>[],
    private readonly choices: Matches = {},
    all: readonly Bowler[] = [],
  ) {
    this.byId = new Map(players.map((player) => [player.id, player]));
    for (const player of players) {
      const name = searchable(fullName(player));
      append(this.byName, name, player);
      for (const word of name.split(' ')) append(this.byWord, word, player);
      if (player.memberNumber) append(this.byNumber, comparableNumber(player.memberNumber), player);
    }
    for (const { bowler, id, memberNumber } of all) {
      const number = id ?? memberNumber;
      if (!number) continue;
      if (!this.numbersInFile.has(bowler)) this.numbersInFile.set(bowler, new Set());
      this.numbersInFile.get(bowler)?.add(number);
    }
  }

  /** Every bowler met so far, in the file's order. */
  get names(): NameMatch[] {
    return [...this.matched.values()];
  }

  match(row: Bowler): NameMatch {
    const { bowler, id = row.memberNumber } = row;
    const label = id && id !== bowler ? `${bowler} (${id})` : bowler;
    const match = this.matched.get(label) ?? {
      label,
      rows: 0,
      suggestions: [],
      ...(this.chosen(label) ?? this.find(row)),
    };
    this.matched.set(label, match);
    match.rows++;
    return match;
  }

  private chosen(label: string): Partial<NameMatch> | undefined {
    if (!Object.hasOwn(this.choices, label)) return undefined;
    const key = this.choices[label];
    const player = this.players.find((other) => other.key === key);
    return key === null ? {} : player && { player };
  }

  private find(row: Bowler): Partial<NameMatch> {
    // A short member number looks like an id, and may have been read as one.
    const { bowler, id, memberNumber = id } = row;
    if (memberNumber === undefined) return this.findByName(bowler);
    const owner = this.byId.get(id?.toUpperCase() ?? '');
    const isCalledSo = (player: Player): boolean =>
      searchable(fullName(player)) === searchable(bowler);
    if (owner && (bowler === id || isCalledSo(owner))) return { player: owner };

    const members = this.byNumber.get(comparableNumber(memberNumber)) ?? [];
    const named = members.filter(isCalledSo);
    if (named.length === 1) return { player: named[0] };
    if (owner) {
      return this.ask(
        phrase(str`The id ${owner.id} belongs to ${fullName(owner)}, not to ${bowler}.`),
        row,
        owner,
      );
    }
    const [member] = members;
    if (!member) return this.findWithUnknownNumber(row);
    // A member may be written under another name, but not under another player's.
    if (members.length === 1 && !this.byName.has(searchable(bowler))) return { player: member };
    const names = members.map(fullName);
    return this.ask(
      phrase(str`The member number ${memberNumber} belongs to ${names}.`),
      row,
      member,
    );
  }

  /** The name decides, unless the numbers show that it may be a namesake's. */
  private findWithUnknownNumber(row: Bowler): Partial<NameMatch> {
    const { bowler, id, memberNumber } = row;
    const { player } = this.findByName(bowler);
    const hasNamesake = (this.numbersInFile.get(bowler)?.size ?? 0) > 1;
    if (player && !hasNamesake && !(memberNumber && player.memberNumber)) return { player };
    const problem = id
      ? phrase(str`No league player has the id ${id}.`)
      : phrase(str`No league player has the member number ${memberNumber ?? ''}.`);
    return this.ask(problem, row);
  }

  private ask(problem: Wording, { bowler }: Bowler, first?: Keyed<Player>): Partial<NameMatch> {
    return { problem, suggestions: this.suggest(bowler, first) };
  }

  private findByName(bowler: string): Partial<NameMatch> {
    const alike = this.byName.get(searchable(bowler)) ?? [];
    const exact = alike.filter((player) => comparable(fullName(player)) === comparable(bowler));
    const found = exact.length > 0 ? exact : alike;
    if (found.length > 1) {
      return {
        problem: phrase(str`${found.length} league players are called ${bowler}.`),
        suggestions: found,
      };
    }
    const members = this.byNumber.get(comparableNumber(bowler)) ?? [];
    const player =
      found[0] ??
      this.byId.get(bowler.toUpperCase()) ??
      (members.length === 1 ? members[0] : undefined);
    if (player) return { player };
    return {
      problem: phrase(str`No league player is called ${bowler}.`),
      suggestions: this.suggest(bowler),
    };
  }

  /** Namesakes, then those who share the last name, then the first. */
  private suggest(bowler: string, first?: Keyed<Player>): Keyed<Player>[] {
    const name = searchable(bowler);
    const sharing = name.split(' ').reverse();
    const likely = [
      ...(first ? [first] : []),
      ...(this.byName.get(name) ?? []),
      ...sharing.flatMap((word) => this.byWord.get(word)?.slice(0, MOST_SUGGESTIONS) ?? []),
    ];
    return [...new Set(likely)].slice(0, MOST_SUGGESTIONS);
  }
}
