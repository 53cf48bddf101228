// `npm run build [-- PART...]`
import { build, parts } from './build-parts.js';
import { installIfStale } from './dependencies.js';
import { stop } from './project.js';

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) stop(`There is no part "${unknown}" to build. The parts are ${parts.join(', ')}.`);

installIfStale();
await build(asked.length > 0 ? asked : parts);
