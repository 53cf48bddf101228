import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { centreSpecs } from './scripts/centre-specs.js';
import {
  fewerProcesses,
  headlessBrowserPath,
  NO_PIXELS,
  quietFlags,
} from './scripts/test-browser.js';
import { LONG_LIMIT, STEP_LIMIT } from './scripts/test-limits.js';

// Cheaper than intercepting every request in order to stop the ones to other hosts.
// `centre.test` is loopback too, but the browser does not treat it as secure.
const loopbackOnly =
  '--host-resolver-rules=MAP centre.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

// A test's pages are gone before V8's best compiler, or its helper threads, have paid for themselves.
const shortLived =
  '--js-flags=--no-turbofan,--single-threaded-gc,--min-semi-space-size=32,--initial-old-space-size=512';

/** The `launchOptions` of a test that takes screenshots. */
export const withPixels = {
  executablePath: headlessBrowserPath(),
  args: [...quietFlags, ...fewerProcesses, loopbackOnly, shortLived],
};

/** Those of every other test. */
export const withoutPixels = { ...withPixels, args: [...withPixels.args, NO_PIXELS] };

// A test spends much of its time waiting, so it takes two workers to keep a core busy.
const workers = Math.min(availableParallelism() * 2, 8);

const centre = 'test/centre/*.spec.ts';
const specs = centreSpecs();
const longest = ['e2e/admin-kill.spec.ts', 'e2e/package.spec.ts'];

export default defineConfig({
  testDir: 'test',
  // Projects start in this order, so that no long test is left running alone at the end.
  projects: [
    // Each of these workers starts a server and builds a page, so there are few of them.
    { name: 'centre', testMatch: centre, testIgnore: specs.notOnCouchDb, workers: workers / 2 },
    { name: 'long', testMatch: longest },
    {
      name: 'host',
      testMatch: specs.onHost,
      grepInvert: /@couchdb/,
      use: { serverKind: 'host' },
      workers: workers / 2,
    },
    { name: 'short', testMatch: '**/*.spec.ts', testIgnore: [centre, ...longest] },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers,
  reporter: 'list',
  timeout: LONG_LIMIT,
  expect: { timeout: STEP_LIMIT },
  use: {
    hasTouch: true,
    // Every new context would fill a cache of its own. The tests of the offline app allow it.
    serviceWorkers: 'block',
    // Without a graphics card, animations cost more than the tests. Those of a game turn them on.
    contextOptions: { reducedMotion: 'reduce' },
    viewport: { width: 1024, height: 600 },
    actionTimeout: STEP_LIMIT,
    launchOptions: withoutPixels,
  },
});
