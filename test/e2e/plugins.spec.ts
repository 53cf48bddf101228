import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, expectAccessible, startLauncher, test as base } from './support/fixtures.ts';
import { Kiosk, touch } from './support/kiosk.ts';
import { EXAMPLE, writeFiles } from './support/plugins.ts';

/** Each test has a launcher of its own, whose folder of plugins starts with the docs' example. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  own: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'uwobowl plugins '));
    writeFiles(folder, EXAMPLE);
    const launcher = await startLauncher({ args: ['--plugins', folder] });
    await use({ ...launcher, folder });
    await launcher.stop();
    rmSync(folder, { recursive: true, force: true });
  },
  baseURL: ({ own }, use) => use(own.url),
});

const tenPinWith = (id, members) =>
  `export default ({ tenPin }) => ({ pins: [{ ...tenPin, id: '${id}', title: '${id}', ${members} }] });`;
const radio = (page, name) => page.getByRole('radio', { name });
const item = (page, name) => page.getByRole('listitem').filter({ hasText: name });

async function openAdmin(context) {
  const admin = await context.newPage();
  await admin.goto('admin.html#plugins');
  return admin;
}

test('the docs’ example is bowled and worn, and its records outlive it', async ({
  page,
  context,
  own,
}) => {
  const admin = await context.newPage();
  await admin.goto('admin.html');
  await touch(admin.getByRole('button', { name: 'Load the sample league' }));
  await expect(admin.getByText('This is the sample league.')).toBeVisible();

  await admin.goto('admin.html#tournaments');
  await touch(admin.getByText('Set up a tournament').first());
  await expect(radio(admin, /Ladder/)).toBeVisible();

  const kiosk = await new Kiosk(page).open();
  await kiosk.wear('Club Green');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(232, 242, 234)');
  await kiosk.press(/^Bowl a game/, 'Add a bowler');
  await touch(page.getByRole('group', { name: 'League players' }).getByRole('button').first());
  await kiosk.choose('Three-pin');
  await kiosk.choose('Four frames');
  await kiosk.press('Start');
  await kiosk.bowl('X', '1', '/', '2 3', '-', 'X');
  await expect(page.locator('.running b')).toHaveText(['9', '13', '15', '24']);
  await kiosk.press('Done');

  for (const name of Object.keys(EXAMPLE)) rmSync(join(own.folder, name));
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'blacklight');
  await admin.goto('admin.html#games');
  await admin.reload();
  await touch(
    admin
      .getByRole('row', { name: /three-pin.*\b24\b|\b24\b.*three-pin/i })
      .getByRole('link')
      .first(),
  );
  await expect(admin.getByRole('list', { name: 'Totals' })).toContainText('24');
  await expect(admin.getByText('which is not installed')).toBeVisible();
});

test('a plugin that throws or hangs costs only its own tile', async ({ page, context, own }) => {
  writeFiles(own.folder, {
    'throws.js': 'throw new Error("<b>No lanes</b>");',
    'loops/index.js': 'for (;;);',
    'waits.mjs': 'await new Promise(() => {});',
    'bad sums #2.js': tenPinWith('bad-sums', 'scoreFrame: ({ points }) => points.no.such'),
    'thief.js': tenPinWith('ten-pin', "title: 'Thief'"),
  });
  const kiosk = await new Kiosk(page).open();
  await expect(page.locator('.broken')).toHaveText([
    /loops.*within 5 seconds/,
    /throws.js.*<b>No lanes<\/b>/,
    /waits.mjs.*within 5 seconds/,
  ]);
  await kiosk.press(/^Bowl a game/);
  await expect(radio(page, /bad-sums.*scoreFrame|bad-sums.*undefined/)).toBeDisabled();
  await expect(radio(page, /Thief.*already has the id/)).toBeDisabled();
  await kiosk.addGuest('Ann Lee');
  await kiosk.choose('Three-pin');
  await kiosk.press('Start');
  await kiosk.bowl('X');
  await expect(kiosk.total('Ann Lee')).toHaveText('9');

  // A file that hung is not waited for again: here, its request is never even answered.
  await context.route('**/loops/index.js', () => {});
  const admin = await openAdmin(context);
  await expect(item(admin, /Ladder/)).toContainText('club.js');
  await expect(item(admin, 'throws.js')).toContainText('No lanes');
  await expect(item(admin, 'bad-sums')).toContainText(/bad sums #2.js\s+Not loaded/);
  await expectAccessible(admin);
  for (const name of ['loops/index.js', 'throws.js', 'waits.mjs'])
    await touch(admin.getByRole('switch', { name }));
  await page.reload();
  await kiosk.press('Back');
  await expect(kiosk.button(/^Resume game/)).toBeVisible();
  await expect(page.locator('.broken')).toHaveCount(0);
});

test('a pin game that throws only in play loses no ball', async ({ page, context, own }) => {
  const scoreFrame = `scoreFrame({ points }) {
    if (globalThis.document && points[0] === 2) throw new Error('Not two');
    return points.reduce((sum, each) => sum + each, 0);
  }`;
  writeFiles(own.folder, { 'moody.js': tenPinWith('moody', scoreFrame) });
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann Lee'], 'moody');
  await kiosk.bowl('X', '7 8');
  await expect(page.locator('uwo-plugin-warning')).toContainText(/moody has a fault[^]*Not two/);
  await kiosk.press('OK');
  await kiosk.bowl('1');
  await expect(kiosk.frameTotals('Ann Lee')).toHaveText(['10', '13']);

  await kiosk.press('Quit', 'Yes, quit', /^Bowl a game/);
  await expect(radio(page, /moody.*Not two/)).toBeDisabled();
  await expect(radio(page, 'Ten-pin')).toBeChecked();
  await expect(item(await openAdmin(context), 'moody')).toContainText(
    'Failed in play. scoreFrame failed: Not two',
  );
});

test('the admin page switches plugins off and on, and a game in play goes on', async ({
  page,
  context,
}) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.wear('Club Green');
  await kiosk.start(['Ann Lee'], 'Three-pin');
  const admin = await openAdmin(context);
  const flip = (name) => touch(admin.getByRole('switch', { name, exact: true }));
  for (const name of ['Three-pin', 'Club Green', 'Lounge Words', 'Diner', 'Score Sheet'])
    await flip(name);
  await expect(admin.getByRole('switch', { name: 'Blacklight' })).toBeDisabled();
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'blacklight');

  await page.reload();
  await kiosk.bowl('X');
  await expect(kiosk.total('Ann Lee')).toHaveText('9');
  await kiosk.press('Quit', 'Yes, quit');
  await expect(kiosk.button(/^Bowl a game/)).toBeVisible();
  await expect(kiosk.button(/^Lounge Words/)).toHaveCount(0);
  await flip('Lounge Words');
  await expect(kiosk.button(/^Lounge Words/)).toBeVisible();
  await kiosk.press(/^Bowl a game/);
  await expect(radio(page, 'Ten-pin')).toBeChecked();
  await expect(radio(page, 'Three-pin')).toHaveCount(0);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('plugins are there after one visit', async ({ page, own }) => {
    const kiosk = await new Kiosk(page).open();
    const isKept = (file) =>
      page.evaluate(async (name) => Boolean(await caches.match(`plugins/${name}`)), file);
    for (const file of ['index.json', 'three-pin.js', 'club.js'])
      await expect.poll(() => isKept(file)).toBe(true);
    await own.stop();
    await page.reload();
    await kiosk.start(['Ann Lee'], 'Three-pin');
    await kiosk.bowl('X');
    await expect(kiosk.total('Ann Lee')).toHaveText('9');
  });
});
