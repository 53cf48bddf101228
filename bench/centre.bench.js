// Times a centre on one machine: a real CouchDB, the built pages, and 64 lanes with no screens.
import { chromium } from '@playwright/test';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { startLauncher } from '../scripts/start-launcher.js';
import { quietFlags, testBrowserPath } from '../scripts/test-browser.js';
import { ensureCouchDb, startCouchDb } from '../scripts/test-couchdb.js';
import { serveBarePage } from '../test/centre/support/bare-page.js';
import { percentile, startGuestGame, timeBalls } from './support/touch-time.js';

/** CENTRE_BENCH_SCALE=0.1 makes a quick trial of the benchmark itself. */
const scaled = (size) => Math.ceil(size * (process.env.CENTRE_BENCH_SCALE ?? 1));
const [LANES, BALLS, BALL_EVERY] = [64, scaled(8), 12_000];
const [PLAYERS, GAMES] = [4 * scaled(250), scaled(50_000)];
const [TURNS, TOUCHES] = [scaled(20), 6];

ensureCouchDb();
const couch = await startCouchDb();
const launcher = await startLauncher({ args: ['--centre', couch.url] });
const bare = await serveBarePage(join(import.meta.dirname, 'support/simulated-house.js'));
const browser = await chromium.launch({ executablePath: testBrowserPath(), args: quietFlags });
const ports = [];

async function newPage(viewport = { width: 1024, height: 600 }) {
  const options = { baseURL: launcher.url, hasTouch: true, serviceWorkers: 'block', viewport };
  const page = await browser.newPage(options);
  page.setDefaultTimeout(120_000);
  return page;
}

const saved = (page) => page.locator('uwo-centre-state[state=saved]').waitFor();

/** Joins by the form. Gives the moment at which its button was pressed. */
async function joinAs(page, { login, password }) {
  await page.goto('admin.html#centre');
  await page.getByLabel('Login').fill(login);
  await page.getByLabel('Password').fill(password);
  const pressed = performance.now();
  await page.getByLabel('Password').press('Enter');
  await saved(page);
  return pressed;
}

/** A browser allows six requests to a port, so each simulated lane reaches the server by its own. */
async function ownAddress() {
  const port = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: new URL(couch.url).port, host: '127.0.0.1', noDelay: true });
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) socket.on('error', () => [near.destroy(), far.destroy()]);
  });
  await once(port.listen(0, '127.0.0.1').unref(), 'listening');
  ports.push(port);
  return `http://127.0.0.1:${port.address().port}`;
}

async function timeBallsToDesk(logins, house) {
  const desk = await newPage({ width: 1920, height: 1080 });
  await joinAs(desk, logins['desk-front']);
  await desk.evaluate(() => {
    window.shown = {};
    customElements.get('uwo-lane-card').prototype.updated = function () {
      const ball = `${this.name}/${this.record?.game.steps.length}`;
      requestAnimationFrame(() => (window.shown[ball] ??= Date.now()));
    };
  });
  const lanes = [];
  for (let lane = 1; lane <= LANES; lane++) {
    lanes.push({ ...logins[`lane-${lane}`], address: await ownAddress() });
  }
  const bowled = await house.evaluate(
    (all) => window.bowlHouse(...all),
    [lanes, BALLS, BALL_EVERY],
  );
  await desk.waitForTimeout(5000);
  const shown = await desk.evaluate(() => window.shown);
  await desk.close();
  const times = Object.entries(bowled).map(([ball, moment]) => (shown[ball] ?? Infinity) - moment);
  console.log(
    `A ball reaches the desk, of ${times.length} on ${LANES} lanes: median ${percentile(times, 50)} ms,` +
      ` p95 ${percentile(times, 95)} ms (target: 500).`,
  );
}

async function timeTouches(login) {
  const kiosks = [await newPage(), await newPage()];
  await joinAs(kiosks[1], login);
  const times = [[], []];
  // They take turns, so that a busy spell costs them alike.
  for (const page of kiosks) await startGuestGame(page, 'Diner');
  for (let round = 0; round < TURNS; round++) {
    for (const [at, page] of kiosks.entries()) times[at].push(...(await timeBalls(page, TOUCHES)));
  }
  for (const page of kiosks) await page.close();
  const [alone, joined] = times.map((all) => percentile(all, 50));
  console.log(
    `Touch to score, median at 4x throttling: ${alone} ms alone, ${joined} ms on a lane,` +
      ` ${(joined / alone).toFixed(2)} times (target: 1.1).`,
  );
}

async function timeNewLane(logins, house) {
  const desk = { ...logins['desk-front'], address: couch.url };
  await house.evaluate((all) => window.fillCentre(...all), [desk, PLAYERS, GAMES]);
  // A centre that has been running has its views built.
  while (
    (await couch.ask('GET', 'uwobowl-games/_design/uwobowl/_view/deleted').catch(() => ({})))
      .status !== 200
  );
  const lane = await newPage();
  const pressed = await joinAs(lane, logins[`lane-${LANES + 2}`]);
  await lane.goto('kiosk.html');
  await lane.getByRole('button', { name: /^Bowl a game/ }).waitFor();
  console.log(
    `A new lane, with ${PLAYERS} players and ${GAMES} games at the centre, has the roster and its` +
      ` first screen after ${((performance.now() - pressed) / 1000).toFixed(1)} s (target: 5).`,
  );
}

try {
  await couch.command('setup', '--origin', launcher.url);
  await couch.command('setup', '--origin', bare.url);
  const logins = await couch.addLogins('--lane', `1-${LANES + 2}`, '--desk', 'front');
  const house = await newPage();
  await house.goto(bare.url);
  await house.waitForFunction(() => window.bowlHouse);
  await timeBallsToDesk(logins, house);
  await timeTouches(logins[`lane-${LANES + 1}`]);
  await timeNewLane(logins, house);
} finally {
  await browser.close();
  for (const port of ports) port.close();
  bare.stop();
  await launcher.stop();
  await couch.stop();
}
