// `npm test`: sets up what is missing, runs every check, and counts the tests.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { installIfStale } from './dependencies.js';
import { inProject, readIfThere, root } from './project.js';
import { ensureCouchDb, noCouchDb } from './test-couchdb.js';
import { installTestPrograms } from './test-programs.js';

const [unitReport, endToEndReport] = ['unit', 'end-to-end'].map((name) =>
  inProject(`.cache/${name}-counts.json`),
);
const env = {
  ...process.env,
  SERVERS_BY_TURNS: '1',
  TEST_COUNTS: unitReport,
  PLAYWRIGHT_JSON_OUTPUT_FILE: endToEndReport,
};
const total = { passed: 0, failed: 0, skipped: 0 };
const failedSteps = [];

/** Adds a step's tests to the total. A step that fails with no failed test is one. */
function count(name, succeeded, { passed = 0, failed = 0, skipped = 0 } = {}) {
  total.passed += passed;
  total.failed += succeeded ? failed : Math.max(failed, 1);
  total.skipped += skipped;
  if (!succeeded) failedSteps.push(name);
  return succeeded;
}

/** Starts one of the package's scripts. Its output is kept, and shown by `finish`. */
function start(name, script, counts) {
  const ended = new Promise((resolve) => {
    const options = { cwd: root, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] };
    const child = spawn(`npm run --silent ${script}`, options);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output += text));
    child.on('close', (code) => resolve({ output, succeeded: code === 0 }));
  });
  return async function finish() {
    const { output, succeeded } = await ended;
    console.log(`\n== ${name}\n${output}`);
    return count(name, succeeded, counts?.());
  };
}

const reportIn = (path) => JSON.parse(readIfThere(path) ?? '{}');

async function runPlaywright() {
  console.log('\n== Playwright');
  const options = { cwd: root, env, shell: true, stdio: 'inherit' };
  const [code] = await once(
    spawn('npm run --silent test:e2e -- --reporter=list,json --grep-invert=@minutes', options),
    'close',
  );
  const { expected, unexpected = 0, flaky = 0, skipped } = reportIn(endToEndReport).stats ?? {};
  count('Playwright', code === 0, { passed: expected, failed: unexpected + flaky, skipped });
}

installIfStale();
mkdirSync(inProject('.cache'), { recursive: true });
for (const report of [unitReport, endToEndReport]) rmSync(report, { force: true });

// Each step starts once it has what it needs, so that a new machine works while it downloads.
const finishLint = start('Types and lint', 'lint');
const finishBuild = start('Build', 'build');
installTestPrograms();
const finishUnitTests = start('Web Test Runner', 'test:unit', () => reportIn(unitReport));
const hasCouchDb = ensureCouchDb();
if (await finishBuild()) await runPlaywright();
await finishLint();
await finishUnitTests();

console.log();
if (failedSteps.length > 0) console.log(`Failed: ${failedSteps.join(', ')}`);
if (!hasCouchDb) console.log(noCouchDb);
if (total.skipped > 0) console.log(`Skipped: ${total.skipped}. The output above says why.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
