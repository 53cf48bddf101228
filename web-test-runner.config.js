import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { countReporter } from './scripts/count-reporter.js';
import { freePort } from './scripts/free-port.js';
import { headlessBrowserPath, NO_PIXELS, quietFlags } from './scripts/test-browser.js';
import { bundledTests } from './scripts/test-bundle.js';
import { LONG_LIMIT, UNIT_TEST_LIMIT } from './scripts/test-limits.js';

const asRoot = process.getuid?.() === 0;
const bundle = bundledTests();

export default {
  // The longest files are named first, so that none is left running alone at the end.
  files: ['test/storage/centre/*.test.ts', 'test/plugins/games/**/*.test.ts', 'test/**/*.test.ts'],
  // On `localhost` or 127.0.0.1 the runner listens on every interface. Only Linux has 127.0.0.2.
  hostname: process.platform === 'linux' ? '127.0.0.2' : 'localhost',
  port: await freePort(),
  // A page spends much of its time waiting for a frame or for storage.
  concurrency: 3,
  browserStartTimeout: UNIT_TEST_LIMIT,
  testsStartTimeout: UNIT_TEST_LIMIT,
  testsFinishTimeout: LONG_LIMIT,
  testFramework: { config: { timeout: UNIT_TEST_LIMIT } },
  reporters: [bundle.reporter, defaultReporter(), countReporter],
  filterBrowserLogs: (log) => !String(log.args[0]).startsWith('Lit is in dev mode'),
  browsers: [
    chromeLauncher({
      launchOptions: {
        executablePath: headlessBrowserPath(),
        args: [...quietFlags, NO_PIXELS, ...(asRoot ? ['--no-sandbox'] : [])],
      },
      // A context of its own keeps a page's IndexedDB, locks and channels from the other pages.
      createPage: async ({ browser }) => (await browser.createBrowserContext()).newPage(),
    }),
  ],
  middleware: [bundle.middleware],
};
