// Times the admin page's standings for 32 teams after 36 weeks, from the link to the painted table.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { startLauncher } from '../scripts/start-launcher.js';
import { quietFlags, testBrowserPath } from '../scripts/test-browser.js';
import { percentile } from './support/touch-time.js';

const [TEAMS, WEEKS, RUNS] = [32, 36, 11];

const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    write: false,
    // Only a joined machine loads it, and its top-level await has no place in a plain script.
    rollupOptions: { external: /centre\/driver/ },
    lib: { entry: join(import.meta.dirname, 'season-work.js'), formats: ['iife'], name: 'work' },
  },
});

/** Runs in the page. */
async function timeStandings([key, teams]) {
  const rows = () =>
    ['uwo-admin', 'uwo-season-page', 'uwo-table']
      .reduce((root, tag) => root?.querySelector(tag)?.shadowRoot, document)
      ?.querySelectorAll('tbody tr').length;
  const start = performance.now();
  location.hash = `seasons/${key}`;
  while (rows() !== teams) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

const launcher = await startLauncher();
const profile = mkdtempSync(join(tmpdir(), 'uwobowl-bench-'));
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: testBrowserPath(),
  args: quietFlags,
  serviceWorkers: 'block',
});
try {
  const page = await browser.newPage();
  const list = new URL('admin.html#seasons', launcher.url).href;
  await page.goto(list);
  await page.evaluate(output[0].code);
  const { key, cards } = await page.evaluate((size) => window.fillSeason(...size), [TEAMS, WEEKS]);

  const times = [];
  for (let run = 0; run < RUNS; run++) {
    // A new page each time, so that nothing is left in memory from the last.
    await page.goto('about:blank');
    await page.goto(list, { waitUntil: 'networkidle' });
    await page.getByRole('link', { name: 'House League' }).waitFor();
    times.push(await page.evaluate(timeStandings, [key, TEAMS]));
  }
  console.log(
    `Standings of ${TEAMS} teams after ${WEEKS} weeks (${cards} team games): ` +
      `median ${percentile(times, 50)} ms, from ${percentile(times, 1)} to ${percentile(times, 99)} ` +
      '(target: under 200).',
  );
} finally {
  await browser.close();
  await launcher.stop();
  rmSync(profile, { recursive: true });
}
