import { expect, test } from '../support/fixtures.ts';
import { Kiosk } from '../support/kiosk.ts';
import {
  PAPER,
  printedBy,
  restoreSeasonUnderWay,
  THIRD_NIGHT,
} from '../support/season-under-way.ts';
import { KIOSK, lookAt, PHONE, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

const names = ['Ligue du lundi', 'Souper de fin de saison le 7 mars.'];

// Axe looks at the last size. On a phone it takes a row that scrolls under Bowl for a small target.
const sizes = [PHONE, KIOSK];

test('a league night, the standings and the printed sheets', async ({ page, context }) => {
  const lane = new Kiosk(page);
  const look = async (screen: string, words: RegExp) => {
    await expect(page.getByText(words).last()).toBeAttached();
    await lookAt(page, screen, { names, sizes });
  };
  const [left, right, ...done] = THIRD_NIGHT.slice(0, 4);
  await context.clock.setFixedTime(new Date(2026, 0, 26, 19));
  await restoreSeasonUnderWay(page, done);

  await page.goto(`kiosk.html?lang=${WALK}`);
  await lane.press(tStart('Tonight’s match'));
  await look('matches', t('Who bowls at this screen?'));
  await lane.press(t('Both teams: … and …', left, right));
  await look('line-ups', t('Bowl game …', 1));
  await page.locator('button.who').first().click();
  await lane.press(t('Absent'));
  await look(
    'place',
    t('At least one bowler has to bowl. A team with nobody there forfeits, at the desk.'),
  );
  await page.keyboard.press('Escape');
  await lane.press(t('Back'), t('Both teams: … and …', ...done));
  await look('series-over', t('Done'));

  await page.goto(`kiosk.html?lang=${WALK}`);
  await lane.press(tStart('League'), t('Season'));
  await look('season', t('Each handicap is for the next night'));
  await page.getByRole('row', { name: 'Castors' }).getByRole('button').nth(2).click();
  await look('figure', t('Touch a week to see its games.'));
  await lane.press(t('Week …', 2));
  await look('night', t('Points for'));
  await lane.press(t('Average and handicap of …', 'Zoé Lee'));
  await look('average', tStart('Absent, they score their average less …, which is ….'));
  await page.keyboard.press('Escape');

  await lane.press(t('Pre-bowl or post-bowl'));
  await look('pre-bowl-who', t('Who is bowling?'));
  await page.getByRole('button', { name: right }).first().click();
  await look('pre-bowl-week', t('Which week is it for, …?'));
  await lane.press(tStart('Week …', 3));
  await look('pre-bowl-night', t('Done'));

  await page.goto(`admin.html?lang=${WALK}#seasons/S/sheet`);
  await page.getByLabel(tStart('Sheet for')).selectOption({ index: 2 });
  const sheet = await printedBy(page, t('Print'));
  await lookAt(sheet, 'weekly-sheet', { names, sizes: [PAPER] });
  await sheet.close();
  await lane.press(t('Recap sheets'));
  await expect(page.getByText(t('Captain’s signature')).first()).toBeVisible();
  const recaps = await printedBy(page, t('Print'));
  await lookAt(recaps, 'recap-sheets', { names, sizes: [PAPER] });
});
