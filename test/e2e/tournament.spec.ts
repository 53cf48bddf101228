import { expect, test } from './support/fixtures.ts';
import { touch } from './support/kiosk.ts';
import { Organiser, store, teamRecords } from './support/tournaments.ts';

const SEVEN = {
  'Team A': 1,
  'Team Alpha': 2,
  'Team B': 1,
  'Team C': 3,
  'The Big Bowlers': 4,
  'Western Bowlers': 1,
  'Comp Sci Nerds': 1,
};

/** One bowler's four frames: a strike and then misses, which is 10. */
const A_STRIKE_AND_MISSES = ['X', '-', '-', '-', '-', '-', '-'];

test('seven teams go from set-up to a champion, whose deletion changes nothing', async ({
  page,
}) => {
  const organiser = new Organiser(page);
  const { layout, prompt } = organiser;
  await store(page, teamRecords(SEVEN));

  /** The teams of each match of a round that has no score yet. */
  const pairsOf = async (round: string) => {
    await expect(prompt).toContainText(`${round}:`);
    const sentences = await organiser.sentences(round).allTextContents();
    const pairs = sentences.map((text) =>
      [...text.matchAll(/(\w[\w ]+) has no score/g)].map(([, name]) => name),
    );
    return pairs.filter((pair) => pair.length === 2);
  };
  const enter = (team: string, each: number) =>
    organiser.enter(`Score for ${team}`, ...Array(SEVEN[team]).fill(each));
  const reloadChangesNothing = async () => {
    const before = await organiser.sentences().allTextContents();
    await page.reload();
    await expect(organiser.sentences()).toHaveText(before);
  };

  await test.step('the preview is the round that is made', async () => {
    // The seed of the draw, so that every run takes the same path.
    await page.addInitScript(() => (Math.random = () => 0.25));
    await organiser.plan('Spring Cup', Object.keys(SEVEN), 'At random');
    const previewed = await organiser.sentences('Round 1').allTextContents();
    expect(previewed.filter((text) => text.includes('has a bye'))).toHaveLength(1);
    await organiser.button('Create').dblclick();
    await expect(organiser.heading).toHaveText('Spring Cup');
    await organiser.pick('Spring Cup');
    await expect(organiser.sentences('Round 1')).toHaveText(previewed);
  });

  const first = await pairsOf('Round 1');
  const against = (team: string, pairs = first) =>
    pairs.find((pair) => pair.includes(team)).find((one) => one !== team);
  expect(first).toHaveLength(3);

  await test.step('a two-player team types a four-frame game', async () => {
    await organiser.press('Score for Team Alpha', 'Four frames');
    await organiser.type(57, 121);
    await expect(page.getByRole('alert')).toHaveText('A score is a whole number from 0 to 120.');
    await organiser.press('Save', '6', '0');
    await expect(page.getByText('57 ÷ 4 × 10 = 142')).toBeVisible();
    await expect(page.locator('.sum')).toHaveText(
      /2 empty places at the average, \(142 \+ 150\) ÷ 2 = 146\s+142 \+ 150 \+ 146 \+ 146 =\s+584/,
    );
    await organiser.press('Save');
    await expect(layout).toContainText('Team Alpha 584');
    await reloadChangesNothing();
  });

  await test.step('a tie is rolled off', async () => {
    const rival = against('Team Alpha');
    await enter(rival, 146);
    await expect(prompt).toContainText('are tied. Roll off!');
    await organiser.enter('Enter the roll-off', 30);
    await organiser.enter('Enter the roll-off', 30);
    await organiser.enter('Roll-off for Team Alpha', 41);
    await organiser.enter(`Roll-off for ${rival}`, 9);
    await expect(layout).toContainText('Team Alpha 584, roll-off 30, roll-off 41');
    await expect(layout).toContainText(`Team Alpha wins. ${rival} is out.`);
    for (const [winner, loser] of first.filter((pair) => !pair.includes(rival))) {
      await enter(winner, 150);
      await enter(loser, 99);
    }
  });

  await test.step('a team that is out cannot be deleted yet', async () => {
    const admin = new Organiser(await page.context().newPage());
    await admin.page.goto('admin.html#teams');
    await admin.press(`Delete ${against('Team Alpha')}`);
    await expect(admin.page.locator('uwo-question')).toContainText(
      'the running tournament Spring Cup',
    );
    await admin.page.close();
  });

  await test.step('the semi-finals', async () => {
    const semis = await pairsOf('Semi-finals');
    expect(semis).toHaveLength(2);
    await enter('Team Alpha', 200);
    await reloadChangesNothing();
    await expect(organiser.button('Correct Team Alpha in Round 1')).toHaveCount(0);
    await enter(against('Team Alpha', semis), 100);
    const [winner, loser] = semis.find((pair) => !pair.includes('Team Alpha'));
    await enter(winner, 101);
    await enter(loser, 100);
  });

  await test.step('the final is won with a saved game', async () => {
    await enter(against('Team Alpha', await pairsOf('Final')), 20);
    await reloadChangesNothing();
    await organiser.press('Score for Team Alpha', 'Bowl this now');
    await organiser.choose('Four frames');
    await organiser.press('Start');
    await organiser.bowl('X', 'X', ...Array(12).fill('-'));
    await expect(page.locator('uwo-result h2')).toHaveText(/^High game: /);
    await organiser.press('Done', 'See the results', 'Correct Team Alpha in Final');
    await organiser.press('Take back', 'Yes, take it back', 'Score for Team Alpha', 'Saved game');
    await organiser.press(/4 frames.*100$/);
    await expect(prompt).toContainText('Won by Team Alpha');
  });

  await test.step('the champion is deleted', async () => {
    const [shown, printed] = [
      await organiser.sentences().allTextContents(),
      await organiser.download(),
    ];
    expect(shown).toHaveLength(7);
    await organiser.press('Back');
    await page.goto('admin.html#teams');
    await organiser.press('Delete Team Alpha', 'Delete');
    await expect(page.getByText('Deleted Team Alpha.')).toBeVisible();
    await organiser.pick('Spring Cup');
    await expect(organiser.sentences()).toHaveText(shown);
    await expect(layout.getByRole('button')).toHaveCount(0);
    expect(await organiser.download()).toBe(printed);
  });
});

