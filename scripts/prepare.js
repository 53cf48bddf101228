// npm runs this after installing in a clone, and before it packs, links or installs from git.
// Only the last three need a build.
import { relative } from 'node:path';
import { buildIfStale } from './build-parts.js';
import { installIfStale } from './dependencies.js';
import { root } from './project.js';

const { npm_command: command, npm_config_global: global, INIT_CWD: calledIn = root } = process.env;
const inOwnClone = !relative(root, calledIn).startsWith('..') && global !== 'true';

if (!(inOwnClone && ['ci', 'install'].includes(command))) {
  // `npm pack --json` keeps standard output for itself.
  console.log = console.error;
  installIfStale();
  await buildIfStale();
}
