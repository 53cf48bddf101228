import { Admin } from '../support/admin.ts';
import { expect, expectAccessible, test } from '../support/fixtures.ts';
import { PAPER, printedBy, restoreSeasonUnderWay } from '../support/season-under-way.ts';
import { lookAt, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

test('a season’s sheet is printed and exported wholly in French', async ({ page }) => {
  await restoreSeasonUnderWay(page);
  await page.goto('admin.html?lang=fr-CA#seasons/S/sheet');
  const paper = await printedBy(page, 'Imprimer');
  const rowsOf = (name: string) =>
    paper.getByRole('table', { name, exact: true }).locator('tbody tr');

  await expect(paper).toHaveTitle('Ligue du lundi, semaine 2');
  await expect(paper.locator('html')).toHaveAttribute('lang', 'fr-CA');
  await expect(paper.locator('.masthead')).toContainText(
    'lundi 12 janvier 2026 · Dix quilles · Handicap : 90 % de 200',
  );
  await expect(paper.locator('.week')).toHaveText('Semaine 2 sur 6');
  await expect(paper.getByRole('heading', { level: 2 })).toContainText([
    'Classement, deuxième moitié',
    'Résultats de la semaine 2',
    'Allées de la semaine 3 lundi 26 janvier 2026, 19 h 00',
    'Prix à ce jour',
    'Parties des quilleurs, semaine 2',
    'Moyennes',
  ]);
  await expect(paper.locator('.holiday')).toContainText('Relâche : lun. 19 janv.');
  // Thousands are set off by a space, and decimals by a comma.
  await expect(rowsOf('Classement').first()).toContainText('2\u00A0976');
  await expect(rowsOf('Quilleurs : Meilleure moyenne, sans handicap').first()).toContainText(
    /\b1\d\d,\d\d\b/,
  );
  await lookAt(paper, 'french-sheet', { tag: 'fr-CA', sizes: [PAPER] });
  await expectAccessible(paper);
  // As many pages as it takes in English.
  for (const format of ['A4', 'Letter']) {
    expect(String(await paper.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
  await paper.close();

  const csv = String(await new Admin(page).download('Télécharger en CSV'));
  expect(csv).toContain('Rang;Équipe;Points gagnés;Points perdus');
  expect(csv).toMatch(/Meilleure moyenne;Sans handicap;[^;]+;1\d\d,\d/);
});
