import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { withPixels } from '../../playwright.config.ts';
import { HOSTILE_STYLES, openBarePage } from './support/bare-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';

test.use({ launchOptions: withPixels });

const SCRIPT = '<script src="scoreboard.js"></script>';
const sheet = (attributes = '', lines = 'Ann: X 7/ (8)1') =>
  `<uwo-scoreboard ${attributes}>${lines}</uwo-scoreboard>`;
const totals = (page) => page.locator('.total b');
const set = (page, properties) =>
  page
    .locator('uwo-scoreboard')
    .evaluate((element, given) => void Object.assign(element, given), properties);

test('the file is at most 20 kB gzipped', () => {
  expect(gzipSync(readFileSync('dist/lib/scoreboard.js')).length).toBeLessThanOrEqual(20_000);
});

test('it scores plain HTML, loaded twice, and shows a bad line’s error in its place', async ({
  page,
}) => {
  const lines = '<p>Ann: X 7/ 9-</p><p>Bob: 78</p>&lt;i&gt;Cy: 81<br>X X';
  const scripts = `${SCRIPT}<script type="module" src="scoreboard.js?again"></script>`;
  await openBarePage(
    page,
    `<html lang="en"><title>Club</title>${scripts}<main><h1>Club</h1>${sheet('', lines)}</main>`,
  );
  await expect(page.getByRole('rowheader')).toHaveText(['Ann', 'Bob', '<i>Cy', 'Bowler 4']);
  await expect(totals(page)).toHaveText(['48', '9', '30']);
  await expect(page.getByRole('row', { name: 'Bob' })).toContainText(
    'Frame 1: “8” cannot follow “7”.',
  );
  await expectAccessible(page);

  await set(page, { textContent: 'Dee: X H55' });
  await page
    .locator('uwo-scoreboard')
    .evaluate((element) => element.setAttribute('game', 'five-pin'));
  await expect(totals(page)).toHaveText(['40']);
});

test('each sheet follows the nearest lang, errors included, and a change of it', async ({
  page,
}) => {
  const lines = '<p>Ann: X</p><p>78</p>';
  const inShadow = `<div><template shadowrootmode="open">${sheet('', lines)}</template></div>`;
  const sheets = [
    sheet('', lines),
    sheet('lang="en-GB"', lines),
    sheet('lang="de"', lines),
    inShadow,
  ];
  await openBarePage(page, `${SCRIPT}<main lang="fr-FR">${sheets.join('')}</main>`);
  const [french, english] = [
    'Carreau 1 : « 8 » ne peut pas suivre « 7 ». Un nom se termine par un deux-points.',
    'Frame 1: “8” cannot follow “7”. A name ends with a colon.',
  ];
  await expect(page.locator('td.problem')).toHaveText([french, english, english, french]);
  await expect(page.getByRole('rowheader').nth(1)).toHaveText('Quilleur 2');
  await expect(page.getByRole('img').first()).toHaveAccessibleName('abat');

  await page.locator('main').evaluate((main) => (main.lang = 'en'));
  await page.locator('[lang=de]').evaluate((element) => (element.lang = 'fr'));
  await expect(page.locator('td.problem')).toHaveText([english, english, french, english]);
  await expect(page.locator('thead .name')).toHaveText(['Bowler', 'Bowler', 'Quilleur', 'Bowler']);
  await expect(page.getByRole('img').first()).toHaveAccessibleName('strike');
});

