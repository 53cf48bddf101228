import { existsSync, statSync, writeFileSync } from 'node:fs';
import { fingerprint, inProject, manifest, readIfThere, run, stop } from './project.js';

const stamp = inProject('node_modules/.installed-from');

function checkNode() {
  const needed = manifest.engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(needed, 'en', { numeric: true }) < 0) {
    stop(`UWOBowl needs Node.js ${needed} or later, and this is ${process.versions.node}.`);
  }
}

function isInstalled() {
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  if (!names.every((name) => existsSync(inProject('node_modules', name)))) return false;
  if (readIfThere(stamp) === fingerprint(['package-lock.json'])) return true;
  // An install by hand leaves no stamp, but npm writes its own record after the lock file.
  const modified = (path) => statSync(inProject(path), { throwIfNoEntry: false })?.mtimeMs;
  return modified('node_modules/.package-lock.json') >= modified('package-lock.json');
}

/** Runs `npm ci` if dependencies are missing or the lock file has changed. */
export function installIfStale() {
  checkNode();
  if (isInstalled()) return;
  console.log('Installing dependencies…');
  // The tools are needed whatever NODE_ENV says, and here even under `npm install --global`.
  const command = 'npm ci --include=dev --global=false --ignore-scripts --no-audit --no-fund';
  // On Windows npm is a batch file, which needs a shell.
  if (!run(command, [], { shell: true })) {
    stop('The dependencies could not be installed. See the messages of `npm ci` above.');
  }
  writeFileSync(stamp, fingerprint(['package-lock.json']));
}
