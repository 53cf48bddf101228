// The house's waiting list. Each desk stores a copy of its own, and the list is all of them merged.
import * as v from 'valibot';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { problemsOf, rangeProblem, takenName, type Problems } from '../problems.ts';
import { HOUR } from '../visits/centre-time.ts';

const LONGEST_NAME = 30;
const LARGEST_PARTY = 200;
const MOST_PARTIES = 100;

/** A party that nobody has taken off the list by now went home long ago. */
const LONGEST_WAIT = 8 * HOUR;

const partySchema = v.object({
  key: v.string(),
  name: v.string(),
  size: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** When it joined the list, and when it was last called, by the centre's clock. */
  since: v.number(),
  called: v.optional(v.number()),
  /** Raised with each edit, so that two desks' versions can be ordered without a clock. */
  serial: v.number(),
});

export const waitingListSchema = v.object({
  parties: v.array(partySchema),
  /** Those who were seated or have gone, without their names, so that no older copy brings them back. */
  gone: v.array(v.pick(partySchema, ['key', 'since'])),
});

export type WaitingParty = v.InferOutput<typeof partySchema>;
export type WaitingList = v.InferOutput<typeof waitingListSchema>;

/** What the desk types. */
export type PartyDetails = Pick<WaitingParty, 'name' | 'size'>;

/** The list that some copies make together, with the longest wait first. */
export function mergeLists(copies: readonly WaitingList[], now: number): WaitingList {
  const isRecent = ({ since }: { since: number }): boolean => now - since < LONGEST_WAIT;
  const marks = copies.flatMap((copy) => copy.gone).filter(isRecent);
  const gone = new Map(marks.map((mark) => [mark.key, mark]));
  const parties = new Map<string, WaitingParty>();
  for (const party of copies.flatMap((copy) => copy.parties).filter(isRecent)) {
    if (!gone.has(party.key)) parties.set(party.key, merged(party, parties.get(party.key)));
  }
  return {
    parties: [...parties.values()].sort((a, b) => a.since - b.since || (a.key < b.key ? -1 : 1)),
    gone: [...gone.values()],
  };
}

/** The later edit, with the later call. */
function merged(one: WaitingParty, other = one): WaitingParty {
  const details = ({ size, name }: WaitingParty): string => `${size} ${name}`;
  const isLater =
    one.serial === other.serial ? details(one) > details(other) : one.serial > other.serial;
  const called = Math.max(one.called ?? 0, other.called ?? 0);
  return { ...(isLater ? one : other), ...(called > 0 && { called }) };
}

/** The list without a party, or its name. */
export function withoutParty({ parties, gone }: WaitingList, key: string): WaitingList {
  const leaving = parties.filter((party) => party.key === key);
  return {
    parties: parties.filter((party) => party.key !== key),
    gone: [...gone, ...leaving.map(({ since }) => ({ key, since }))],
  };
}

/** What is wrong with a party among the others. The lobby calls it by name, so no two share one. */
export function partyProblems(
  { name, size }: PartyDetails,
  others: readonly WaitingParty[],
): Problems<keyof PartyDetails | 'list'> {
  const { length } = [...name];
  const tooLong =
    length > LONGEST_NAME && phrase(str`Use ${LONGEST_NAME} letters or fewer, not ${length}.`);
  const taken = (other: string): Wording => phrase(str`There is already a party called ${other}.`);
  return problemsOf({
    name: name
      ? tooLong || takenName(name, others, taken)
      : phrase('Enter a name to call them by.'),
    size: rangeProblem(size, 1, LARGEST_PARTY),
    list:
      others.length < MOST_PARTIES
        ? undefined
        : phrase(str`The list is full at ${MOST_PARTIES} parties.`),
  });
}
