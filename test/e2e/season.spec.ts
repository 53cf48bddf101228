import Papa from 'papaparse';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { SIZES, touch } from './support/kiosk.ts';
import { Lane, Secretary } from './support/season.ts';
import {
  averageOf,
  gamesOf,
  NIGHTS,
  pointsOf,
  rating,
  ROSTER,
  sum,
  teamNight,
  TEAMS,
} from './support/three-nights.ts';

// A tab that is behind another draws once a second, so each is brought forward before it is touched.

test('a season of six teams runs from set-up through three nights to its weekly sheet', async ({
  page,
  context,
}) => {
  const night = (day) => context.clock.setFixedTime(new Date(2026, 0, day, 19));
  await night(4);
  const desk = await new Secretary(page).open('files');
  await desk.import('Choose a roster', ROSTER);
  await desk.import(
    'Choose a file of scores',
    'Bowler,Date,Score,Kind\nBob Lee,2025-03-01,140,ten-pin\nBob Lee,2025-03-08,143,ten-pin',
  );

  await desk.go('Seasons');
  await desk.follow('New season');
  await desk.press('Points', 'Special nights');
  await desk.fill({ Name: 'Monday Mixed', 'First night': '2026-01-05', 'For the total': '2' });
  await page.getByLabel('Bowlers in a line-up').selectOption('2');
  await page.getByLabel('Games a night').selectOption('2');
  await desk.press('Create season');
  await desk.says('Pick 3 to 64 teams, not 0.');
  await desk.press('Pick all');
  await page.getByLabel('Week 3 ·').selectOption('Holiday');
  await desk.says('Every pair meets twice.');
  await desk.press('Create season');
  await expect(desk.title).toHaveText('Monday Mixed');

  const calendar = String(await desk.download('Download calendar (.ics)'));
  const events = [...calendar.matchAll(/DTSTART:(\d+)T190000.*?SUMMARY:(\w+) v (\w+)/gs)];
  expect(events).toHaveLength(30);
  const pairs = ['20260105', '20260112', '20260126', '20260202'].map((date) =>
    events.filter((event) => event[1] === date).map((event) => event.slice(2)),
  );
  const rivalOf = (team, week) =>
    pairs[week].find((pair) => pair.includes(team)).find((one) => one !== team);
  /** Types a night from paper, but for the first game of the teams that bowled it on the lane. */
  const typeIn = async (week, bowled: string[]) => {
    await page.bringToFront();
    for (const pair of pairs[week]) {
      const scores = pair
        .flatMap((team) => Object.entries(NIGHTS[week][team]).map((row) => [team, ...row]))
        .map(([team, name, games]) => [
          `${name} Lee`,
          bowled.includes(team) ? games.with(0, null) : games,
        ]);
      await desk.openMatch(week + 1, pair[0]);
      await desk.type(Object.fromEntries(scores));
    }
  };

  await desk.follow('Averages');
  await desk.press('Entering averages', 'Fill from imported scores');
  await expect(desk.field('Bob Lee')).toHaveValue('141');
  await desk.fill({ 'Ann Lee': '170' });
  await desk.press('Save');
  await desk.says('The entering averages are saved.');
  await desk.follow('Schedule and scores');

  const lane = new Lane(await context.newPage());
  await test.step('night 1: both teams on one screen, and a 300 that was really 200', async () => {
    await night(5);
    await lane.openMatch('Both teams: Aces and Foxes');
    await lane.press('Bowl game 1');
    await lane.frames([300, 240, 120, 300], 0, 5);
    await lane.saved();
    await lane.page.reload();
    await lane.frames([300, 240, 120, 300], 5);
    await lane.press('Enter the scores');
    await expect(lane.button('Bowl game 2')).toBeVisible();
    await typeIn(0, ['Aces', 'Foxes']);
    await expect(lane.page.getByRole('status').filter({ hasText: / win |A tie/ })).toBeVisible();
  });

  await test.step('night 2: one team, with an absent bowler', async () => {
    await night(12);
    await lane.page.bringToFront();
    await lane.openMatch(/^Aces/);
    await lane.change('Abe Lee', 'Absent');
    await expect(lane.button(/^Abe Lee/)).toContainText('Absent, scores 110');
    await lane.press('Bowl game 1');
    await lane.frames([240]);
    await expect(lane.button(/^Aces/)).toContainText('Scratch 350 (110 blind)');
    await lane.press('Enter the scores');
    await expect(lane.button('Bowl game 2')).toBeVisible();
    await typeIn(1, ['Aces']);
  });

  await test.step('night 3, after the holiday: a substitute', async () => {
    await night(26);
    await lane.page.bringToFront();
    await lane.openMatch(/^Aces/);
    await lane.change('Ann Lee', /^Sue Lee/);
    await lane.game(1, [150, 240]);
    await expect(lane.button('Bowl game 2')).toBeVisible();
    await lane.page.close();
    await typeIn(2, ['Aces']);
  });

  await desk.openMatch(1, 'Aces');
  await expect(desk.field('Ann Lee, game 1')).toHaveValue('300');
  await desk.fill({ 'Ann Lee, game 1': '200' });
  await page.keyboard.press('Enter');
  await expect(desk.field('Ann Lee, game 2')).toBeFocused();
  await desk.press('Quit');
  await desk.says('is not saved, and will be lost');
  await desk.press('Stay');
  await page.goBack();
  await desk.press('Keep editing');
  await expect(desk.field('Ann Lee, game 1')).toHaveValue('200');
  await desk.type({});
  await desk.follow('Weekly sheet');
  const csv = String(await desk.download('Download CSV'));
  const html = String(await desk.download('Download HTML'));

  const rows = Papa.parse<string[]>(csv.slice(1)).data;
  const part = (title) => {
    const from = rows.findIndex(([first]) => first === title) + 2;
    return rows.slice(
      from,
      rows.findIndex((row, at) => at >= from && row.length === 1),
    );
  };
  const text = (table) => table.map((row) => row.map(String));
  const weeks = [0, 1, 2];

  const standings = Object.keys(TEAMS)
    .map((team) => {
      const won = sum(weeks.map((week) => pointsOf(team, rivalOf(team, week), week)));
      const nights = weeks.map((week) => teamNight(team, week));
      return [
        team,
        won,
        12 - won,
        ...['scratch', 'total'].map((pins) => sum(nights.map((one) => one[pins]))),
      ];
    })
    .sort((a, b) => b[1] - a[1] || b[4] - a[4])
    .map((row, at) => [at + 1, ...row]);
  expect(part('Standings')).toEqual(text(standings));

  const results = pairs[2].flat().map((team) => {
    const { games, scratch, total } = teamNight(team, 2);
    return [team, ...games, scratch, total, pointsOf(team, rivalOf(team, 2), 2), ''];
  });
  expect(part('Results of week 3').map((row) => row.slice(1))).toEqual(text(results));
  expect(part('Lanes for week 4').map((row) => row.slice(1, 3))).toEqual(pairs[3]);

  const bowlers = [...Object.values(TEAMS).flat(), 'Sue'].map((name) => {
    const games = gamesOf(name, NIGHTS);
    const series = Math.max(...NIGHTS.map((one) => sum(gamesOf(name, [one]))));
    const figures = [games.length, sum(games), averageOf(games), rating(name, 3).handicap];
    return [`${name} Lee`, ...figures, Math.max(...games), series];
  });
  const averages = part('Averages').map((row) => row.slice(1).toSpliced(4, 1));
  expect(averages.toSorted()).toEqual(text(bowlers).toSorted());
  for (const [honour, column] of [
    ['High game', 5],
    ['High series', 6],
  ] as const) {
    // After three of ten weeks an award needs four games, which the substitute does not have.
    const best = bowlers
      .filter((row) => row[1] >= 4)
      .map((row) => row[column])
      .sort((a, b) => b - a)
      .filter((pins, _, ranked) => pins >= ranked[2]);
    const listed = part('Season highs').filter((row) => row[0] === honour && row[1] === 'Scratch');
    expect(listed.map((row) => Number(row[3]))).toEqual(best);
  }

  await test.step('the kiosk shows its bowlers the same', async () => {
    await new Lane(page).open();
    await desk.press(/^League/, 'Season');
    const rows = standings.map(([place, team]) => new RegExp(`^\\s*${place}\\s*\\d\\s*${team}`));
    await expect(desk.rows('Standings')).toHaveText(rows);
    await expect(page.getByRole('definition')).toHaveText(pairs[3].map((pair) => pair.join(' v ')));
    const ann = desk.rows('Averages').filter({ hasText: 'Ann Lee' }).getByRole('cell');
    await expect(ann.nth(4)).toHaveText(String(averageOf(gamesOf('Ann', NIGHTS))));
  });

  await test.step('the HTML sheet says the same, and needs nothing else', async () => {
    const sheet = await context.newPage();
    sheet.on('request', (request) => expect.soft(request.url()).toBe('nothing'));
    await sheet.setContent(html);
    const shown = await sheet
      .getByRole('table', { name: 'Standings' })
      .locator('tbody tr')
      .allInnerTexts();
    const withoutNumber = (row) => row.replaceAll(',', '').split(/\s+/).toSpliced(1, 1);
    expect(shown.map(withoutNumber)).toEqual(
      text(standings).map((row) => row.map((cell) => cell.replace(/(^0)?\.5/, '½'))),
    );
    await expectAccessible(sheet);
    for (const format of ['A4', 'Letter']) {
      expect(String(await sheet.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(2);
    }
  });
});

test.describe('by touch', () => {
  test.use({ realTouch: true });

  test('eight bowlers fit one screen and the overhead, with a turn on each lane', async ({
    page,
    context,
  }) => {
    const desk = new Secretary(page);
    await desk.openSample();
    const lane = new Lane(page);
    await lane.open();
    await lane.press(/^Tonight’s match/);
    await expectAccessible(page);
    await lane.press(/^Both teams.*Night Owls/);
    const overflow = () =>
      page.locator('uwo-screen main').evaluate((main) => main.scrollHeight - main.clientHeight);
    await expect(lane.button('Bowl game 1')).toBeVisible();
    expect(await overflow()).toBe(0);
    await expectAccessible(page);

    // Every vacancy is filled, each with someone else.
    for (let filled = 0; await lane.button(/^Vacant/).count(); filled++) {
      await touch(lane.button(/^Vacant/).first());
      await touch(lane.button(new RegExp(`Substitute · S10${filled + 1}`)));
      await expect(lane.button(/Sub · /)).toHaveCount(filled + 1);
    }
    await lane.press('Bowl game 1');
    const [left, right] = [0, 1].map((side) => page.locator('.sides section').nth(side));
    await expect(page.getByRole('rowheader')).toHaveCount(8);
    expect(await overflow()).toBe(0);

    await lane.bowl('1 2 3');
    await touch(right.getByRole('button', { name: / is up/ }));
    await expect(lane.standing).toHaveCount(10);
    await lane.bowl('X');
    await expect(lane.standing).toHaveCount(7);
    await lane.bowl('/');
    await expect(left.locator('.mark')).toHaveText(['3', '/']);
    await expect(right.locator('.mark')).toHaveText(['X']);
    await expect(right.getByRole('button', { pressed: true })).toBeVisible();
    await lane.press('Undo');
    await expect(left.getByRole('button', { pressed: true })).toBeVisible();
    await expect(left.locator('.total .handicap').first()).toHaveText(/^\+\d+=\d+$/);
    await expectAccessible(page);

    const totals = await page.locator('.sides .team b').allTextContents();
    const overhead = await context.newPage();
    await overhead.goto('scoreboard.html');
    await expect(overhead.locator('.team b')).toHaveText(totals);
    for (const size of SIZES) {
      await overhead.setViewportSize(size);
      await expect(overhead.getByRole('heading', { level: 2 })).toBeInViewport({ ratio: 1 });
      const lowest = overhead.getByRole('group', { name: 'Score sheet' }).nth(1);
      await expect(lowest).toBeInViewport({ ratio: 1 });
    }
  });
});

test('what the first screen learns late moves nothing, and a game that cannot be entered waits', async ({
  page,
}) => {
  const desk = new Secretary(page);
  const tiles = page.getByRole('navigation').getByRole('button');
  const places = async () => {
    const boxes = [];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect(tiles.first()).toBeVisible();
      boxes.push(
        await tiles.evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON())),
      );
    }
    return boxes;
  };
  const lane = await new Lane(page).open();
  const empty = await places();
  await desk.openSample();
  await lane.open();
  await expect(lane.button(/^Tonight’s match/)).toBeVisible();
  await expect(lane.button(/^Friday after work/)).toBeInViewport();
  expect(await places()).toEqual(empty);

  await page.setViewportSize({ width: 1024, height: 600 });
  await lane.press(/^Tonight’s match/, /^Night Owls/);
  await lane.press('Bowl game 1');
  await lane.frames([150, 90]);
  await lane.saved();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (String(key).startsWith('season-scores/'))
        throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await lane.press('Enter the scores');
  await expect(lane.button('Not being saved')).toBeVisible();
  await expect(
    page.getByText('The game is not entered yet. This device’s storage is full.'),
  ).toBeVisible();

  await page.reload();
  await expect(lane.button('Bowl game 2')).toBeVisible();
  const scratch = page
    .getByRole('region', { name: 'Night Owls' })
    .getByRole('row', { name: 'Scratch' });
  await expect(scratch.getByRole('cell').first()).toHaveText(String(150 + 90 + 2 * 120));
});

