import { Admin, ROSTER } from './support/admin.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { Kiosk, SIZES } from './support/kiosk.ts';
import { inEverySkin } from './support/skins.ts';
import { allStored } from './support/stored.ts';

test.describe('by touch', () => {
  test.use({ realTouch: true });

  test('addresses, searches and orders survive a reload and Back', async ({ page }) => {
    const admin = await new Admin(page).withLeague();
    await admin.go('Players');
    await admin.field('Search players').fill('owls');
    await admin.press('Id', 'Id');
    await admin.follow('Ann Lee');
    await page.reload();
    await expect(admin.title).toHaveText('Ann Lee');
    await expect(page).toHaveTitle(/^Ann Lee/);
    await admin.follow('Owls');
    await expect(admin.title).toHaveText('Owls');
    await page.goBack();
    await expect(admin.title).toHaveText('Ann Lee');
    await admin.press('Back');
    await expect(admin.rows('players')).toContainText(['Ann Lee', 'Bo Chen']);
    await expect(admin.rows('players')).toHaveCount(2);

    await admin.open('players/%E0');
    await admin.says('This player is no longer in the league.');
    await admin.open('nowhere');
    await expect(admin.title).toHaveText('Not found');
  });
});

test('Back leads up from a bookmark, and Quit says that all is saved', async ({ page }) => {
  // As in an ordinary tab, which a page may not close.
  await page.addInitScript(() => (window.close = () => console.log('closing')));
  const admin = await new Admin(page).open('teams/gone');
  await admin.press('Back');
  await expect(admin.title).toHaveText('Teams');
  const closing = page.waitForEvent('console', (message) => message.text() === 'closing');
  await admin.press('Quit');
  await page.locator('uwo-question').getByRole('button', { name: 'Quit' }).click();
  await closing;
  await admin.says('All is saved. You can close this tab.');
  await admin.press('Back');
  await admin.go('Players');
  await admin.says('No players yet');
});

test('the admin page remembers a skin of its own', async ({ page }) => {
  const admin = await new Admin(page).open();
  await admin.wear('Diner');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'diner');
  await new Kiosk(page).open();
  await expect(page.locator('html')).toHaveAttribute('data-skin', 'blacklight');
});

test('a PIN locks the page, slows guessing, and is reset from the command line', async ({
  page,
  launcher,
}) => {
  const admin = await new Admin(page).withLeague();
  const tryPin = async (pin: string) => {
    await admin.fill({ PIN: pin });
    await admin.press('Unlock');
  };
  await admin.go('PIN');
  await admin.fill({ 'New PIN': '80417263', 'New PIN again': '8041726' });
  await admin.press('Set the PIN');
  await admin.says('The two PINs differ.');
  await admin.fill({ 'New PIN again': '80417263' });
  await admin.press('Set the PIN');
  await admin.says('The PIN is set.');
  expect(await allStored(page)).not.toContain('80417263');

  await admin.go('Players');
  await page.reload();
  await expect(admin.title).toHaveText('Locked');
  await expectAccessible(page);
  await tryPin('80417263');
  await expect(admin.rows('players')).toHaveCount(4);
  await admin.press('Lock');
  for (const wait of ['$', '$', ' Try again in 5 seconds.']) {
    await tryPin('0000');
    await expect(admin.field('PIN')).toBeFocused();
    await expect(admin.field('PIN')).toHaveAccessibleDescription(RegExp(`not the PIN.${wait}`));
  }

  await admin.open('reset-pin=made-up');
  await admin.says('The PIN was not reset');
  await expect(admin.title).toHaveText('Locked');
  const [link] = /http\S+reset-pin=\w+/.exec(await launcher.run('--reset-pin')) ?? [''];
  await page.goto('about:blank');
  await page.goto(link);
  await admin.says('The old PIN is removed.');
  await admin.go('Players');
  await page.reload();
  await expect(admin.rows('players')).toHaveCount(4);
});

test('every screen is accessible in every skin, and fits every width', async ({ page }) => {
  const admin = await new Admin(page).open();
  const expectNoWiderThan = async (size, screen: string) => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, `width with ${screen}`).toBeLessThanOrEqual(size.width);
  };
  const check = async (landmark: string | RegExp) => {
    await admin.says(landmark);
    await inEverySkin(page, async (skin) => {
      // Axe takes a button that has scrolled half under the bar for a small one.
      await page.evaluate(() => scrollTo(0, 0));
      await expectAccessible(page, `axe findings with “${landmark}” in ${skin}`);
      await expectNoWiderThan(SIZES[0], `“${landmark}” in ${skin}`);
    });
    await page.setViewportSize(SIZES[3]);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expectNoWiderThan(SIZES[3], `“${landmark}” on a phone`);
    await page.setViewportSize(SIZES[0]);
  };
  await check('Welcome to your league');
  await admin.press('Load the sample league');
  await check('Five-pin teams');
  await admin.go('Import, export');
  await admin.pick(
    'Choose a roster',
    `${ROSTER}\nWW01,${'W'.repeat(20)},${'W'.repeat(20)},${'W'.repeat(30)},1\n7,A,B,,`,
  );
  await admin.pick('Choose a file of scores', 'Name,Date,Score,Kind\nNo One,2026-01-02,99,ten-pin');
  await check('No league player is called No One.');
  await admin.press(/^Import \d/);
  await admin.says(/^Imported/);
  await admin.go('Players');
  await check('29 in all');
  await admin.go('Teams');
  await admin.press('Add a team', 'Save');
  await check('Enter a team name.');
  await admin.press('Cancel');
  await admin.follow('Alley Cats');
  await check('Average');
  await admin.follow(/, 19:/);
  await check('Team: Alley Cats');
  await admin.go('Backup');
  await admin.pick('Choose a backup', await admin.download('Download a backup'));
  await check('Restore this backup?');
  await admin.press('Cancel');
  await check('No damaged record');
  // On a phone the first tabs have now scrolled out of sight.
  await page.setViewportSize(SIZES[3]);
  await admin.go('PIN');
  await expect(admin.title).toContainText('PIN');
  await expectAccessible(page);
});
