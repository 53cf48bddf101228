// Times a new score in an event of 256 entries and 12 games, from the call that stores it to the
// painted leaderboard on the admin page.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startLauncher } from '../scripts/start-launcher.js';
import { quietFlags, testBrowserPath } from '../scripts/test-browser.js';
import { ensureCouchDb, startCouchDb } from '../scripts/test-couchdb.js';
import { bundleAsModule } from './support/bundle.js';
import { joinAs } from './support/join.js';
import { percentile } from './support/touch-time.js';

const [ENTRIES, GAMES, RUNS, TARGET] = [256, 12, 11, 100];
const WAYS = ['typed at the desk', 'a lane’s finished game'];
const WORK = '/events-work.js';
/** A desk's page connects and checks its records as it opens. */
const SETTLING_MS = 4000;

const body = await bundleAsModule('events-work.js');

/** Runs in the page. The entry's row is there from the start, and its total must change. */
async function timeScore(table, { address, way, event, entry }) {
  const name = `Bowler ${entry.bowlers[0].lastName}`;
  const row = [...table.rows].find(({ cells }) => cells[1]?.textContent.trim() === name);
  row.scrollIntoView({ block: 'center' });
  await new Promise((settled) => setTimeout(settled, 200));
  const store = (await import(address)).WAYS[way](event, entry);
  const total = () => row.querySelector('.total').textContent;
  const before = total();
  const start = performance.now();
  await store();
  const stored = performance.now() - start;
  do await new Promise(requestAnimationFrame);
  while (total() === before);
  await new Promise((painted) => setTimeout(painted));
  return { stored, painted: performance.now() - start };
}

/** While a page has a route, each of its requests goes by way of Node, so this one is soon removed. */
async function loadWork(page) {
  await page.route(`**${WORK}`, (route) => route.fulfill({ body, contentType: 'text/javascript' }));
  await page.evaluate(async (address) => void (await import(address)), WORK);
  await page.unrouteAll();
}

async function report(where, page, event, entries) {
  await page.goto('about:blank');
  await page.goto(`${launcher.url}admin.html#tournaments/events/${event.key}/leaderboard`);
  const table = await page.locator('table[aria-label="Leaderboard"]').elementHandle();
  await loadWork(page);
  await page.waitForTimeout(SETTLING_MS);
  for (const way of WAYS) {
    const times = [];
    for (const entry of entries.splice(0, RUNS)) {
      times.push(await table.evaluate(timeScore, { address: WORK, way, event, entry }));
    }
    const [stored, painted] = ['stored', 'painted'].map((when) => times.map((one) => one[when]));
    console.log(
      `${where}, ${way}: stored in ${percentile(stored, 50)} ms, painted in a median of ` +
        `${percentile(painted, 50)}, at most ${percentile(painted, 100)} (target: within ${TARGET}).`,
    );
  }
}

ensureCouchDb();
const couch = await startCouchDb();
const launcher = await startLauncher({ args: ['--centre', couch.url] });
const profile = mkdtempSync(join(tmpdir(), 'uwobowl-bench-'));
const browser = await chromium.launchPersistentContext(profile, {
  executablePath: testBrowserPath(),
  args: quietFlags,
  serviceWorkers: 'block',
});
try {
  const page = await browser.newPage();
  await page.goto(`${launcher.url}admin.html#teams`);
  await loadWork(page);
  const size = { entryCount: ENTRIES, games: GAMES, lacking: 2 * WAYS.length * RUNS };
  const { event, entries } = await page.evaluate(
    async ([address, wanted]) => (await import(address)).fillEvent(wanted),
    [WORK, { ...size, name: 'Grand Open' }],
  );
  console.log(`A new score among ${ENTRIES} entries of ${GAMES} games`);
  await report('On its own', page, event, entries);

  // The event goes along into the centre.
  await couch.command('setup', '--origin', launcher.url);
  const logins = await couch.addLogins('--desk', 'front');
  await joinAs(page, logins['desk-front'], launcher.url);
  await report('At a centre’s desk', page, event, entries);
} finally {
  await browser.close();
  await launcher.stop();
  await couch.stop();
  rmSync(profile, { recursive: true });
}
