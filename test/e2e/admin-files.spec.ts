import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { Admin, plant, ROSTER, SCORES } from './support/admin.ts';
import { expect, test } from './support/fixtures.ts';
import { allStored } from './support/stored.ts';

test('a roster is previewed by line before anything is written, and adds nothing twice', async ({
  page,
}) => {
  const admin = await new Admin(page).open('files');
  await admin.pick('Choose a roster', `${ROSTER}\n43,Ed,Fox,,\nGH07,G1l,Ho,,`);
  await expect(admin.rows('problems')).toHaveText([/^\s*6.*0043/s, /^\s*7.*G1l/s]);
  await expect(admin.rows('New players')).toHaveCount(4);
  await expect(admin.rows('New teams').first()).toContainText('Ann Lee, Bo Chen');
  expect(await allStored(page)).not.toContain('Diaz');
  await admin.press('Import 4 players and 2 teams');
  await admin.says('Imported 4 players and 2 teams.');
  await admin.pick('Choose a roster', ROSTER);
  await expect(admin.button('Nothing to import')).toBeDisabled();
});

test('a file of scores asks for the date order, the kind and the names that it needs', async ({
  page,
}) => {
  const admin = await new Admin(page).open('files');
  await admin.import('Choose a roster', ROSTER);
  const scores =
    'Name;Date;Game 1;Game 2\nAnn Lee;03/04/2026;150;150\nBob Chen;03/04/2026;99;101\nZed Who;03/04/2026;1;2';
  await admin.pick('Choose a file of scores', scores);
  await expect(admin.button('Answer first')).toBeDisabled();
  await admin.choose('Day first');
  await admin.choose('Five-pin');
  await admin.says('2 new scores (Apr 3, 2026)');
  await expect(admin.rows('bowlers').first()).toContainText('No league player is called Bob Chen.');
  await admin.press('Choose a player for Bob Chen', /^Bo Chen/);
  await admin.press('Choose a player for Zed Who', 'Leave these scores out');
  await expect(admin.rows('problems')).toHaveCount(0);
  await admin.press('Import 4 scores');
  await admin.says('Imported 4 scores.');
  await admin.go('Players');
  await admin.follow('Ann Lee');
  await expect(admin.rows('games')).toHaveText(Array(2).fill(/Apr 3, 2026.*Five-pin.*150/s));
});

test('a preview follows the league as it changes', async ({ page }) => {
  const admin = await new Admin(page).open('files');
  await admin.pick('Choose a file of scores', SCORES);
  await expect(admin.rows('problems')).toHaveCount(4);
  await admin.import('Choose a roster', ROSTER);
  await expect(admin.button('Import 4 scores and 2 team games')).toBeEnabled();
});

test('a file that is too large or of the wrong kind is refused with the reason', async ({
  page,
}, info) => {
  const admin = await new Admin(page).open('files');
  const large = info.outputPath('large.csv');
  writeFileSync(large, '');
  truncateSync(large, 60e6);
  await page.getByLabel('Choose a roster').setInputFiles(large);
  await admin.says('This file is 60 MB, and the limit is 50 MB');
  await admin.pick('Choose a file of scores', ROSTER);
  await expect(page.locator('uwo-score-import uwo-notice[tone=error]')).toContainText('Score');
  await admin.go('Backup');
  await admin.pick('Choose a backup', SCORES);
  await admin.says('This file is not a UWOBowl backup.');
});

test('a dropped file is read like a chosen one', async ({ page }) => {
  const admin = await new Admin(page).open('files');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'roster.csv'));
    return transfer;
  }, ROSTER);
  await page.locator('uwo-roster-import .zone').dispatchEvent('drop', { dataTransfer });
  await admin.says('4 new players');
});

test('exports, imported into an empty league, give the same league', async ({ page }) => {
  const admin = await new Admin(page).withLeague();
  const players = await admin.download('Players as CSV');
  expect(String(await admin.download('Teams as CSV'))).toContain('Owls');
  const books = [await admin.download('Players as xlsx'), await admin.download('Games as xlsx')];
  await admin.pick('Choose a file of scores', await admin.download('Games as CSV'));
  await expect(admin.button('Nothing to import')).toBeVisible();

  await admin.go('Backup');
  await admin.press('Wipe the league', 'Wipe');
  await admin.says('Wiped the league.');
  await admin.go('Import, export');
  await admin.import('Choose a roster', books[0]);
  await admin.import('Choose a file of scores', books[1]);
  await admin.says('Imported 4 scores and 2 team games.');
  expect(await admin.download('Players as CSV')).toEqual(players);
});

test('backup, wipe and restore give the same league', async ({ page }) => {
  const admin = await new Admin(page).open();
  await admin.press('Load the sample league');
  await admin.follow(/Last backup\s*never/);
  const backup = await admin.download('Download a backup');
  const { records } = JSON.parse(String(backup));
  expect(Object.keys(records).length).toBeGreaterThan(100);
  await admin.says('Last backup: just now');
  await admin.says(/promised? to keep the league/);

  await admin.press('Wipe the league', 'Wipe');
  await admin.says('Wiped the league.');
  expect(await admin.records()).toEqual({});
  await admin.pick('Choose a backup', backup);
  await expect(admin.rows('records').first()).toHaveText(/Players\s*0\s*24/);
  await admin.press('Restore');
  await admin.says('Restored the backup.');
  expect(await admin.records()).toEqual(records);

  await admin.go('Overview');
  await admin.press('Remove the sample league', 'Remove');
  await admin.says('Welcome to your league');
});

test('a restore keeps the league that it replaced', async ({ page }) => {
  const admin = await new Admin(page).withLeague();
  const before = await admin.records();
  const fixture = readFileSync(new URL('../storage/fixtures/backup-1.json', import.meta.url));
  await admin.pick('Choose a backup', fixture);
  await admin.press('Restore');
  await admin.says('Restored the backup.');
  expect(await admin.records()).not.toEqual(before);
  await admin.press('Go back to it', 'Go back');
  await admin.says('Went back to the earlier league.');
  expect(await admin.records()).toEqual(before);
  await admin.press('Erase it', 'Erase');
  await expect(admin.button('Go back to it')).toBeHidden();
});

test('a damaged record is set aside and reported, and the rest opens', async ({ page }) => {
  const admin = await new Admin(page).withLeague();
  await plant(page, 'league-first', 'players/bad', { format: 1, version: '1', data: { id: 7 } });
  await admin.go('Overview');
  await admin.says('1 damaged record had to be set aside.');
  await admin.follow('See the details');
  await expect(admin.rows('damaged records')).toContainText(['players/bad']);
  await admin.go('Players');
  await expect(admin.rows('players')).toHaveCount(4);
});

test('a newer version’s league is refused untouched', async ({ page }) => {
  const admin = await new Admin(page).withLeague();
  await plant(page, 'league-first', 'players/new', { format: 99, version: '1', data: {} });
  const stored = await allStored(page);
  for (const section of ['Overview', 'Players', 'Teams']) {
    await admin.go(section);
    await expect(admin.title).toHaveText(section);
    await admin.says('saved by a newer version of UWOBowl');
  }
  expect(await allStored(page)).toBe(stored);
});
