import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { SIZES, touch } from './support/kiosk.ts';
import { expectAccessibleInEverySkin, inEverySkin } from './support/skins.ts';
import { Words } from './support/words.ts';

test('a game against the computer is played to its end, its tiles moved by touch', async ({
  page,
}) => {
  test.slow();
  const words = await new Words(page).enter();
  await words.press(/^Rookie/, /^4\. Captain/);
  await words.deal('CATQ?VVEEIIOON');

  await test.step('a refused word stays where it can be moved', async () => {
    await words.drag(words.tile('C'), words.square('H8'));
    await words.place('Q I8');
    await words.press('Play 26');
    await expect(words.status).toHaveText('CQ is not in the dictionary.');
    await words.drag(words.square('I8'), words.tile('A'));
    await expect.poll(() => words.tiles()).toBe('.QAT?VV');
  });

  await test.step('a blank is named, and scores nothing', async () => {
    await words.place('A I8', 'T J8');
    await words.drag(words.tile('?'), words.square('K8'));
    await touch(words.button('S'));
    await expect(words.status).toHaveText('CATS for 10');
    await words.press('Play 10');
    await expect(words.status).toHaveText(/^\s*Captain played \w+ for \d+\. Guest to play\.\s*$/);
    await expect(words.square('K8')).toHaveAccessibleName('K8, Blank as S');
  });

  await test.step('an exchange scores nothing', async () => {
    await words.press('Exchange');
    await words.tile('Q').tap();
    await words.tile('V').tap();
    await words.press('Exchange 2 tiles');
    await expect(page.getByRole('row', { name: 'Guest Exchanged 2 tiles 0' })).toBeVisible();
    await words.nextTurn();
    await expect(words.scores.first()).toHaveText('10');
  });

  await test.step('Help shows a two-letter word and where it goes', async () => {
    await words.press('Help');
    await expect(page.getByText(/^AA AB AD .* ZO$/)).toBeAttached();
    const word = page.locator('uwo-words-help').getByRole('button').first();
    const letters = await word.innerText();
    await touch(word);
    await expect(page.locator('.square.marked').first()).toBeVisible();
    await touch(words.button(/^[\w ]+ for \d+$/).first());
    await expect(words.status).toContainText(letters.trim());
    await words.press('Recall', 'Plays');
  });

  await test.step('a reload resumes the game, and Quit answered No keeps it', async () => {
    const before = [await words.scores.allInnerTexts(), [...(await words.tiles())].sort()];
    await words.saved();
    await page.reload();
    await words.takeScreen();
    await words.press('Quit', 'No');
    expect([await words.scores.allInnerTexts(), [...(await words.tiles())].sort()]).toEqual(before);
  });

  while (await words.nextTurn()) await words.playHint();
  await expect(words.verdict).toHaveText(/(wins with|tie on) \d+/);
  const scores = await words.scores.allInnerTexts();
  await expectAccessible(page);

  await test.step('the review sets each play beside the best', async () => {
    await words.press('Review');
    const first = page.getByRole('row', { name: /CATS at 8H 10/ });
    await touch(first.getByRole('button').last());
    await expect(page.locator('.points')).toHaveText('28');
    await expectAccessible(page);
    await words.press('Back');
  });

  await test.step('the saved game opens again, and steps to the same scores', async () => {
    const [download] = await Promise.all([page.waitForEvent('download'), words.press('Save game')]);
    const buffer = await readFile(await download.path());
    await words.press('New game');
    await page.locator('input[type=file]').setInputFiles({ name: 'a.gcg', mimeType: '', buffer });
    await expect(words.scores).toHaveText(['10', '0']);
    await touch(page.locator('tbody tr').last().getByRole('button').first());
    await expect(words.scores).toHaveText(scores);
  });
});

test('the mouse and the keyboard play too', async ({ page }) => {
  const words = await new Words(page).enter();
  await words.deal('JOIN?VW');
  await words.tile('W').dragTo(words.tile('J'), { steps: 4 });
  await words.tile('V').press('Shift+ArrowLeft');
  await expect.poll(() => words.tiles()).toBe('WJOINV?');
  await expect(words.tile('V')).toBeFocused();

  await words.square('H8').focus();
  for (const key of [...Array(4).fill('ArrowUp'), 'Space', ...'joinw', 'Backspace', 's']) {
    await page.keyboard.press(key);
  }
  await expect(words.status).toHaveText('JOINS for 38');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: 'Guest JOINS at H4 38' })).toBeVisible();
});

test('the clock runs over, and a reload does not wind it back', async ({ page }) => {
  await page.clock.install();
  const words = await new Words(page).enter();
  await words.press('Remove Rookie');
  await words.choose('10 min');
  await words.deal('AAAAAAA');
  await page.clock.fastForward('11:05');
  await expect(page.getByRole('timer')).toHaveText(/^-1:/);
  await words.saved();
  await page.reload();
  await words.takeScreen();
  await expect(page.getByRole('timer')).toHaveText(/^-1:/);
  for (let turn = 0; turn < 6; turn++) await words.pass();
  await expect(page.getByRole('row', { name: /Over the clock -[23]0/ })).toBeVisible();
});

test('a second tab waits for the first to let go of the game', async ({ page, context }) => {
  await (await new Words(page).enter()).deal('CATQ?VV');
  const second = await new Words(await context.newPage()).open();
  await second.press(/^Lounge Words/);
  await expect(second.page.getByText('open in another tab')).toBeVisible();
  await page.close();
  await second.takeScreen();
  expect(await second.tiles()).toBe('CATQ?VV');
});

test('none of the game loads until it is opened', async ({ page }) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(request.url()));
  const words = await new Words(page).open();
  await words.start(['Ann']);
  const ofWords = () => loaded.filter((url) => /words|dictionary|engine/.test(url));
  expect(ofWords()).toEqual([]);
  await words.press('Back', /^Lounge Words/);
  await expect(words.button('Start')).toBeVisible();
  expect(ofWords()).not.toEqual([]);
});

test('Lounge Words is accessible and fits the screen in every skin', async ({ page }) => {
  const words = await new Words(page).enter();
  await expectAccessibleInEverySkin(page);
  await words.deal('CATQ?VV');
  await words.place('C H8', 'A I8');
  await words.press('Help');
  await expectAccessibleInEverySkin(page);
  const overflow = (main) => [
    main.scrollWidth - main.clientWidth,
    main.scrollHeight - main.clientHeight,
  ];
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await inEverySkin(page, (skin) =>
      expect.poll(() => page.locator('main').evaluate(overflow), skin).toEqual([0, 0]),
    );
  }
});

test.describe('when a file of the game cannot be fetched', () => {
  test.use({ serviceWorkers: 'block' });

  test('it says so, and goes on once it can be', async ({ page }) => {
    const dictionary = /dictionary-.*\.bin/;
    await page.route(dictionary, (route) => route.abort());
    await page.route(/engine\.worker/, (route) => route.abort());
    const words = await new Words(page).open();
    await words.press(/^Lounge Words/);
    // The game tries again by itself as it gets its lock, which must be before the file is back.
    const heldLocks = () =>
      page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name));
    await expect.poll(async () => String(await heldLocks())).toContain('words');
    await expect(page.getByText('The dictionary could not be loaded.')).toBeVisible();
    await page.unroute(dictionary);
    await words.press('Try again');
    await words.deal('CATQ?VV');
    await words.pass();
    await expect(words.status).toHaveText('The word engine has stopped.');
    await page.unrouteAll();
    await words.press('Try again');
    await expect(words.status).toHaveText(/^\s*Rookie played/);
  });
});
