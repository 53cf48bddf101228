import { chromium } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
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
    const show = async (section, ...texts) => {
      await page.evaluate((hash) => (location.hash = hash), section);
      for (const text of texts) await seen(page.getByText(text).first());
    };
    const opened = performance.now();
    await page.goto(`${host.launcherUrl}admin.html#centre`);
    await seen(page.locator('uwo-centre-state[state=saved]'));
    await show('desk', 'Zelda', /30\.00/);
    await show('players', rosterOf().players[0].firstName);
    await show('seasons/s0', rosterOf().teams[0].name);
    return performance.now() - opened;
  } finally {
    await browser.close();
  }
}

/** Playwright's own waiting looks ever more seldom, and would add up to half a second to each step. */
async function seen(locator) {
  const latest = performance.now() + 60_000;
  while (!(await locator.isVisible())) {
    if (performance.now() > latest) throw new Error(`${locator} was never shown.`);
    await sleep(50);
  }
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
