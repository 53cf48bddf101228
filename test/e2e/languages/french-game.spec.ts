import { expect, test } from '../support/fixtures.ts';
import { Kiosk } from '../support/kiosk.ts';
import { KIOSK, lookAt, walkOptions } from '../support/walk.ts';

test.use({ ...walkOptions, realTouch: true });

test('a five-pin game is set up and bowled to its result wholly in French', async ({ page }) => {
  const kiosk = new Kiosk(page);
  const look = (screen: string) =>
    lookAt(page, `french-${screen}`, { tag: 'fr-CA', sizes: [KIOSK] });
  const fell = (pins: string, points: number) =>
    kiosk.press(...[...pins].map((pin) => RegExp(`^Quille ${pin},`)), `Marquer ${points}`);
  const heard = page.locator('uwo-game p[role=status]');

  await page.goto('kiosk.html?lang=fr');
  await kiosk.press(/^Jouer une partie/, 'Ajouter un quilleur');
  await kiosk.press('É', 'm', 'i', 'l', 'e', 'Ajouter l’invité');
  await kiosk.choose('Cinq quilles');
  await kiosk.choose('Quatre carreaux');
  await look('set-up');
  await kiosk.press('Commencer');

  await fell('C', 5);
  await expect(heard).toHaveText('Émile : 5. Total : 5. Émile, boule 2. Debout : A, B, D et E.');
  await expect(kiosk.row('Émile').getByRole('img')).toHaveAccessibleName('quille maîtresse');
  await kiosk.press('Réserve');
  await expect(kiosk.callOut).toHaveText('RÉSERVE');
  await kiosk.press('Raté', 'Défaire', 'Abat');
  await expect(kiosk.callOut).toHaveText('ABAT');
  await look('lane');
  await kiosk.press('Abat', 'Abat');
  await expect(kiosk.callOut).toHaveText('DINDON');
  await kiosk.press('Raté', 'Raté');

  await expect(page.getByRole('heading', { name: 'Émile gagne avec 120' })).toBeVisible();
  await expect(kiosk.marks('Émile')).toHaveText(['H', '/', 'X', 'X', 'X', '-', '-']);
  await expect(page.getByRole('listitem')).toContainText(/1er\s*Émile\s*3 abats, 1 réserve/);
  await look('result');
  await kiosk.press('Terminé');
  await expect(kiosk.button(/^Jouer une partie/)).toBeVisible();
});
