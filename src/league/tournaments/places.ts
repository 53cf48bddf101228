import { isBye } from './match.ts';
import type { Progress } from './progress.ts';
import { standingsOf } from './standings.ts';
import type { Seed } from './strategy.ts';

/** Where an entrant finished, from 1. */
export interface FinalPlace {
  seed: Seed;
  place: number;
}

/**
 * Everyone's place, best first, once there is a champion. A table goes by its standings. A bracket
 * goes by how far each came, and those who went out in the same round share a place.
 */
export function placesOf(progress: Progress): FinalPlace[] {
  const { tournament, rounds, champion } = progress;
  if (champion === undefined) return [];
  if (tournament.format.layout === 'table') {
    return standingsOf(progress).map(({ seed }, index) => ({ seed, place: index + 1 }));
  }

  const played = rounds.flatMap(({ index, matches }) =>
    matches.filter((match) => !isBye(match)).map((match) => ({ ...match, index })),
  );
  const final = played.findLast(({ teams }) => teams.includes(champion));
  // A format may play for third place, in the round of its final or after it.
  const reach = (seed: Seed): number => {
    const last = played.findLast(({ teams }) => teams.includes(seed));
    if (seed === champion) return 2 * rounds.length + 1;
    if (!last) return -1;
    return last === final ? 2 * rounds.length : 2 * last.index + Number(last.winner === seed);
  };
  const reached = tournament.entrants.map((_, seed) => reach(seed));
  return reached
    .map((own, seed) => ({ seed, place: 1 + reached.filter((other) => other > own).length }))
    .sort((a, b) => a.place - b.place);
}
