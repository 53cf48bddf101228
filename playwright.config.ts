import { defineConfig } from '@playwright/test';
import { quietFlags, testBrowserPath } from './scripts/test-browser.js';

export default defineConfig({
  testDir: 'test',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : '50%',
  reporter: 'list',
  // Generous, because a slow machine must not fail a test: speed is measured by the benchmarks.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    hasTouch: true,
    // Every new context would fill a cache of its own. The tests of the offline app allow it.
    serviceWorkers: 'block',
    viewport: { width: 1024, height: 600 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: testBrowserPath(), args: quietFlags },
  },
});
