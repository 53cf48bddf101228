import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The project's folder. */
export const root = resolve(import.meta.dirname, '..');

/** A path inside the project. */
export const inProject = (...parts) => join(root, ...parts);

/** The project's `package.json`. */
export const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8'));

/** A file's text, or undefined where there is no such file. */
export const readIfThere = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined);

/** Runs a program in the project's folder, showing its output. True if it succeeded. */
export function run(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options }).status === 0;
}

/** Runs a package's executable with this Node, which needs no shell on any system. */
export function runTool(packageName, bin, args, options) {
  const folder = inProject('node_modules', packageName);
  const { bin: bins } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bins[bin] ?? bins), ...args], options);
}

/** Ends the script with a message in place of a stack trace. */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** A hash of the names and contents of the project's files and folders at `paths`. */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  const add = (path) => {
    const entry = statSync(inProject(path), { throwIfNoEntry: false });
    if (entry?.isFile()) hash.update(`${path}\0`).update(readFileSync(inProject(path)));
    if (!entry?.isDirectory()) return;
    for (const name of readdirSync(inProject(path)).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}
