import { Admin } from '../../test/e2e/support/admin.ts';
import { expect, test } from '../../test/e2e/support/fixtures.ts';
import { Kiosk } from '../../test/e2e/support/kiosk.ts';
import { KIOSK, makeRepeatable, photograph } from './camera.ts';

test('a French centre’s first screen', async ({ page }) => {
  await makeRepeatable(page);
  await page.setViewportSize(KIOSK);
  const desk = new Admin(page);
  await page.goto('admin.html#house');
  await page.getByRole('radio', { name: 'Français' }).check();
  await page.getByRole('textbox').fill('Salon de quilles L’Étoile');
  await desk.press('Enregistrer le nom');
  await desk.says('Nom enregistré.');

  await page.goto('kiosk.html');
  await expect(new Kiosk(page).button(/^Jouer une partie/)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await photograph(page, 'first-screen-french');
});
