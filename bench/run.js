// `npm run bench [NAME...]`: runs bench/NAME.bench.js, or all of them, one after another.
import { readdirSync } from 'node:fs';
import { buildIfStale } from '../scripts/build-parts.js';
import { installIfStale } from '../scripts/dependencies.js';
import { run, stop } from '../scripts/project.js';

const ending = '.bench.js';
const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(ending))
  .map((file) => file.slice(0, -ending.length))
  .sort();
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) stop(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);

installIfStale();
await buildIfStale();

const failed = [];
for (const name of asked.length > 0 ? asked : all) {
  console.log(`\n== ${name}`);
  if (!run(process.execPath, [`bench/${name}${ending}`])) failed.push(name);
}
if (failed.length > 0) stop(`\nFailed: ${failed.join(', ')}`);
