import { placesOf } from '../tournaments/places.ts';
import type { Seed } from '../tournaments/strategy.ts';
import type { Division } from './progress.ts';
import type { Standing } from './ranking.ts';

/** Where an entry finished. */
export interface FinalPlace {
  /** From 1. It can be shared. */
  place: number;
  standing: Standing;
  /** Its seed, from 0, if it was in the finals. */
  seed?: Seed;
}

/**
 * A division's final places, best first: the finalists as they finished, once there is a champion,
 * and then the rest as they qualified. An entry that withdrew in qualifying has none.
 */
export function finalPlaces({ standings, finals, finalists }: Division): FinalPlace[] {
  const top = (finals ? placesOf(finals) : []).flatMap(({ seed, place }) => {
    const standing = standings.find(({ entry }) => entry.key === finalists[seed]);
    return standing ? { place, standing, seed } : [];
  });
  const rest = standings.filter(({ entry, place }) => place && !finalists.includes(entry.key));
  const placeOf = ({ place }: Standing): number =>
    finalists.length + 1 + rest.findIndex((other) => other.place === place);
  return [...top, ...rest.map((standing) => ({ place: placeOf(standing), standing }))];
}
