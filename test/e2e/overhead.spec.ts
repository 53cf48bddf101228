import { expect, expectAccessible, test } from './support/fixtures.ts';
import { Kiosk, SIZES, touch } from './support/kiosk.ts';

/** Opens the overhead screen with a clock that moves only when the test says. */
async function openOverhead(context) {
  const overhead = await context.newPage();
  await overhead.addInitScript(() => {
    const timers = new Map();
    const { setTimeout: set, clearTimeout: clear } = window;
    window.setTimeout = (work, wait) => {
      const id = set(wait > 3000 ? () => {} : work, wait);
      if (wait > 3000) timers.set(id, { work, wait });
      return id;
    };
    window.clearTimeout = (id) => (timers.delete(id), clear(id));
    window.pass = (time) =>
      [...timers]
        .filter(([id, { wait }]) => wait <= time && timers.delete(id))
        .forEach(([, { work }]) => work());
  });
  await overhead.goto('scoreboard.html');
  return overhead;
}

const pass = (overhead, seconds) => overhead.evaluate((time) => window.pass(time), seconds * 1000);
const heading = (page) => page.getByRole('heading', { level: 1 });

test('it follows a game ball by ball, with call-outs, to its result', async ({ page, context }) => {
  const overhead = await openOverhead(context);
  const board = new Kiosk(overhead);
  await expect(overhead.getByText('Start a game at the kiosk')).toBeVisible();
  await expectAccessible(overhead);

  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann Lee'], 'Four frames');
  await kiosk.bowl('X');
  await expect(board.marks('Ann Lee')).toHaveText(['X']);
  await expect(board.callOut).toHaveText('STRIKE');
  await pass(overhead, 4);
  await expect(board.callOut).toHaveCount(0);

  await kiosk.bowl('1 2 3');
  await expect(overhead.getByRole('status')).toContainText(/Ann Lee\s+Frame 2\s+Ball 2/);
  await expect(overhead.getByRole('img', { name: 'Standing: 4, 5, 6, 7, 8, 9, 10' })).toBeVisible();
  await expectAccessible(overhead);
  await kiosk.press(/^Undo/);
  await expect(board.marks('Ann Lee')).toHaveText(['X']);
  await expect(board.callOut).toHaveCount(0);

  await kiosk.saved();
  await overhead.reload();
  await expect(board.marks('Ann Lee')).toHaveText(['X']);
  await kiosk.bowl(...'XXXXX');
  await expect(overhead.getByRole('status')).toContainText('Ann Lee wins with 120');
  await kiosk.press('Done');
  await expect(overhead.getByText('Start a game at the kiosk')).toBeVisible();
});

test('between games it turns through the league by itself, and a ball brings the game back', async ({
  page,
  context,
}) => {
  const overhead = await openOverhead(context);
  await page.goto('admin.html');
  await touch(page.getByRole('button', { name: 'Load the sample league' }));
  await expect(page.getByText('This is the sample league.')).toBeVisible();
  await expect(overhead.getByRole('group', { name: /^Layout of/ })).toBeVisible();
  await expectAccessible(overhead);
  await expect(async () => {
    await pass(overhead, 12);
    await expect(heading(overhead)).toHaveText('Ten-pin players', { timeout: 500 });
  }).toPass();

  const seen = [];
  while (!seen.includes('UWOBowl') && seen.length < 20) {
    seen.push((await heading(overhead).textContent()).trim());
    await pass(overhead, 12);
  }
  expect(seen).toEqual(
    expect.arrayContaining([
      'Ten-pin players',
      'Ten-pin teams',
      'Five-pin players',
      'Five-pin teams',
      'House League',
      'UWOBowl',
    ]),
  );

  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann Lee']);
  await expect(heading(overhead)).toHaveText('In play');
  await pass(overhead, 60);
  await expect(heading(overhead)).toHaveText('In play');
  // A new game is saved more than once, and each save starts the five minutes again.
  await expect(async () => {
    await pass(overhead, 300);
    await expect(overhead.getByRole('group', { name: /^Layout of/ })).toBeVisible({
      timeout: 2000,
    });
  }).toPass();
  await kiosk.bowl('X');
  await expect(new Kiosk(overhead).marks('Ann Lee')).toHaveText(['X']);
});

test('four bowlers fit every screen, in figures that carry', async ({ page, context }) => {
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Wilhelmina Featherstonehaugh', 'Bo', 'Cy', 'Di'], 'Five-pin');
  const overhead = await openOverhead(context);
  for (const size of [...SIZES, { width: 3840, height: 2160 }]) {
    await overhead.setViewportSize(size);
    await expect(overhead.getByRole('group', { name: 'Score sheet' })).toBeInViewport({ ratio: 1 });
    const total = await new Kiosk(overhead)
      .total('Di')
      .evaluate((figure) => parseFloat(getComputedStyle(figure).fontSize));
    expect(total).toBeGreaterThan(Math.min(size.width, size.height) / 22);
  }
});
