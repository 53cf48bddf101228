import { translatable } from '../../language/phrase.ts';
import type { Field, Next, Pairing, Seed } from '../../league/tournaments/strategy.ts';

/** The teams that have not lost, in the order of the matches that they came through. */
export function stillIn({ seeds, past }: Field): Seed[] {
  return past.at(-1)?.map(({ winner }) => winner) ?? seeds;
}

/** A knock-out round among the teams that are left, or the end if only one is. */
export function knockOut(teams: Seed[], pair: (teams: Seed[]) => Pairing[]): Next {
  const [champion, second] = teams;
  if (champion !== undefined && second === undefined) return { champion };
  const pairings = pair(teams);
  const title = [translatable('Final'), translatable('Semi-finals')][pairings.length - 1];
  return { ...(title && { title }), pairings };
}

/** Each team with its neighbour. The last has a bye if their number is odd. */
export function neighbours(teams: readonly Seed[]): Pairing[] {
  return twos(teams).map((pair) => pairingOf(...pair));
}

/** The best with the worst, and so on inward, after a bye for the best if their number is odd. */
export function bestWithWorst(teams: readonly Seed[]): Pairing[] {
  const left = teams.toSorted((a, b) => a - b);
  const pairings = left.length % 2 ? [pairingOf(left.shift())] : [];
  while (left.length > 0) pairings.push(pairingOf(left.shift(), left.pop()));
  return pairings;
}

/**
 * The first round's places from the top down, such that the best two can meet only in the final,
 * the best four only in the semi-finals, and so on. An empty place is a bye for its neighbour.
 */
export function seededPlaces(teams: number): (Seed | undefined)[] {
  let places = [0];
  while (places.length < teams) {
    const worst = 2 * places.length - 1;
    places = places.flatMap((seed) => [seed, worst - seed]);
  }
  return places.map((seed) => (seed < teams ? seed : undefined));
}

/** A list taken two at a time. */
export function twos<Item>(items: readonly Item[]): Item[][] {
  return items.flatMap((_, index) => (index % 2 ? [] : [items.slice(index, index + 2)]));
}

/** A match between two places, or a bye if one of them is empty. */
export function pairingOf(...places: (Seed | undefined)[]): Pairing {
  const [home, away] = places.filter((seed) => seed !== undefined);
  if (home === undefined) throw new Error('A pairing needs a team.');
  return { teams: away === undefined ? [home] : [home, away] };
}
