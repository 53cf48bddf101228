import { chromium } from '@playwright/test';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as wait } from 'node:timers/promises';
import { withoutPixels } from '../../playwright.config.ts';
import { STEP_LIMIT } from '../../scripts/test-limits.js';
import { Admin, ROSTER } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { driveByScript } from './support/scripted.ts';
import { spaceTouches } from './support/spaced-touches.js';

/** Each costs a new browser. `KILLS=20` in the environment makes a longer run. */
const KILLS = Number(process.env.KILLS ?? 6);
const times = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join('\n');
const letters = (n) => [...String(n)].map((digit) => 'abcdefghij'[digit]).join('');

/** Each change leaves its `mark` in a known number of records. `prepare` stops at the last button. */
const CHANGES = [
  (n) => ({
    mark: `Typed${letters(n)}x`,
    records: 1,
    button: 'Save',
    shown: `Added Ann Typed${letters(n)}x.`,
    async prepare(admin) {
      await admin.go('Players');
      await admin.press('Add a player');
      await admin.fill({ 'First name': 'Ann', 'Last name': this.mark, Id: `TT${n + 10}` });
    },
  }),
  (n) => ({
    mark: `Listed${letters(n)}x`,
    records: 80 + 20,
    button: /^Import \d/,
    shown: 'Imported 80 players and 20 teams.',
    async prepare(admin) {
      const row = (at) => `${n + 10}${at + 10},Bo,${this.mark},${this.mark} ${letters(at >> 2)},3`;
      await admin.go('Import, export');
      await admin.pick('Choose a roster', `Id,First name,Last name,Team,Rank\n${times(80, row)}`);
    },
  }),
  (n) => ({
    mark: `${2000 + n}-01-08`,
    // More than storage writes in one transaction.
    records: 1100,
    button: /^Import \d/,
    shown: 'Imported 1,100 scores.',
    async prepare(admin) {
      const rows = times(1100, (at) => `Di Eze,${this.mark},${at % 300},ten-pin`);
      await admin.go('Import, export');
      await admin.pick('Choose a file of scores', `Bowler,Date,Score,Kind\n${rows}`, `${n}.csv`);
    },
  }),
];

test('killing the browser during saves and imports loses nothing shown as saved', async ({
  baseURL,
}, info) => {
  const shares = fc.sample(fc.noBias(fc.integer({ min: 0, max: 100 })), {
    seed: 3,
    numRuns: KILLS,
  });
  const begun = [];
  const saved = new Set();

  async function launch() {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...withoutPixels,
      baseURL,
      hasTouch: true,
    });
    await spaceTouches(context);
    driveByScript(context);
    const session = await context.browser().newBrowserCDPSession();
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const { id } = processInfo.find(({ type }) => type === 'browser');
    const admin = await new Admin(context.pages()[0]).open('files');
    // Playwright starts the browser in a process group of its own, so all of it dies at once.
    const group = () => Number(execFileSync('ps', ['-o', 'pgid=', '-p', String(id)]));
    const doomed = process.platform === 'win32' ? id : -group();
    const kill = () => process.kill(doomed, 'SIGKILL');
    return { context, admin, kill };
  }

  /** Presses the change's last button. `shown` gives how long the page took to call it saved. */
  async function begin(admin, kind) {
    const change = kind(begun.length);
    begun.push(change);
    await change.prepare(admin);
    await admin.button(change.button).focus();
    const start = Date.now();
    await admin.page.keyboard.press('Enter');
    const shown = admin.page.getByText(change.shown).waitFor({ timeout: STEP_LIMIT });
    return { shown: shown.then(() => saved.add(change) && Date.now() - start) };
  }

  async function expectWhole(admin) {
    const records = await admin.records();
    // An import's own record repeats its dates.
    const texts = Object.entries(records).flatMap(([at, { data }]) =>
      at.startsWith('imports/') ? [] : JSON.stringify(data ?? null),
    );
    for (const change of begun) {
      const found = texts.filter((text) => text.includes(change.mark)).length;
      expect(saved.has(change) ? [change.records] : [0, change.records], change.mark).toContain(
        found,
      );
      if (found > 0) saved.add(change);
    }
    const addresses = Object.keys(records);
    expect(addresses.filter((at) => at.startsWith('set-aside/'))).toEqual([]);
    const members = Object.values(records).flatMap(({ data }) => data?.members ?? []);
    expect(members.filter((key) => !records[`players/${key}`]?.data)).toEqual([]);

    // The player's page reads an index, which must agree with the records.
    const di = addresses.find((at) => records[at].data?.id === 'DE04');
    const games = addresses.filter((at) => at.startsWith('games/') && records[at].data).length;
    await admin.open(di);
    await expect(admin.page.locator('uwo-player-page dd').last()).toHaveText(String(games));
  }

  let browser = await launch();
  try {
    await browser.admin.import('Choose a roster', ROSTER);
    // One score, so that there is an index to check from the first kill on.
    const score = 'Bowler,Date,Score,Kind\nDi Eze,1999-01-08,150,ten-pin';
    await browser.admin.import('Choose a file of scores', score);
    // The largest change comes last, since every round reads back all that went before it.
    for (const [place, kind] of CHANGES.entries()) {
      const duration = await (await begin(browser.admin, kind)).shown;
      for (const share of shares.filter((_, round) => round % CHANGES.length === place)) {
        const shown = (await begin(browser.admin, kind)).shown.catch(() => undefined);
        // One kill in five comes the instant that the page says so; the rest, on the way there.
        await (share > 80 ? shown : Promise.race([shown, wait((duration * share) / 80)]));
        const closed = once(browser.context, 'close');
        browser.kill();
        await Promise.all([closed, shown]);
        browser = await launch();
        await expectWhole(browser.admin);
      }
    }
    console.log(`${begun.length - saved.size} of ${KILLS} kills undid a change in the making.`);
  } finally {
    await browser.context.close();
  }
});
