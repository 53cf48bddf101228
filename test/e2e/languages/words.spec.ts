import { expect, test } from '../support/fixtures.ts';
import { lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';
import { Words } from '../support/words.ts';
import { chancesToDeal } from '../../plugins/games/words/dealing.ts';

test.use(walkOptions);

// Tiles, squares and the words that are played are in capitals, and are English in any language.
const names = [/\b[A-Z?]{2,}\d*\b/g];

test('Lounge Words, from its set-up to a review', async ({ page }) => {
  const words = new Words(page);
  const look = (screen) => lookAt(page, `words-${screen}`, { names });
  await page.goto(`kiosk.html?lang=${WALK}`);
  await words.press(tStart('Lounge Words'));
  await expect(
    page.getByText(tStart('The words are English: the game has no other dictionary.')),
  ).toBeVisible();
  await look('set-up');

  await words.press(t('Add a computer'));
  await look('levels');
  await page.keyboard.press('Escape');
  await words.press(t('Word list'));
  await page.getByLabel(t('Look up a word')).fill('QZX');
  await look('look-up');
  await page.keyboard.press('Escape');

  // Alone, so that passes end the game.
  await page
    .getByRole('button', { name: tStart('Remove …') })
    .last()
    .click();
  await page.evaluate((arranged) => {
    Math.random = () => arranged.shift() ?? 0.5;
  }, chancesToDeal('CATSXQE'));
  await words.press(t('Start'));
  await expect(words.status).toBeVisible();
  await look('match');
  await words.press(t('Show me a good play'));
  await words.press(t('Play …'));
  await words.press(t('Help'));
  await look('help');
  await words.press(t('Bag …'), t('Exchange'));
  await look('exchange');
  await words.press(t('Cancel'), t('Pass'));
  await look('pass');
  const again = words.button(t('Play again'));
  for (;;) {
    await words.press(t('Yes, pass'));
    await expect(again.or(words.button(t('Pass')))).toBeVisible();
    if (await again.isVisible()) break;
    await words.press(t('Pass'));
  }
  await look('result');
  await words.press(t('Review'));
  await expect(words.button(t('Next move'))).toBeVisible();
  await look('review');
});

test('the admin page’s own sections, and that of Lounge Words', async ({ page }) => {
  const desk = new Words(page);
  await page.goto(`admin.html?lang=${WALK}#game-words`);
  await page.getByLabel(t('Games')).fill('2');
  await desk.press(t('Simulate'));
  await expect(page.getByText(t('… of … {game|games}, from seed …', 2))).toBeVisible();
  // A worker reads the list, so its refusal has come from another thread.
  const buffer = Buffer.from('12\n34\n');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'N.TXT', mimeType: 'text/plain', buffer });
  await expect(page.getByText(t('… was not loaded, and the old list stays. …'))).toBeVisible();
  await lookAt(page, 'words-admin', { names });

  for (const [id, heading] of [
    ['lane', 'Lane'],
    ['plugins', 'Plugins'],
    ['nowhere', 'Not found'],
    ['pin', 'PIN'],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), id);
    await expect(page.getByRole('heading', { level: 1, name: t(heading) })).toBeVisible();
    await lookAt(page, `admin-${id}`);
  }
  await page.getByLabel(t('New PIN')).fill('1234');
  await page.getByLabel(t('New PIN again')).fill('1234');
  await desk.press(t('Set the PIN'), t('Lock'), t('Unlock'));
  await expect(page.getByText(t('Enter the PIN.'))).toBeVisible();
  await lookAt(page, 'admin-locked');
});
