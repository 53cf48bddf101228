import { translatable } from '../../../language/phrase.ts';
import type { Field, Next, Pairing, Seed } from '../../../league/tournaments/strategy.ts';
import type { BracketStrategy } from '../../contracts.ts';
import { bestWithWorst, pairingOf } from '../knock-out.ts';

/** Every team meets every other once. The most wins take it; teams level at the top play off. */
export const roundRobin: BracketStrategy = {
  id: 'round-robin',
  title: translatable('Round robin'),
  description: translatable('Everyone meets everyone'),
  teams: { least: 3, most: 32 },
  layout: 'table',
  next(field) {
    const { seeds, past } = field;
    const rounds = seeds.length % 2 ? seeds.length : seeds.length - 1;
    return past.length < rounds ? { pairings: circle(seeds, past.length) } : playOff(field, rounds);
  },
};

/** The best seed stands still while the rest move round it. Facing the empty place is a bye. */
function circle(seeds: readonly Seed[], round: number): Pairing[] {
  const [still, ...moving] = seeds.length % 2 ? [...seeds, undefined] : seeds;
  const ring = [still, ...moving.splice(moving.length - round), ...moving];
  return ring.slice(0, ring.length / 2).map((seed, index) => pairingOf(seed, ring.at(-1 - index)));
}

function playOff({ seeds, past }: Field, rounds: number): Next {
  const matches = past
    .slice(0, rounds)
    .flat()
    .filter(({ loser }) => loser !== undefined);
  const wins = seeds.map((seed) => matches.filter(({ winner }) => winner === seed).length);
  const beaten = past
    .slice(rounds)
    .flat()
    .map(({ loser }) => loser);
  const level = seeds.filter((seed) => wins[seed] === Math.max(...wins) && !beaten.includes(seed));
  const [champion, second] = level;
  if (champion !== undefined && second === undefined) return { champion };
  // Not translated: the draw is stored, and `drawnName` words a numbered round when it is shown.
  const numbered = `Play-off ${past.length - rounds + 1}`;
  const section = translatable('Play-off');
  return {
    title: level.length > 2 ? numbered : translatable('Play-off final'),
    pairings: bestWithWorst(level).map((pairing) => ({ ...pairing, section })),
    decider: true,
  };
}
