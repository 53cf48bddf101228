import { phrase, str, type Wording } from '../language/phrase.ts';
import { fullName, type Entrant } from './game.ts';

/** The most characters in a first or a last name. */
export const LONGEST_NAME = 20;

/** A typed name without stray spaces, its accents composed. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** What is wrong with a name, by field. */
export type NameProblems = Partial<Record<'firstName' | 'lastName', Wording>>;

/** What is wrong with a guest's name, among the others who bowl. Any sign will do in a nickname. */
export function guestNameProblems(name: Entrant, others: readonly Entrant[] = []): NameProblems {
  const firstName = tidyName(name.firstName)
    ? tooLong(name.firstName)
    : phrase('Enter a first name.');
  const lastName = tooLong(name.lastName) ?? (firstName ? undefined : taken(name, others));
  return { ...(firstName && { firstName }), ...(lastName && { lastName }) };
}

function taken(name: Entrant, others: readonly Entrant[]): Wording | undefined {
  const plain = (one: Entrant): string => tidyName(fullName(one)).toLowerCase();
  const namesake = others.find((other) => plain(other) === plain(name));
  return namesake && phrase(str`There is already a ${fullName(namesake)}. Add an initial.`);
}

function tooLong(typed: string): Wording | undefined {
  const { length } = [...tidyName(typed)];
  return length > LONGEST_NAME
    ? phrase(str`Use ${LONGEST_NAME} letters or fewer, not ${length}.`)
    : undefined;
}