test('it takes properties, even before it is defined, and explains bad ones', async ({ page }) => {
  const early = `<script>document.querySelector('uwo-scoreboard').lines = [{ name: 'Eve', balls: [10, 3, 4] }]</script>`;
  await openBarePage(page, sheet() + early + SCRIPT);
  await expect(totals(page)).toHaveText(['24']);

  const pins = [1, 2, 3].map((x) => ({ id: String(x), value: 1, x, y: 0 }));
  const game = { id: 'three', title: 'Three', pins, ballsPerFrame: 2, foul: { kind: 'void' } };
  await set(page, { game, frames: 1, lines: [{ name: 'Eve', balls: [3, 3, 3] }] });
  await expect(totals(page)).toHaveText(['9']);

  for (const [properties, message] of [
    [{ game: 'boules' }, 'There is no game “boules”. Use ten-pin or five-pin.'],
    [{ game: 'ten-pin', frames: 1e9 }, 'from 1 to 100'],
    [{ frames: 10, lines: [null] }, 'a list of { name, balls }'],
  ]) {
    await set(page, properties);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('a hostile page changes no style in it, and it changes nothing of the page', async ({
  page,
}) => {
  const body = SCRIPT + sheet() + sheet('skin="diner"');
  await openBarePage(page, `<style>body { margin: 0 }</style>${body}`);
  const looks = () =>
    page.locator('.sheet, .sheet *').evaluateAll((all) =>
      all
        .flatMap((element) => [getComputedStyle(element), getComputedStyle(element, '::before')])
        .map((style) => [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`))
        // One text for each element, as Playwright is slow to carry many thousands of them.
        .map((lines) => lines.join('\n')),
    );
  const calm = await looks();
  expect(calm.length).toBeGreaterThan(100);
  await openBarePage(page, `<style>${HOSTILE_STYLES}</style>${body}`);
  await expect(totals(page)).toHaveText(['47', '47']);
  expect(await looks()).toEqual(calm);
  expect(
    await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length),
  ).toBe(1);
});

test('it fits its container from 320 px to 4K, with every total in view', async ({ page }) => {
  const line = `Wilhelmina Featherstonehaugh: ${'X'.repeat(12)}`;
  await openBarePage(
    page,
    `${SCRIPT}<body style="margin: 0; display: flex">${sheet('game="five-pin"', line)}`,
  );
  for (const width of [320, 1024, 3840]) {
    await page.setViewportSize({ width, height: 800 });
    expect((await page.locator('.sheet').boundingBox()).width).toBe(width);
    await expect(totals(page)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.running b').last()).toBeInViewport({ ratio: 1 });
  }
  expect((await totals(page).boundingBox()).height).toBeGreaterThan(80);
});

test('where it scrolls, the names never cut a frame’s total short', async ({ page }) => {
  await openBarePage(page, SCRIPT + sheet('', `Ann: ${'X'.repeat(12)}`));
  const partlyHidden = () =>
    page.locator('.running b').evaluateAll((figures) =>
      figures.flatMap((figure) => {
        const { left, right, top } = figure.getBoundingClientRect();
        const shows = (x) => figure.getRootNode().elementFromPoint(x, top + 5) === figure;
        return shows(right - 1) && !shows(left + 1) ? figure.textContent : [];
      }),
    );
  await page.setViewportSize({ width: 360, height: 300 });
  for (const scrolled of [200, 110, 100, 90, 80, 15, 0]) {
    await page.locator('.sheet').evaluate((sheet, left) => sheet.scrollTo({ left }), scrolled);
    await expect.poll(partlyHidden).toEqual([]);
  }
  await expect(page.locator('.sheet')).toHaveCSS('--cover', '0px');
});

test('every property and part in the manifest works and is documented, and the fonts load', async ({
  page,
}) => {
  const [{ cssProperties, cssParts, attributes, members }] = JSON.parse(
    readFileSync('dist/lib/custom-elements.json', 'utf8'),
  ).modules[0].declarations;
  expect(members.map(({ name }) => name)).toEqual(['game', 'frames', 'skin', 'lines']);
  const docs = readFileSync('docs/develop/scoreboard.md', 'utf8');
  for (const { name } of [...cssProperties, ...cssParts, ...attributes])
    expect(docs).toContain(`\`${name}\``);

  await openBarePage(
    page,
    `<link rel="stylesheet" href="fonts/fonts.css">${SCRIPT}${sheet('skin="diner"')}`,
  );
  await page.waitForFunction(() =>
    [...document.fonts].some((font) => font.family.includes('Jost') && font.status === 'loaded'),
  );
  for (const { name } of cssParts)
    await expect(page.locator(`[part="${name}"]`).first()).toBeVisible();
  for (const { name } of cssProperties) {
    const before = await page.screenshot();
    const value = /size|row/.test(name) ? '20px' : /font/.test(name) ? 'monospace' : 'orange';
    await page.evaluate(
      ([name, value]) => document.body.style.setProperty(name, value),
      [name, value],
    );
    expect((await page.screenshot()).equals(before), name).toBe(false);
  }
});
