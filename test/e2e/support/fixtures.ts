import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { startLauncher } from '../../../scripts/start-launcher.js';
import { driveByScript } from './scripted.ts';
import { spaceTouches } from './spaced-touches.js';

export { expect, startLauncher };

/**
 * Collects what no page may do: call another host (which the test browser cannot reach), break the content
 * security policy, or throw. Use it on a context that a test makes for itself.
 */
export async function watchForFaults(context: BrowserContext): Promise<string[]> {
  const faults: string[] = [];
  const isElsewhere = ({ protocol, hostname }: URL) =>
    /^(http|ws)s?:$/.test(protocol) && !['127.0.0.1', 'centre.test'].includes(hostname);
  const noteRequest = (url: string) => {
    if (isElsewhere(new URL(url))) faults.push(`Request to another host: ${url}`);
  };

  // Any such request fails, and to hear of all the others is costly.
  context.on('requestfailed', (request) => noteRequest(request.url()));
  context.on('page', (page) => page.on('websocket', (socket) => noteRequest(socket.url())));
  context.on('weberror', (thrown) => {
    faults.push(`Uncaught error: ${thrown.error().stack || thrown.error().message}`);
  });
  // The console hears of every violation, while the DOM event misses those in detached elements.
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  return faults;
}

/** Answers the pages' fetches of one address with 404. A route would slow every other request too. */
function withhold(context: BrowserContext, withheld: string) {
  return context.addInitScript((withheld) => {
    const { fetch } = window;
    window.fetch = (address, init) =>
      address === withheld
        ? Promise.resolve(new Response('', { status: 404 }))
        : fetch(address, init);
  }, withheld);
}

/** Loading ahead has a test of its own, and is most of what a page on plain http costs. */
export const loadNothingAhead = (context: BrowserContext) => withhold(context, 'page-files.json');

/**
 * Playwright's `test`, with `baseURL` at the real built launcher. A test fails if `faults` is not
 * empty at its end, so one that provokes a fault on purpose takes it out: `faults.splice(0)`.
 */
export const test = base.extend<
  { faults: string[]; realTouch: boolean; backups: boolean },
  { launcher: Awaited<ReturnType<typeof startLauncher>> }
>({
  launcher: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const launcher = await startLauncher();
      await use(launcher);
      await launcher.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ launcher }, use) => use(launcher.url),
  realTouch: [false, { option: true }],
  backups: [false, { option: true }],
  context: async ({ context, realTouch, backups }, use) => {
    // Tests share a launcher, which would offer one test's league to the next one's empty browser.
    if (!backups) await withhold(context, 'launcher/backups');
    if (!realTouch) driveByScript(context);
    await spaceTouches(context);
    await use(context);
  },
  faults: [
    async ({ context }, use) => {
      const faults = await watchForFaults(context);
      await use(faults);
      expect(faults, 'faults in the page').toEqual([]);
    },
    { auto: true },
  ],
});

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Fails on any axe finding under WCAG 2.2 AA or axe's best practices. */
export async function expectAccessible(page: Page, message = 'axe findings'): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const findings = await page.evaluate(async () => {
    const { violations } = await window.axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'],
      // Describing every element that passed takes longer than checking it.
      resultTypes: ['violations'],
      // Preloading fetches stylesheets again from inside the page, for rules that are not run here.
      preload: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.flat().join(' > ')}: ${node.failureSummary}`),
    );
  });
  expect(findings, message).toEqual([]);
}
