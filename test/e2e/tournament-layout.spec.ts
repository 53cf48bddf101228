import type { Page } from '@playwright/test';
import { seededRandom } from '../../src/bowling/random.ts';
import { doubleElimination } from '../../src/plugins/brackets/double-elimination/index.ts';
import { random } from '../../src/plugins/brackets/random/index.ts';
import { roundRobin } from '../../src/plugins/brackets/round-robin/index.ts';
import { seeded } from '../../src/plugins/brackets/seeded/index.ts';
import { closely, Evening, toForm } from '../league/tournaments/evening.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { expectAccessibleInEverySkin, inEverySkin } from './support/skins.ts';
import { eveningRecords, Organiser, store, teamRecords } from './support/tournaments.ts';

const LONG_NAMES = [
  'The Magnificent Western Bowler',
  'Woodstock Wednesday Warhammers',
  'Comp Sci Nerds and Their Robot',
  'W'.repeat(30),
  'Middlesex County Grandmothers',
  'Abcdefghijklmnopqrstuvwxyzabcd',
  'THE BIG BOWLERS OF LONDON WEST',
  'Les Quilleuses de Saint Jérôme',
];

const withTies = () => closely(seededRandom(3));

async function show(page: Page, evening: Evening, changes = {}) {
  const key = `${evening.strategy.id}-${evening.tournament.entrants.length}`;
  await store(page, eveningRecords(key, evening, changes));
  await page.goto(`kiosk.html#tournaments/${key}`);
  const organiser = new Organiser(page);
  await expect(organiser.prompt).toBeVisible();
  return organiser;
}

/** The names that do not fit their cells. */
async function clippedNames(page: Page) {
  await page.evaluate(() => document.fonts.ready);
  return page.locator('.fitted').evaluateAll((names) =>
    names
      .filter((name) => {
        const [text, cell] = [name, name.parentElement].map((one) => one.getBoundingClientRect());
        return text.height > cell.height + 1 || text.width > cell.width + 1;
      })
      .map((name) => name.textContent),
  );
}

test('2 and 8 teams with the longest names fit the smallest kiosk in every skin', async ({
  page,
}) => {
  for (const size of [2, 8]) {
    const organiser = await show(
      page,
      new Evening(random, size, 1, LONG_NAMES).bowl(withTies(), 2),
      { status: 'closed' },
    );
    await inEverySkin(page, async (skin) => {
      expect(await clippedNames(page), `${size} teams in ${skin}`).toEqual([]);
      const spill = await organiser.layout.evaluate((box) => [
        box.scrollWidth - box.clientWidth,
        box.scrollHeight - box.clientHeight,
      ]);
      expect(spill, `${size} teams in ${skin}`).toEqual([0, 0]);
    });
  }
});

test('the tournament screens are accessible in every skin', async ({ page }) => {
  const organiser = await show(page, new Evening(doubleElimination, 5).bowl(toForm, 2));
  await expectAccessibleInEverySkin(page);
  await organiser.press('Next score', 'Save');
  await expectAccessibleInEverySkin(page);
  await show(page, new Evening(roundRobin, 3).bowl(toForm), { status: 'reopened' });
  await expectAccessibleInEverySkin(page);
  await organiser.press('See the results');
  await expectAccessibleInEverySkin(page);

  // The rest is made of the kit's parts, whose colours are checked in every skin elsewhere.
  await organiser.press('Back');
  await expect(page.getByRole('list', { name: 'Finished' })).toBeVisible();
  await expectAccessible(page);
  await store(page, teamRecords({ Owls: 1, Cats: 2 }));
  await organiser.plan('Plate', ['Owls', 'Cats'], 'Handicap');
  await expectAccessible(page);
  await organiser.press('Create');
  await expect(organiser.heading).toHaveText('Plate');
  await expectAccessible(page);
});

test('the saved page fits one sheet of A4 or Letter in every format', async ({ page, context }) => {
  const paper = await context.newPage();
  const names = [1, 2, 3, 4].flatMap(() => LONG_NAMES);
  for (const [strategy, size] of [
    [random, 8],
    [seeded, 32],
    [doubleElimination, 32],
    [roundRobin, 32],
  ] as const) {
    const organiser = await show(page, new Evening(strategy, size, 1, names).bowl(withTies()));
    const file = await organiser.download();
    expect(file).not.toMatch(/<script|<link|<img|url\(|@import/);
    await paper.setContent(file);
    expect(await clippedNames(paper), strategy.title).toEqual([]);
    for (const font of ['monospace', 'serif', 'DejaVu Sans, Verdana']) {
      await paper.evaluate((family) => (document.body.style.fontFamily = family), font);
      expect(await clippedNames(paper), `${strategy.title} in ${font}`).toEqual([]);
    }
    const spill = await paper
      .locator('.layout')
      .evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(spill, strategy.title).toBeLessThanOrEqual(1);
    for (const format of ['A4', 'Letter']) {
      const pdf = await paper.pdf({ format, landscape: file.includes('size: landscape') });
      expect(
        pdf.toString('latin1').match(/\/Type \/Page\b/g),
        `${strategy.title} on ${format}`,
      ).toHaveLength(1);
    }
  }
});
