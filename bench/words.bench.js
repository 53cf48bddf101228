// `npm run bench words`. CPU time on one core, with the full dictionary.
import { chromium } from '@playwright/test';
import { startLauncher } from '../scripts/start-launcher.js';
import { quietFlags, testBrowserPath } from '../scripts/test-browser.js';
import { dictionaryBytes, listPath, readWords } from '../scripts/words/dictionary.js';
import { importSource } from '../scripts/words/source.js';
import { buildLexicon, legalPlays } from '../dist/lib/words.js';
import { benchPositions } from './support/word-positions.js';

const words = await importSource(
  'lexicon/dictionary.ts',
  'simulation/self-play.ts',
  'simulation/simulation.ts',
  'simulation/tally.ts',
  'strategies/expert.ts',
);
const dictionary = words.unpackDictionary(await dictionaryBytes());

/** What some work gives, and the milliseconds of CPU time that it takes. */
function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

function report(what, figure, target, met = true) {
  console.log(`${what.padEnd(44)}${figure.padEnd(30)}${target}${met ? '' : '  MISSED'}`);
  if (!met) process.exitCode = 1;
}

/** The CPU milliseconds that all of a browser's processes have used. */
async function cpuTime(session) {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, each) => sum + each.cpuTime * 1000, 0);
}

/** From the touch that opens the game to its set-up screen, in a new profile: elapsed and CPU. */
async function opening(browser, url) {
  const session = await browser.newBrowserCDPSession();
  // A still backdrop, and no service worker filling its cache, so that only the game is counted.
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(`${url}kiosk.html`, { waitUntil: 'networkidle' });
  const tile = await page.getByRole('button', { name: /^Lounge Words/ }).elementHandle();
  // A new window goes on starting up for a while after its page has loaded.
  let [before, now] = [0, await cpuTime(session)];
  while (now - before > 20) {
    await page.waitForTimeout(1000);
    [before, now] = [now, await cpuTime(session)];
  }
  const elapsed = await tile.evaluate(async (button) => {
    const holdsSetup = (root) =>
      [...root.querySelectorAll('*')].some(
        (each) =>
          each.localName === 'uwo-words-setup' || (each.shadowRoot && holdsSetup(each.shadowRoot)),
      );
    const started = performance.now();
    button.click();
    while (!holdsSetup(document)) await new Promise((wake) => setTimeout(wake, 20));
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
  });
  const cpu = (await cpuTime(session)) - before;
  await page.close();
  return [elapsed, cpu];
}

const launcher = await startLauncher();
const browser = await chromium.launch({ executablePath: testBrowserPath(), args: quietFlags });
const openings = [];
try {
  while (openings.length < 5) openings.push(await opening(browser, launcher.url));
} finally {
  await Promise.all([browser.close(), launcher.stop()]);
}
const [elapsed, cpu] = [0, 1].map(
  (at) => openings.map((each) => each[at]).sort((a, b) => a - b)[2],
);
report(
  'Ready to play, median of 5',
  `${cpu.toFixed(0)} ms (${elapsed.toFixed(0)} elapsed)`,
  '1000 ms or less',
  cpu <= 1000,
);

const list = ['common', 'familiar', 'rare'].flatMap((name) => readWords(listPath(name)));
const [lexicon, building] = timed(() => buildLexicon(list));
const megabytes = (lexicon.graph.byteLength / 1e6).toFixed(1);
report(`Building ${list.length} words`, `${building.toFixed(0)} ms, ${megabytes} MB`, '');

const positions = benchPositions(words, dictionary);
const listAll = () =>
  positions.reduce((sum, { board, rack }) => sum + legalPlays(lexicon, board, rack).length, 0);
listAll();
const [plays, listing] = timed(listAll).map((figure) => figure / positions.length);
report(
  `Listing every play, ${positions.length} positions`,
  `${listing.toFixed(2)} ms for ${plays.toFixed(0)} plays`,
  '2.8 ms or less',
  listing <= 2.8,
);

function match(strategies, games) {
  const run = () => words.playGames(dictionary, { strategies, games, seed: 1 }, 0, games);
  const [tallies, time] = timed(run);
  return [tallies.map(words.summarise), (games * 1000) / time];
}

const [[one, other], rate] = match(['top-score', 'top-score'], 2000);
const mean = (one.meanScore + other.meanScore) / 2;
report(
  'Top-score self-play, 2000 games',
  `${rate.toFixed(0)} games a second`,
  '70 or more',
  rate >= 70,
);
report('  mean score', mean.toFixed(1), '410 to 425', mean >= 410 && mean <= 425);

const [[{ winRate, interval }]] = match(['expert', 'top-score'], 4000);
const [wins, low, high] = [winRate, ...interval].map((share) => (share * 100).toFixed(1));
report(
  'Expert against top score, 4000 games',
  `${wins}% (${low} to ${high})`,
  '62% or more',
  winRate >= 0.62,
);
