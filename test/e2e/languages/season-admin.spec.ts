import { expect, test } from '../support/fixtures.ts';
import { Secretary } from '../support/season.ts';
import { bareEnglish, lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

/** The sample's own names that hold English words, and the names of file formats. */
const names = [
  'House League',
  'Pin Wizards',
  'Lucky Strikes',
  'Split Decision',
  'Alley Cats',
  'Spare Parts',
  'Night Owls',
  'Gutter Club',
  'Owen Price',
  'Luc St. Pierre',
  'CSV',
  'xlsx',
];

/** Drives the sample season's pages in the walk's language. */
class Walker extends Secretary {
  async begin() {
    await this.openSample();
    await this.page.goto(this.page.url().replace('#', `?lang=${WALK}#`));
    return this;
  }

  /** Waits for a message, and then reads the whole screen. */
  async look(screen: string, landmark: RegExp) {
    await expect(this.page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
    await lookAt(this.page, screen, { names });
  }

  box(label: RegExp) {
    return this.page.getByRole('textbox', { name: label });
  }

  list(label: RegExp) {
    return this.page.getByRole('combobox', { name: label });
  }
}

test('a season’s form, schedule and matches are wholly translated, and fit', async ({ page }) => {
  const desk = await new Walker(page).begin();
  await desk.look('standings', t('After week …', 5));

  await desk.follow(t('Schedule and scores'));
  await desk.look('schedule', t('Earlier weeks'));
  await desk.press(t('Swap teams or lanes'));
  await desk.look('swap', t('Save the schedule'));
  await desk.press(t('Cancel'), t('Paste or import'));
  await page.getByRole('textbox').fill('Hiver\n1-2 3-4 5-6\n1-3 2-5 4-6');
  await desk.look('paste', t('Teams, in lane order'));
  await page.getByRole('textbox').fill('');
  await desk.press(t('Cancel'));

  await page
    .getByRole('region', { name: t('Week …', 5) })
    .getByRole('link')
    .first()
    .tap();
  await desk.box(t('…, game …')).first().fill('999');
  await desk.list(t('Night')).selectOption('true');
  await desk.look('match', t('Enter a score from 0 to …, or A for absent.'));
  await page
    .getByRole('button', { name: t('Change the order of …') })
    .first()
    .tap();
  await desk.look('order', t('The order is saved with the scores.'));
  await desk.press(t('Done'));
  await page.getByRole('rowheader').getByRole('button').first().tap();
  await desk.look('bowler-night', t('Pre-bowled or post-bowled'));
  await desk.press(t('Cancel'), t('Discard changes'), t('Discard'));
  await desk.follow(t('Schedule'));

  await desk.follow(t('Manage'));
  await desk.look('manage', t('The season'));
  await desk.press(t('Withdraw …', 'Alley Cats'));
  await desk.look('withdrawal', t('Yes, withdraw'));
  await desk.press(t('No, keep it'));

  await desk.follow(t('Edit'));
  await desk.press(t('Points'));
  await desk.box(t('For the total')).fill('1,5');
  await desk.look('edit', t('If you save'));
  await desk.press(t('Save'));
  await desk.follow(t('Manage'));

  await desk.follow(t('Copy to a new season'));
  const folds = [
    'Renumber',
    'Points',
    'Handicap and averages',
    'Missing bowlers',
    'Byes and forfeits',
    'Special nights',
    'Parts and roll-off',
  ];
  await desk.press(...folds.map((title) => t(title)));
  await expect(desk.box(t('For the total'))).toHaveValue(WALK === 'fr-CA' ? '1,5' : '1.5');
  await desk.box(t('For a bowler’s game')).fill('½');
  await desk.box(t('Most substitutes')).fill('99');
  await desk.list(t('Parts')).selectOption('2');
  await desk.press(t('Create season'));
  await desk.look('copy', t('A figure is missing or out of range.'));
});

test('a season’s averages, awards, papers and dues are wholly translated, and fit', async ({
  page,
}) => {
  const desk = await new Walker(page).begin();
  await desk.follow(t('Averages'));
  await desk.look('averages', t('Entering averages'));
  await desk.press(t('Entering averages'), t('Fill from other seasons'));
  await desk.look('entering', t('Nobody with an empty field has … games in another season.'));
  await desk.press(t('Cancel'), t('Awards'));
  await desk.look('awards', t('Award rules'));
  await desk.press(t('Award rules'));
  await desk.look('award-rules', t('Least number of games'));
  await desk.press(t('Cancel'));

  await desk.follow(t('Weekly sheet'));
  await desk.press(t('Sections'));
  await desk.look('sections', t('Sections of the sheet'));
  await desk.press(t('Cancel'), t('Recap sheets'));
  await desk.look('recaps', t('Print'));

  await desk.follow(t('Manage'));
  await desk.follow(t('Set a weekly fee'));
  await desk.box(t('Fee for one bowler')).fill('22,50 $');
  await desk.box(t('Of that, for prizes')).fill('6');
  await desk.look('fee', /22[.,]50/);
  await desk.press(t('Save'));
  await page
    .getByRole('button', { name: tStart('Pay …') })
    .first()
    .tap();
  await desk.look('dues', t('Change the fee'));
  await page.locator('uwo-dues-collection .quiet').first().tap();
  await desk.box(t('Amount')).fill('?');
  await desk.press(t('Save'));
  await desk.look('account', t('Cancel it'));
  await desk.press(t('Close'), t('Discard'));

  const saving = page.waitForEvent('download');
  await desk.press(t('Download xlsx'));
  const file = (await saving).suggestedFilename();
  expect(file.replace('.xlsx', '')).toMatch(t('…, dues, week …', 'House League', 6));

  await desk.follow(t('All payments'));
  await desk.look('payments', t('Back to the dues'));
  await desk.follow(t('Back to the dues'));
  await desk.follow(t('Enter what was paid before'));
  await desk.look('paid-before', t('Paid up to week …'));
  await desk.press(t('Cancel'));

  await desk.press(t('Print'));
  const paper = await page.frameLocator('iframe').getByRole('main').innerText();
  expect(paper).toMatch(/22[.,]50/);
  expect(bareEnglish(paper.split('\n'), WALK, names)).toEqual([]);
});
