import { doubleElimination } from './brackets/double-elimination/index.ts';
import { random } from './brackets/random/index.ts';
import { ranked } from './brackets/ranked/index.ts';
import { roundRobin } from './brackets/round-robin/index.ts';
import { seeded } from './brackets/seeded/index.ts';
import { stepladder } from './brackets/stepladder/index.ts';
import type { Registry } from './registry.ts';

const bundled = [ranked, random, seeded, doubleElimination, roundRobin, stepladder];

/** Outside formats could have these ids before they were bundled, so such a one keeps its id. */
const ONCE_FREE = [stepladder.id];

/**
 * Adds the formats that ship with the app. They load with the tournament screens, not before.
 * `outsideIds` are those of the outside formats that are about to be added.
 */
export function withBrackets(plugins: Registry, outsideIds: readonly string[] = []): Registry {
  const isTaken = (id: string): boolean =>
    Boolean(plugins.find('brackets', id)) || (ONCE_FREE.includes(id) && outsideIds.includes(id));
  return plugins.add('brackets', ...bundled.filter(({ id }) => !isTaken(id)));
}
