import { expect, test } from '../../test/e2e/support/fixtures.ts';
import { loadSample, makeRepeatable, photograph } from './camera.ts';

const VISITORS = [
  ['Nadia', 'Haddad', '150'],
  ['Tom', 'Becker', '200'],
  ['Mei', 'Tanaka', '172'],
  ['Luc', 'Gagnon', '138'],
  ['Priya', 'Nair', '164'],
  ['Sam', 'Okafor', '185'],
];
const SCORES = [150, 181, 172, 200, 141, 193, 160, 155, 189];

test('an event', async ({ page }) => {
  await makeRepeatable(page);
  const admin = await loadSample(page);
  await admin.wear('Score Sheet');
  await admin.go('Tournaments');
  await admin.press('Set up an event');
  await admin.fill({ Name: 'Autumn Singles', Lanes: '1-3' });
  await admin.choose('Handicap');
  await page.getByRole('combobox', { name: 'Finals' }).selectOption('Stepladder');
  await admin.press('Create');
  await admin.press('Add an entry');
  for (const [first, last, average] of VISITORS) {
    await admin.fill({ 'First name': first, 'Last name': last, Average: average });
    await admin.press('Save and add another');
    await admin.says(`Added ${first}`);
  }
  await admin.press('Done');
  await admin.follow('Scores');
  await page.getByLabel('Nadia Haddad, game 1').focus();
  for (const score of SCORES) await page.keyboard.type(`${score}\n`);
  await expect(page.getByText('Games in so far: 9 of 18.')).toBeVisible();
  await photograph(page, 'event-scores');
});
