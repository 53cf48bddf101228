import { chromium } from '@playwright/test';
import { withoutPixels } from '../../playwright.config.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { spaceTouches } from './support/spaced-touches.js';
import { allStored } from './support/stored.ts';

test('a reload in mid-frame resumes at the same ball, in the same skin, and can still undo', async ({
  page,
}) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.wear('Diner');
  await kiosk.start(['Ann', 'Bob']);
  await kiosk.bowl('X', '1 2 3 4 5 6 8');
  await kiosk.saved();
  await page.reload();

  await expect(kiosk.turn).toContainText('Frame 1, ball 2');
  await expect(kiosk.standing).toHaveText(['7', '9', '10']);
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'diner');
  await kiosk.press('Undo', 'Undo');
  await expect(kiosk.marks('Ann')).toHaveCount(0);
});

test('a ball that is still on its way to disk survives a reload', async ({ page, context }) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  await kiosk.saved();
  // Another page holds the lock that every write of a game waits for.
  const other = await context.newPage();
  await other.goto('icon.svg');
  await other.evaluate(
    () => new Promise((held) => navigator.locks.request('uwobowl-lane', () => new Promise(held))),
  );
  await kiosk.bowl('X');
  await expect(page.locator('uwo-saving')).toHaveAttribute('state', 'saving');
  await page.reload();
  await other.close();
  await expect(kiosk.marks('Ann')).toHaveText(['X']);
});

test('a killed browser comes back with every ball', async ({ baseURL }) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(test.info().outputPath('profile'), {
      ...withoutPixels,
      hasTouch: true,
      baseURL,
    });
    await spaceTouches(context);
    return { context, kiosk: await new Kiosk(context.pages()[0]).open() };
  };

  const first = await launch();
  await first.kiosk.start(['Ann'], 'Five-pin');
  await first.kiosk.bowl('X', 'C');
  await first.kiosk.saved();
  const devtools = await first.context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = first.context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const second = await launch();
  await expect(second.kiosk.marks('Ann')).toHaveText(['X', 'H']);
  await second.context.close();
});

test('every write asks for strict durability', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.durabilities = new Set();
    IDBObjectStore.prototype.put = function (...values) {
      window.durabilities.add(this.transaction.durability);
      return put.apply(this, values);
    };
  });
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  await kiosk.saved();
  expect(await page.evaluate(() => [...window.durabilities])).toEqual(['strict']);
});

test('quitting asks first, then erases the game’s names and balls', async ({ page }) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Quentin']);
  await kiosk.bowl('X');
  await kiosk.press('Quit', 'No, keep bowling', 'Back', /^Resume game/);
  await expect(kiosk.marks('Quentin')).toHaveText(['X']);
  await expect.poll(() => allStored(page)).toContain('Quentin');

  await kiosk.press('Quit', 'Yes, quit');
  await expect(kiosk.button(/^Bowl a game/)).toBeVisible();
  await expect.poll(() => allStored(page)).not.toContain('Quentin');
  await page.reload();
  await expect(kiosk.button(/^Bowl a game/)).toBeVisible();
});

test('quitting the program in an ordinary tab says that it can be closed', async ({ page }) => {
  const kiosk = await new Kiosk(page).open();
  // A page may close a tab only if it is all that the tab has shown.
  await page.evaluate(() => history.pushState(null, ''));
  await kiosk.press('Quit', 'Yes, quit');
  await expect(page.getByText('All is saved. You can close this tab.')).toBeVisible();
  await expectAccessible(page);
});

test('with no storage, play goes on and the screen says so', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  await kiosk.bowl('X', 'X');
  await expect(kiosk.total('Ann')).toHaveText('30');
  await expect(page.getByRole('alert')).toHaveText('Not being saved');
  await expectAccessible(page);
});

test('with full storage, play goes on, and is saved once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(baseURL);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  await kiosk.bowl('X');
  await kiosk.press('Not being saved');
  await expect(page.getByText(/full/)).toBeVisible();
  await kiosk.press('Play on');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await kiosk.bowl('X');
  await kiosk.saved();
  await page.reload();
  await expect(kiosk.total('Ann')).toHaveText('30');
});

test('a second tab watches the game, and takes over when the first closes', async ({
  page,
  context,
}) => {
  const first = await new Kiosk(page).open();
  await first.start(['Ann']);
  await first.saved();
  const second = await new Kiosk(await context.newPage()).open();
  await expect(second.page.getByText('Another window is scoring this game.')).toBeVisible();
  await expectAccessible(second.page);

  await first.bowl('X');
  await expect(second.marks('Ann')).toHaveText(['X']);
  await first.saved();
  await page.close();
  await second.bowl('X');
  await expect(second.total('Ann')).toHaveText('30');
});

test('the screen is kept awake during a game, and only then', async ({ page }) => {
  await page.addInitScript(() => {
    window.held = 0;
    navigator.wakeLock.request = async () => {
      window.held++;
      return { release: async () => window.held-- };
    };
  });
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  expect(await page.evaluate(() => window.held)).toBe(1);
  await kiosk.press('Quit', 'Yes, quit');
  await expect.poll(() => page.evaluate(() => window.held)).toBe(0);
});
