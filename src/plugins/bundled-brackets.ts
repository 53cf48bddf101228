import { doubleElimination } from './brackets/double-elimination/index.ts';
import { random } from './brackets/random/index.ts';
import { ranked } from './brackets/ranked/index.ts';
import { roundRobin } from './brackets/round-robin/index.ts';
import { seeded } from './brackets/seeded/index.ts';
import { stepladder } from './brackets/stepladder/index.ts';
import type { Registry } from './registry.ts';

const bundled = [ranked, random, seeded, doubleElimination, roundRobin, stepladder];

/** Adds the formats that ship with the app. They load with the tournament screens, not before. */
export function withBrackets(plugins: Registry): Registry {
  return plugins.add('brackets', ...bundled.filter(({ id }) => !plugins.find('brackets', id)));
}
