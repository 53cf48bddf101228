import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, startLauncher, test as base } from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { EXAMPLE, writeFiles } from './support/plugins.ts';

const FILES = {
  'who-pays.js': EXAMPLE['who-pays.js'],
  'long-words.js': EXAMPLE['long-words.js'],
  'broken.js': `export default { games: [
    { id: 'blank', title: 'Blank' },
    { id: 'darts', title: 'Darts', loadScreen() { throw new Error('No board'); } },
  ] };`,
};

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  baseURL: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'uwobowl-plugins-'));
    writeFiles(folder, FILES);
    const launcher = await startLauncher({ args: ['--plugins', folder] });
    await use(launcher.url);
    await launcher.stop();
    rmSync(folder, { recursive: true, force: true });
  },
});

test('the guide’s lounge game and word strategy are played, beside broken games', async ({
  page,
}) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.press(/^Darts/);
  await expect(page.getByText('Darts could not be opened: No board')).toBeVisible();
  await kiosk.press('Back');
  await expect(page.locator('.broken')).toHaveText([/Blank.*loadScreen/, /Darts.*No board/]);
  await expect(kiosk.button(/^Darts/)).toHaveCount(0);

  await kiosk.press(/^Who pays/, 'Roll');
  const verdict = page.locator('who-pays').getByRole('status');
  await expect(verdict).toHaveText(/Bowler \d pays/);
  await kiosk.press('Back', /^Who pays/);
  await expect(verdict).toHaveText(/Bowler \d pays/);

  await kiosk.press('Back', /^Lounge Words/, /Rookie Computer/, /^Long words/, 'Start');
  await kiosk.press('Pass', 'Yes, pass');
  await expect(page.locator('uwo-words-match .status')).toHaveText(
    /^\s*Long words .*Guest to play/,
  );

  await page.goto('admin.html#game-words');
  await page.getByLabel('First strategy').selectOption('Long words');
  await page.getByLabel('Games', { exact: true }).fill('2');
  await kiosk.press('Simulate');
  await expect(page.getByRole('row', { name: /^Long words.*%/ })).toBeVisible();

  await page.goto('kiosk.html?lang=fr');
  await kiosk.press(/^Qui paie\? La tournée/, 'Lancer le dé');
  await expect(verdict).toHaveText(/Le quilleur \d paie/);
});
