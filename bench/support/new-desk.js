import { chromium } from '@playwright/test';
import { quietFlags, testBrowserPath } from '../../scripts/test-browser.js';
import { rosterOf } from './large-league.js';

const DAY = 86_400_000;
const PRICES = { zone: 'UTC', by: 'hour', hour: 3000, rates: [] };

/**
 * Times a new desk at a host that holds `largeLeague`, in milliseconds: from opening the admin page
 * in an empty browser, which joins by itself, until it has shown a game in play, an unpaid bill, the
 * roster and a running season's standings. Call `putHouseInUse` first.
 */
export async function timeNewDesk(host) {
  const browser = await chromium.launch({ executablePath: testBrowserPath(), args: quietFlags });
  try {
    const viewport = { width: 1920, height: 1080 };
    const page = await browser.newPage({ serviceWorkers: 'block', viewport });
    await page.goto(`${host.launcherUrl}admin.html#centre`, { waitUntil: 'commit' });
    const { players, teams } = rosterOf();
    return await page.evaluate(showInTurn, {
      desk: ['Zelda', '30.00'],
      players: [players[0].firstName],
      'seasons/s0': [teams[0].name],
    });
  } finally {
    await browser.close();
  }
}

/**
 * Runs in the page, since Playwright's own waiting would add up to half a second to each step. Once
 * the desk has joined, it opens each section until its texts are painted, and gives the page's age.
 */
async function showInTurn(sections) {
  const rootsIn = (root) => [
    root,
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? rootsIn(shadowRoot) : [],
    ),
  ];
  const drawn = async (what, isIn) => {
    while (!rootsIn(document).some(isIn)) {
      if (performance.now() > 60_000) throw new Error(`${what} was never shown.`);
      await new Promise((later) => setTimeout(later, 30));
    }
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  };
  await drawn('The link', (root) => root.querySelector('uwo-centre-state[state=saved]'));
  for (const [section, texts] of Object.entries(sections)) {
    location.hash = section;
    for (const text of texts) await drawn(text, (root) => root.textContent?.includes(text));
  }
  return performance.now();
}

/** Gives the centre a lane with a game in play, its prices, and a visit that has not been paid. */
export async function putHouseInUse(host) {
  await host.addLogins('--lane', '1');
  const [by, now] = [host.admin.login, Date.now()];
  const doc = (_id, format, data) => ({ _id, by, record: { format, version: 'a1', data } });
  const dateOf = (instant) => new Date(instant).toISOString().slice(0, 10);
  const rules = { kind: 'ten-pin', frames: 10 };
  const bowlers = [{ firstName: 'Zelda', lastName: '', presence: 'here', frames: [] }];
  const game = { ...rules, entry: 'manual', bowlers, steps: [] };
  const inPlay = { ...rules, status: 'playing', date: dateOf(now), random: false, lines: [], game };
  const [from, until] = [now - DAY / 24, now];
  const stays = [{ key: 's', lane: 'lane-1', from, until, games: [] }];
  const day = { prices: [PRICES], visits: [{ id: 'unpaid', stays, prices: 0 }] };
  await host.ask('POST', 'uwobowl-league/_bulk_docs', {
    docs: [doc('visit-rules/house', 1, { deskOnly: false, prices: PRICES })],
  });
  await host.ask('POST', 'uwobowl-games/_bulk_docs', {
    docs: [
      { ...doc('games/lane-1.in-play', 3, inPlay), by, lane: 'lane-1', moves: 1 },
      doc(`visit-days/${dateOf(from)}/${by}`, 1, day),
    ],
  });
}
