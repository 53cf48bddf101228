import * as v from 'valibot';
import { guestNameProblems, tidyName } from '../../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { problemsOf, takenName, type Problems } from '../problems.ts';
import { LONGEST_TEAM_NAME } from './free-names.ts';
import { USUAL_HOUSE_RULES, WIDEST_HOUSE_RULES, type HouseRules } from './house-rules.ts';

/** A walk-in group: guests who start a game with one touch, and keep no scores. */
export type Group = v.InferOutput<typeof groupSchema>;

/** A guest's fields are named by their place, from 0. */
export type GroupField = keyof Group | `guests.${number}.${'firstName' | 'lastName'}`;

/** The stored shape. */
export const groupSchema = v.object({
  name: v.string(),
  guests: v.pipe(
    v.array(v.object({ firstName: v.string(), lastName: v.string() })),
    v.minLength(1),
    v.maxLength(WIDEST_HOUSE_RULES.laneBowlers),
  ),
});

/** A typed group as it is stored. */
export function tidyGroup({ name, guests }: Group): Group {
  return {
    name: tidyName(name),
    guests: guests.map((guest) => ({
      firstName: tidyName(guest.firstName),
      lastName: tidyName(guest.lastName),
    })),
  };
}

/** What is wrong with a typed group, among the other groups. Its name may have any sign in it. */
export function groupProblems(
  typed: Group,
  others: readonly Group[],
  { laneBowlers }: HouseRules = USUAL_HOUSE_RULES,
): Problems<GroupField> {
  const { name, guests } = tidyGroup(typed);
  const fits = guests.length >= 1 && guests.length <= laneBowlers;
  const checks: Record<GroupField, Wording | undefined> = {
    name: nameProblem(name, others),
    guests: fits
      ? undefined
      : phrase(str`A group has 1 to ${laneBowlers} guests, not ${guests.length}.`),
  };
  guests.forEach((guest, place) => {
    const { firstName, lastName } = guestNameProblems(guest, guests.slice(0, place));
    checks[`guests.${place}.firstName`] = firstName;
    checks[`guests.${place}.lastName`] = lastName;
  });
  return problemsOf(checks);
}

function nameProblem(name: string, others: readonly Group[]): Wording | undefined {
  if (!name) return phrase('Enter a group name.');
  const { length } = [...name];
  if (length > LONGEST_TEAM_NAME)
    return phrase(str`Use ${LONGEST_TEAM_NAME} letters or fewer, not ${length}.`);
  return takenName(name, others, (taken) => phrase(str`There is already a group called ${taken}.`));
}