test.describe('with three teams', () => {
  let organiser: Organiser;
  test.beforeEach(async ({ page }) => {
    organiser = new Organiser(page);
    await store(page, teamRecords({ Owls: 1, Cats: 1, Bats: 1 }));
  });

  async function bowlNow(team: string) {
    await organiser.press(`Score for ${team}`, 'Bowl this now');
    await organiser.choose('Four frames');
    await organiser.press('Start');
  }

  test('a game bowled for a match brings its score back after a reload, but not after a quit', async ({
    page,
  }) => {
    await organiser.setUp('Cup', ['Owls', 'Cats', 'Bats']);
    await organiser.pick('Cup');
    await bowlNow('Cats');
    await organiser.bowl('X');
    await organiser.press('Quit', 'Yes, quit');
    await expect(organiser.prompt).toContainText('2 scores to come');

    await bowlNow('Cats');
    await organiser.bowl(...A_STRIKE_AND_MISSES.slice(0, 3));
    await organiser.saved();
    await page.reload();
    await organiser.bowl(...A_STRIKE_AND_MISSES.slice(3));
    await organiser.press('Done');
    await expect(organiser.layout).toContainText('Cats 100; Bats has no score yet');

    await organiser.enter('Score for Bats', 3);
    await organiser.press(
      'Score for Cats',
      'Saved game',
      /Counted in Semi-finals/,
      'Yes, count it',
    );
    await expect(organiser.sentences('Final')).toContainText(['Cats 100']);
  });

  test('two tournaments that share a team run side by side', async ({ page }) => {
    await organiser.setUp('Cup', ['Owls', 'Cats']);
    await organiser.setUp('Plate', ['Owls', 'Bats'], 'Five-pin');
    await organiser.pick('Plate');
    await organiser.enter('Score for Owls', 450);
    await organiser.pick('Cup');
    await organiser.press('Score for Owls', 'Forfeit', 'Yes, forfeit');
    await expect(organiser.callOut).toHaveText('Cats');
    await organiser.pick('Plate');
    await expect(organiser.sentences()).toHaveText(['Owls 1800; Bats has no score yet.']);

    for (const address of ['teams/t0', 'players/P000']) {
      await page.goto(`admin.html#${address}`);
      await expect(page.getByRole('list', { name: 'Current tournaments' })).toContainText('Plate');
      await expect(page.getByRole('list', { name: 'Past tournaments' })).toContainText(
        'Won by Cats',
      );
    }
    await touch(page.getByRole('link', { name: 'Plate' }));
    await organiser.press('Delete');
    await touch(page.locator('uwo-question').getByRole('button', { name: 'Delete' }));
    await expect(page.getByRole('list', { name: 'Finished' })).toContainText('Cup');
    await expect(page.getByRole('list', { name: 'Running' })).toHaveCount(0);
  });

  test('a finished tournament takes a correction only after the administrator reopens it', async ({
    page,
  }) => {
    await organiser.setUp('Cup', ['Owls', 'Cats']);
    const address = page.url();
    await organiser.pick('Cup');
    await organiser.enter('Next score', 200);
    await organiser.enter('Next score', 19);
    await page.reload();
    await organiser.press('See the results');
    await expect(organiser.button('Correct Cats in Final')).toBeVisible();
    await organiser.pick('Cup');
    await expect(organiser.layout.getByRole('button')).toHaveCount(0);

    await page.goto(address);
    await organiser.press('Reopen');
    await expect(organiser.button('Close again')).toBeVisible();
    await organiser.pick('Cup');
    await organiser.press('See the results');
    await organiser.enter('Correct Cats in Final', 219);
    await expect(organiser.callOut).toHaveText('Cats');
  });

  test('two tabs that save the last two scores at once make one next round', async ({ page }) => {
    await organiser.setUp('Cup', ['Owls', 'Cats', 'Bats'], 'At random');
    const tabs = [organiser, new Organiser(await page.context().newPage())];
    for (const [index, tab] of tabs.entries()) {
      await tab.pick('Cup');
      await touch(tab.button(/^Score for/).nth(index));
      await tab.type(100 + index);
    }
    await Promise.all(tabs.map((tab) => tab.button('Save').dispatchEvent('click')));
    for (const tab of tabs) await expect(tab.prompt).toContainText('Final: 2 scores to come');
    await expect(tabs[1].sentences()).toHaveText(await organiser.sentences().allTextContents());
    await expect(organiser.sentences()).toHaveCount(3);
  });

  test('set-up names what is wrong beside its field, and keeps what was typed', async ({
    page,
  }) => {
    await organiser.plan('Cup 2', ['Owls']);
    await organiser.press('Create');
    await expect(page.getByLabel('Name')).toHaveAccessibleDescription(/cannot have “2”/);
    await expect(page.getByLabel('Name')).toHaveValue('Cup 2');
    await expect(page.getByRole('group', { name: 'Teams' })).toContainText(
      'Pick at least 2 teams.',
    );
  });

  test('handicaps are fixed at set-up and added to every game', async ({ page }) => {
    await organiser.plan('Cup', ['Owls', 'Cats'], 'Handicap');
    await page.getByLabel('Percentage').fill('70');
    await page.getByLabel('Ann Owls').fill('1100');
    await organiser.press('Create');
    await expect(page.getByLabel('Ann Owls')).toBeFocused();
    await page.getByLabel('Ann Owls').fill('110');
    await organiser.press('Create');
    await expect(organiser.heading).toHaveText('Cup');

    await organiser.pick('Cup');
    await organiser.press('Score for Owls');
    await organiser.type(100);
    await expect(page.getByText('100 + 63 handicap = 163')).toBeVisible();
    await organiser.press('Save');
    await organiser.enter('Score for Cats', 162);
    await organiser.press('See the results');
    await expect(organiser.sentences()).toContainText(['Owls 652; Cats 648. Owls wins.']);
  });
});
