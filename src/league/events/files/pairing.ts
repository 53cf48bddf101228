// Finds the entries that a sheet's sign-ups already have, so that a sheet can be imported again.

import { fullName } from '../../../bowling/game.ts';
import { comparable, searchable } from '../../problems.ts';
import type { EventBowler, EventEntry, StoredEntry } from '../event.ts';

type Wanted = Pick<EventEntry, 'name' | 'bowlers'>;

/** The entry that a sign-up has, or may have. */
export interface Pairing {
  entry: StoredEntry;
  /** It has the same bowlers; or some of them, or its name; or only names that look alike. */
  by: 'bowlers' | 'part' | 'likeness';
}

/** What tells a bowler from the others of an event. */
export function identityOf(bowler: EventBowler): string {
  // Not translated: a key.
  return bowler.playerKey ?? `visitor ${searchable(fullName(bowler))}`;
}

/** For each sign-up, its entry if it has one. No entry is given to two. */
export function pairWithEntries(
  wanted: readonly Wanted[],
  entries: readonly StoredEntry[],
): (Pairing | undefined)[] {
  const free = new Map(entries.map((entry) => [entry, profileOf(entry)]));
  const profiles = wanted.map(profileOf);
  const pairings: (Pairing | undefined)[] = wanted.map(() => undefined);
  const pair = (by: Pairing['by'], fits: (a: Profile, b: Profile) => boolean): void => {
    for (const [at, profile] of profiles.entries()) {
      if (pairings[at]) continue;
      const [entry] = [...free].find(([, other]) => fits(profile, other)) ?? [];
      if (!entry) continue;
      pairings[at] = { entry, by };
      free.delete(entry);
    }
  };
  const someBowler = (test: (a: Person, b: Person) => boolean) => (a: Profile, b: Profile) =>
    a.people.some((one) => b.people.some((other) => test(one, other)));

  pair('bowlers', (a, b) => a.key === b.key);
  pair(
    'part',
    someBowler((a, b) => a.identity === b.identity),
  );
  pair('part', (a, b) => a.name !== '' && a.name === b.name);
  pair('likeness', someBowler(looksAlike));
  // In a sheet that has most of the entries, one that it lacks has likely been rewritten.
  if (free.size <= entries.length / 2) pair('likeness', someBowler(sharesWord));
  return pairings;
}

interface Person extends EventBowler {
  identity: string;
  words: string[];
  /** Every two letters that follow each other in the name. */
  pairs: Set<string>;
}

interface Profile {
  key: string;
  name: string;
  people: Person[];
}

function profileOf({ name = '', bowlers }: Wanted): Profile {
  const people = bowlers.map((bowler): Person => {
    const words = searchable(fullName(bowler)).split(' ');
    const letters = ` ${words.join(' ')} `;
    const pairs = new Set([...letters].slice(1).map((_, at) => letters.slice(at, at + 2)));
    return { ...bowler, identity: identityOf(bowler), words, pairs };
  });
  const key = people
    .map(({ identity }) => identity)
    .sort()
    .join('\n');
  return { key, name: comparable(name), people };
}

/** Two league players are two people, whatever their names. */
function sharesWord(a: Person, b: Person): boolean {
  return !(a.playerKey && b.playerKey) && a.words.some((word) => b.words.includes(word));
}

/** A slip in the spelling, an added initial, or Bob for Robert with the same average. */
function looksAlike(a: Person, b: Person): boolean {
  if (a.playerKey && b.playerKey) return false;
  if (a.average !== undefined && a.average === b.average && sharesWord(a, b)) return true;
  let shared = 0;
  for (const pair of a.pairs) if (b.pairs.has(pair)) shared++;
  return (2 * shared) / (a.pairs.size + b.pairs.size) >= 0.7;
}
