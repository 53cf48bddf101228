// `npm test`: sets up what is missing, runs every check, and counts the tests.
import { exec } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { installIfStale } from './dependencies.js';
import { inProject, readIfThere, root, run, runTool } from './project.js';
import { ensureTestBrowser } from './test-browser.js';
import { ensureCouchDb, noCouchDb } from './test-couchdb.js';

const report = inProject('.cache/test-counts.json');
const env = { ...process.env, TEST_COUNTS: report, PLAYWRIGHT_JSON_OUTPUT_FILE: report };
const total = { passed: 0, failed: 0, skipped: 0 };
const failedSteps = [];

/** Runs a step and adds its tests to the total. A step that fails with no failed test is one. */
function step(name, action, countsIn = (counts) => counts) {
  console.log(`\n== ${name}`);
  rmSync(report, { force: true });
  const succeeded = action();
  const written = readIfThere(report);
  const { passed = 0, failed = 0, skipped = 0 } = written ? countsIn(JSON.parse(written)) : {};
  total.passed += passed;
  total.failed += succeeded ? failed : Math.max(failed, 1);
  total.skipped += skipped;
  if (!succeeded) failedSteps.push(name);
  return succeeded;
}

installIfStale();
ensureTestBrowser();
const hasCouchDb = ensureCouchDb();
mkdirSync(inProject('.cache'), { recursive: true });

// The linter and the unit tests use one core each, so they run side by side.
const linting = promisify(exec)('npm run --silent lint', { cwd: root }).catch((failure) => failure);
step('Types', () => run('npm run --silent types', [], { shell: true }));
const built = step('Build', () => run(process.execPath, ['scripts/build.js']));
step('Web Test Runner', () => runTool('@web/test-runner', 'web-test-runner', [], { env }));
const lint = await linting;
step('Lint', () => {
  console.log(lint.stdout + lint.stderr);
  return !(lint instanceof Error);
});
if (built) {
  step(
    'Playwright',
    () => runTool('@playwright/test', 'playwright', ['test', '--reporter=list,json'], { env }),
    ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  );
}

console.log();
if (failedSteps.length > 0) console.log(`Failed: ${failedSteps.join(', ')}`);
if (!hasCouchDb) console.log(noCouchDb);
if (total.skipped > 0) console.log(`Skipped: ${total.skipped}. The output above says why.`);
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;
