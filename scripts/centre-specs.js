import { spawnSync } from 'node:child_process';
import { root } from './project.js';

const files = (names) => names.map((name) => `test/centre/${name}.spec.ts`);

/** The role matrix, cut and frozen links, and a killed and restored server. */
const ALWAYS_BOTH = ['roles', 'traps'];

/** Phones follow only a host. */
const HOST_ONLY = ['event-day'];

/** The slow ones, in two halves of about the same length. */
const BY_TURNS = [
  ['random', 'screens', 'lobby', 'visits'],
  ['league', 'season', 'imports', 'older-history'],
];

/**
 * Which of a centre's specs run against which server. All others run against both, unless `SERVERS_BY_TURNS`
 * is set: then each half of the slow ones takes one server, and the commit's hash says which.
 */
export function centreSpecs() {
  if (!process.env.SERVERS_BY_TURNS) {
    return {
      onHost: files([...ALWAYS_BOTH, ...HOST_ONLY, ...BY_TURNS.flat()]),
      notOnCouchDb: files(HOST_ONLY),
    };
  }
  const { stdout } = spawnSync('git', ['rev-parse', 'HEAD'], { cwd: root, encoding: 'utf8' });
  const half = BY_TURNS[(parseInt(stdout?.[0], 16) || 0) % 2];
  return {
    onHost: files([...ALWAYS_BOTH, ...HOST_ONLY, ...half]),
    notOnCouchDb: files([...HOST_ONLY, ...half]),
  };
}
