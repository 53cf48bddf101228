import { Admin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { Kiosk } from '../support/kiosk.ts';
import { lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

/** What the sample league calls things, when it is loaded in English. */
const SAMPLE_NAMES = [
  /Pin Wizards|Lucky Strikes|Split Decision|Alley Cats|Spare Parts|Night Owls|Gutter Club/g,
  /Maya’s 10th birthday|Friday after work|House League|Founders Cup|Lucky Dip Knockout/g,
  /Maya|Owen Price|Luc St. Pierre/g,
];

test('a game’s set-up, lane, dialogs and result', async ({ page }) => {
  const kiosk = new Kiosk(page);
  const look = (screen: string) => lookAt(page, `lane-${screen}`);
  const pins = (ids: string) => ids.split(' ').map((id) => t('Pin …', id));
  const addGuest = async (name: string) => {
    await page.getByLabel(t('First name')).fill(name);
    await kiosk.press(t('Add guest'));
  };

  await page.goto(`kiosk.html?lang=${WALK}`);
  await kiosk.press(tStart('Bowl a game'), t('Start'));
  await look('set-up-empty');
  await kiosk.press(t('Add a bowler'), t('Add guest'));
  await look('name');
  await addGuest('Zoé');
  await kiosk.press(t('Add a bowler'));
  await addGuest('Luc');
  await kiosk.choose(tStart('Four frames'));
  await look('set-up');

  await kiosk.press(t('Start'), ...pins('1 2 3 4 5 6 8 9'));
  await look('pins-touched');
  await kiosk.press(t('Score …', 8));
  await expect(kiosk.callOut).toContainText('-->');
  await look('split');
  await kiosk.press(t('Spare'), t('Strike'), t('Undo'));
  await look('undone');
  await kiosk.press(t('Correct frame … for …', 1, 'Zoé'));
  await look('correcting');
  await kiosk.press(t('Cancel'), t('Bowlers'));
  await look('bowlers');
  await page.getByRole('listitem').last().getByText(t('Skip')).click();
  await look('skipped');
  await kiosk.press(t('Undo skip'), t('Quit'));
  await look('quit');
  await kiosk.press(t('No, keep bowling'), ...Array(11).fill(t('Strike')));
  await expect(kiosk.button(t('Bowl again'))).toBeVisible();
  await look('result');
  await kiosk.press(t('Bowl again'), t('Last game'));
  await look('last-game');
});

test('the overview, the roster, the history and the kiosk’s league', async ({ page }) => {
  const admin = new Admin(page);
  const look = async (screen: string, landmark: RegExp) => {
    await expect(page.getByText(landmark).first()).toBeVisible();
    // Axe takes a button that has scrolled half under the bar for a small one.
    await page.evaluate(() => scrollTo(0, 0));
    await lookAt(page, `league-${screen}`, { names: SAMPLE_NAMES });
  };
  const go = (section: string) => page.goto(`admin.html?lang=${WALK}#${section}`);
  const follow = (name: string | RegExp) => page.getByRole('link', { name }).first().click();

  await go('');
  await look('welcome', t('Welcome to your league'));
  await go('teams');
  await look('no-teams', t('No teams yet'));
  await admin.open();
  await admin.press('Load the sample league');
  await admin.says('Five-pin teams');
  await go('');
  await look('overview', t('Remove the sample league'));

  await go('players');
  await look('players', t('… in all'));
  await admin.press(t('Add a player'), t('Member number, award group'), t('Save'));
  await look('player-form', t('Enter a last name.'));
  await admin.press(t('Cancel'), t('Delete …', 'Mei Tanaka'));
  await look('not-deleted', t('Not deleted'));
  await admin.press(t('OK'));

  await go('teams');
  await admin.press(t('Edit …', 'Alley Cats'));
  await page.getByLabel(t('Team name')).fill('Zut 7');
  await look('team-form', t('The house rules allow ….'));
  await admin.press(t('Cancel'));
  await look('discard', t('Discard your changes?'));
  await admin.press(t('Discard'));
  await follow('Alley Cats');
  await look('team', t('Average'));
  await go('groups');
  await admin.press(t('Add a group'), t('Save'));
  await look('group-form', t('Enter a group name.'));
  await admin.press(t('Cancel'));
  await go('house-rules');
  await look('house-rules', t('Bowlers on a lane'));

  await go('games');
  await admin.press(t('Filter'));
  await look('games', t('From'));
  await follow(/\d{4}/);
  await look('game', t('Correct scores'));
  await admin.press(t('Correct scores'));
  await look('correction', t('Save'));

  const kiosk = new Kiosk(page);
  await page.goto(`kiosk.html?lang=${WALK}`);
  await kiosk.press(tStart('League'));
  await look('top-threes', /Pin Wizards|Lucky Strikes|Split Decision/);
  await kiosk.press(t('Teams'));
  await look('kiosk-teams', /Alley Cats/);
  await kiosk.press(t('Players'), /^Mei Tanaka/, t('Show statistics'));
  await page.getByText(t('Strikes and spares')).scrollIntoViewIfNeeded();
  await look('statistics', t('Head to head'));
});
