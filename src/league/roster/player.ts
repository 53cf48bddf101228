import * as v from 'valibot';
import { fullName } from '../../bowling/game.ts';
import { LONGEST_NAME } from '../../bowling/guest-name.ts';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import {
  alphabetically,
  comparable,
  plainName,
  problemsOf,
  searchable,
  type Problems,
} from '../problems.ts';

const MOST_SIGNS = 10;
const LONGEST_DETAIL = 30;

/** A league player. The id is the administrator's to change; records refer to the key. */
export interface Player {
  id: string;
  firstName: string;
  lastName: string;
  /** Any text by which an association knows the player, such as 1234-56700. */
  memberNumber?: string;
  /** Whom the player competes with for a season's awards, such as Women or Juniors. */
  awardGroup?: string;
}

/** The stored shape. The rules below may change without making old records damaged. */
export const playerSchema: v.GenericSchema<Player> = v.object({
  id: v.string(),
  firstName: v.string(),
  lastName: v.string(),
  memberNumber: v.optional(v.string()),
  awardGroup: v.optional(v.string()),
});

/** A typed player as it is stored: no stray spaces, and the id in capitals. */
export function tidyPlayer(typed: Player): Player {
  const { id, firstName, lastName } = typed;
  const memberNumber = plainName(typed.memberNumber ?? '');
  const awardGroup = plainName(typed.awardGroup ?? '');
  return {
    // Only a-z, since the capital of a letter such as ß would pass for two that an id may have.
    id: id.trim().replace(/[a-z]/g, (letter) => letter.toUpperCase()),
    firstName: plainName(firstName),
    lastName: plainName(lastName),
    ...(memberNumber && { memberNumber }),
    ...(awardGroup && { awardGroup }),
  };
}

/** What is wrong with a typed player, among the league's other players. */
export function playerProblems(typed: Player, others: readonly Player[]): Problems<keyof Player> {
  const { id, firstName, lastName, memberNumber = '', awardGroup = '' } = tidyPlayer(typed);
  return problemsOf({
    firstName: nameProblem(firstName, FIRST_NAME),
    lastName: nameProblem(lastName, LAST_NAME),
    id: idProblem(id, others),
    memberNumber: lengthProblem(memberNumber) ?? takenNumber(memberNumber, others),
    awardGroup: lengthProblem(awardGroup),
  });
}

/** The player with their award group spelt as the others spell it, so that “women” joins Women. */
export function withKnownGroup(player: Player, others: readonly (Player | undefined)[]): Player {
  const group = comparable(player.awardGroup ?? '');
  const known = others.find((other) => other?.awardGroup && comparable(other.awardGroup) === group);
  return known ? { ...player, awardGroup: known.awardGroup } : player;
}

/** What a player may have besides names and an id. */
type Details = Pick<Player, 'memberNumber' | 'awardGroup'>;

/** Whether two versions of a player have the same member number and award group. */
export function hasSameDetails(a: Details, b: Details): boolean {
  return a.memberNumber === b.memberNumber && a.awardGroup === b.awardGroup;
}

/** All of a player in a line, to tell two versions apart. */
export function describePlayer(player: Player): string {
  const { id, memberNumber, awardGroup } = player;
  return [fullName(player), id, memberNumber, awardGroup].filter(Boolean).join(', ');
}

/** A player's member number as it is searched: with its hyphens, and without. */
function searchedNumber({ memberNumber = '' }: Details): string {
  return `${memberNumber} ${comparableNumber(memberNumber)}`;
}

/** A member number as it is compared: 1234-56700 and 1234 56700 are one, but 042 and 42 are two. */
export function comparableNumber(memberNumber: string): string {
  return comparable(memberNumber).replace(/[\s\p{Pd}]/gu, '');
}

/** Orders players by last name, then first name, then id. */
export function byName(a: Player, b: Player): number {
  return (
    alphabetically(a.lastName, b.lastName) ||
    alphabetically(a.firstName, b.firstName) ||
    alphabetically(a.id, b.id)
  );
}

/** The players whose names, id or number hold every typed word. A name that begins so comes first. */
export function findPlayers<Found extends Player>(
  players: readonly Found[],
  typed: string,
): Found[] {
  const words = searchable(typed).split(' ');
  const [beginning, within]: [Found[], Found[]] = [[], []];
  for (const player of players) {
    const text = ` ${searchable(`${fullName(player)} ${player.id}`)}`;
    const number = searchable(searchedNumber(player));
    if (words.every((word) => text.includes(` ${word}`))) beginning.push(player);
    else if (words.every((word) => text.includes(word) || number.includes(word)))
      within.push(player);
  }
  return [...beginning, ...within];
}

const FIRST_NAME = {
  missing: phrase('Enter a first name.'),
  stray: (sign: string) => phrase(str`A first name cannot have “${sign}” in it.`),
  badStart: phrase('A first name starts with a letter.'),
  manySigns: phrase('A first name cannot have so many spaces and signs.'),
};

const LAST_NAME: typeof FIRST_NAME = {
  missing: phrase('Enter a last name.'),
  stray: (sign) => phrase(str`A last name cannot have “${sign}” in it.`),
  badStart: phrase('A last name starts with a letter.'),
  manySigns: phrase('A last name cannot have so many spaces and signs.'),
};

function nameProblem(name: string, words: typeof FIRST_NAME): Wording | undefined {
  if (!name) return words.missing;
  // Persian and some Indian scripts spell with the zero-width joiners.
  const stray = /[^\p{L}\p{M}\p{Join_Control} '.-]/u.exec(name)?.[0];
  if (stray) {
    return joined([
      words.stray(stray),
      phrase('Use letters, spaces, hyphens, apostrophes and full stops.'),
    ]);
  }
  if (!/^'?\p{L}/u.test(name)) return words.badStart;
  const letters = name.match(/\p{L}/gu)?.length ?? 0;
  if (letters > LONGEST_NAME)
    return phrase(str`Use ${LONGEST_NAME} letters or fewer, not ${letters}.`);
  const signs = name.replace(/\p{L}\p{M}{0,4}/gu, '').length;
  return signs > MOST_SIGNS ? words.manySigns : undefined;
}

function lengthProblem(text: string): Wording | undefined {
  const { length } = [...text];
  if (length <= LONGEST_DETAIL) return undefined;
  return phrase(str`Use ${LONGEST_DETAIL} characters or fewer, not ${length}.`);
}

function takenNumber(memberNumber: string, others: readonly Player[]): Wording | undefined {
  const number = comparableNumber(memberNumber);
  if (!number) return undefined;
  const holder = others.find((other) => comparableNumber(other.memberNumber ?? '') === number);
  if (!holder?.memberNumber) return undefined;
  return phrase(str`${fullName(holder)} already has the member number ${holder.memberNumber}.`);
}

function idProblem(id: string, others: readonly Player[]): Wording | undefined {
  if (!id) return phrase('Enter an id of 4 letters or digits.');
  const stray = /[^A-Z0-9]/u.exec(id)?.[0];
  if (stray) return phrase(str`An id cannot have “${stray}” in it. Use A to Z and 0 to 9.`);
  if (id.length !== 4) return phrase(str`An id has exactly 4 letters or digits, not ${id.length}.`);
  const holder = others.find((other) => other.id === id);
  return holder && phrase(str`${fullName(holder)} already has the id ${id}.`);
}
