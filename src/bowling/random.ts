import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A source of numbers from 0 up to, but not including, 1. Always handed in, so runs replay. */
export type Random = () => number;

/** The same numbers every time for the same 32-bit seed. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike; a jump takes them apart.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A copy of the items in an order drawn without bias. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}