test('the desk postpones, forfeits and withdraws, and the kiosk follows', async ({
  page,
  context,
}) => {
  const desk = new Secretary(page);
  await desk.openSample('Schedule and scores');
  await expectAccessible(page);
  const lane = await new Lane(await context.newPage()).open();
  await expect(lane.button(/^Tonight’s match/)).toBeVisible();
  await page.bringToFront();

  const tonight = page.getByRole('region', { name: 'Week 6', exact: true }).getByRole('link');
  for (const match of [0, 1]) {
    await touch(tonight.nth(match));
    if (match === 0) await page.getByLabel(/^\s*Night/).selectOption('Postponed');
    else await page.getByLabel('Forfeited by').selectOption('Both teams');
    await desk.press('Save ruling');
    await desk.says('The ruling is saved.');
    if (match === 0) await expectAccessible(page);
    await desk.follow('Schedule');
  }
  await expect(tonight).toContainText(['Postponed', 'Forfeit', ' v ']);
  const [team] = (await tonight.last().locator('.teams').innerText()).split(/\s*\(\d+\)/);

  await desk.follow('Manage');
  await desk.press(`Withdraw ${team}`);
  await desk.says('No team’s points change.');
  await expectAccessible(page);
  await desk.press('Yes, withdraw');
  await desk.says('Withdrawn from week 6');
  await lane.page.bringToFront();
  await lane.press(/^Tonight’s match/);
  await expect(lane.page.getByRole('listitem')).toHaveText([/No opponent tonight/]);
  await page.bringToFront();

  await desk.follow('Edit');
  await page.getByLabel('Games a night').selectOption('4');
  await desk.press('Save');
  await desk.says('The season has begun, so the number of games cannot change.');
  await expectAccessible(page);
});
