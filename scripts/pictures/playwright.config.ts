// `npm run pictures`: takes the manual's pictures afresh from the built pages.
import { defineConfig } from '@playwright/test';
import tests, { withPixels } from '../../playwright.config.ts';

export default defineConfig<{ realTouch: boolean }>({
  ...tests,
  testDir: '.',
  projects: [{ testMatch: '*.pictures.ts' }],
  outputDir: '../../test-results',
  workers: 1,
  use: {
    ...tests.use,
    launchOptions: withPixels,
    realTouch: true,
    locale: 'en-CA',
    timezoneId: 'America/Toronto',
  },
});
