import type { Page } from '@playwright/test';
import { startHost } from '../../../scripts/start-host.js';
import { letIn } from '../../browsers/support/lane.ts';
import { badgeIn, LOGO, LONG_NAME } from '../../league/house/logos.ts';
import { Admin } from '../support/admin.ts';
import { expect, loadNothingAhead, test } from '../support/fixtures.ts';
import { Kiosk } from '../support/kiosk.ts';
import { lookAt, PHONE, readsAs, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

const names = [LONG_NAME, 'Zaz', 'logo.svg', 'English', 'Français'];
const inFrench = (english: string) => readsAs('fr-CA', english);
const isIn = (page: Page, tag: string) => expect(page.locator('html')).toHaveAttribute('lang', tag);
const sign = (page: Page) => page.locator('uwo-house-sign h1').first();
const manifestAt = async (origin: string, file = 'manifest') =>
  (await fetch(new URL(`${file}.webmanifest`, origin))).json();

/** Fails unless all of the sign is within its box. */
async function expectSignToFit(page: Page) {
  const [box, drawn] = await Promise.all(
    ['uwo-house-sign', 'uwo-house-sign .sign'].map((part) => page.locator(part).boundingBox()),
  );
  expect(Math.max(drawn.width / box.width, drawn.height / box.height)).toBeLessThan(1);
}

test('the first screen, its dialogs and the owner’s form, under a short and a long name', async ({
  page,
  context,
}) => {
  const [kiosk, desk] = [new Kiosk(page), new Admin(await context.newPage())];
  await desk.page.goto(`admin.html?lang=${WALK}#house`);
  await page.goto(`./?lang=${WALK}`);
  const rename = async (name: string) => {
    await desk.page.getByRole('textbox').fill(name);
    await desk.press(t('Save the name'));
  };
  const pick = (content: string) =>
    desk.page.locator('input[type=file]').setInputFiles({
      name: 'logo.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(content),
    });

  await kiosk.button(tStart('Bowl a game')).waitFor();
  await lookAt(page, 'house-first', { names });
  await kiosk.press(t('Look'));
  await page.getByRole('radio').first().waitFor();
  await lookAt(page, 'house-look', { names });
  await kiosk.press(t('Close'), t('Quit'));
  await kiosk.button(t('No, stay')).waitFor();
  await lookAt(page, 'house-quit', { names });
  await kiosk.press(t('No, stay'));

  await rename('Zaz');
  await expect(sign(page)).toHaveText('Zaz');
  await lookAt(page, 'house-short', { names });
  await expectSignToFit(page);

  await rename(`${LONG_NAME}s`);
  await pick('no picture');
  await desk.says(
    tStart('… is not a picture that can be read. Choose a PNG, JPEG, WebP or SVG file.'),
  );
  await lookAt(desk.page, 'house-form-errors', { names });

  await rename(LONG_NAME);
  await pick(badgeIn('#b00'));
  await expect(page.locator('uwo-house-sign img')).toBeVisible();
  await expect(page).toHaveTitle(LONG_NAME);
  await lookAt(desk.page, 'house-form', { names });
  await lookAt(page, 'house-long', { names });
  await expectSignToFit(page);

  // The pseudo-locale is a third language, so there its button asks which.
  if (WALK === 'fr-CA') return;
  await kiosk.press(/English\s+Français/);
  await kiosk.button('English').waitFor();
  await lookAt(page, 'house-chooser', { names });
  await kiosk.press('English');
  await isIn(page, 'en');
});

test('an English house fetches no language, and a touch that could not fetch one can be repeated', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const kiosk = await new Kiosk(page).open();
  await kiosk.start(['Ann']);
  await kiosk.press('Quit', 'Yes, quit');
  await kiosk.button('Français').waitFor();
  expect(fetched.filter((url) => /assets\/(language|translator)-/.test(url))).toEqual([]);

  await page.route('**/language-*', (route) => route.abort());
  await kiosk.press('Français');
  await expect(page.getByText('The language could not be loaded.')).toBeVisible();
  await page.unrouteAll();
  await kiosk.press('Français');
  await kiosk.button('English').waitFor();
  await isIn(page, 'fr-CA');
});

test('a French owner’s house reaches its kiosk and its app, and a party’s English ends with its visit', async ({
  page,
  context,
  launcher,
}) => {
  await page.clock.install();
  const kiosk = await new Kiosk(page).open();
  const desk = await new Admin(await context.newPage()).open();
  await desk.follow('Français');
  await desk.choose('Français');
  await isIn(desk.page, 'fr-CA');
  await isIn(page, 'fr-CA');
  await desk.page.getByRole('textbox').fill('Zaz');
  await desk.press(inFrench('Save the name'));
  await expect(desk.page).toHaveTitle(/Zaz/);
  await expect.poll(() => manifestAt(launcher.url)).toMatchObject({ name: 'Zaz', lang: 'fr-CA' });

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.querySelector('uwo-kiosk'))
        window.opened ??= [document.documentElement.lang, document.title];
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await expect(sign(page)).toHaveText('Zaz');
  expect(await page.evaluate(() => window.opened)).toEqual(['fr-CA', 'Zaz']);

  await kiosk.press('English');
  await kiosk.start(['Ann'], 'Four frames');
  await kiosk.bowl('-');
  await kiosk.saved();
  await page.reload();
  await kiosk.bowl(...'-------');
  await kiosk.press('Bowl again');
  await kiosk.bowl(...'--------');
  await isIn(desk.page, 'fr-CA');
  await kiosk.press('Done');
  await isIn(page, 'fr-CA');

  await kiosk.press('English');
  await isIn(page, 'en');
  await page.clock.fastForward('02:01');
  await isIn(page, 'fr-CA');
  expect(page.url()).toMatch(/kiosk\.html$/);

  await desk.page.getByRole('radio', { name: inFrench('Not offered') }).check();
  await expect(kiosk.button('English')).toBeHidden();

  await desk.page.goto('admin.html?lang=en#backup');
  await desk.press(/^Wipe/);
  await desk.press('Wipe');
  await isIn(page, 'en');
  await expect(page).toHaveTitle('UWOBowl');
  await expect.poll(() => manifestAt(launcher.url)).toMatchObject({ name: 'UWOBowl' });
});

test('a host gives its house to a tablet that joins, to a phone and to the installed app', async ({
  page,
  context,
}) => {
  const host = await startHost();
  try {
    await loadNothingAhead(context);
    let _rev: string;
    const setHouse = async (data: object) => {
      const doc = { _rev, by: host.admin.login, record: { format: 1, version: `v${_rev}`, data } };
      _rev = (await host.ask('PUT', 'uwobowl-league/house%2Fhouse', doc)).body.rev;
    };
    await setHouse({ name: 'Zaz', language: 'fr-CA', logo: LOGO });
    const manifest = await manifestAt(host.origin, 'display');
    expect(manifest).toMatchObject({ lang: 'fr-CA', start_url: 'scoreboard.html' });
    expect(manifest.name).toMatch(readsAs('fr-CA', '… display', ['Zaz']));
    const icon = await fetch(`${host.origin}/${manifest.icons[0].src}`);
    expect(icon.headers.get('Content-Type')).toBe('image/png');
    expect(LOGO.icon).toContain(Buffer.from(await icon.arrayBuffer()).toString('base64'));

    await page.goto(`${host.namedOrigin}/trust.html`);
    await expect(page).toHaveTitle(/Zaz/);
    await isIn(page, 'fr-CA');
    await page.goto(`${host.namedOrigin}/kiosk.html?lang=en`);
    await page.waitForURL(/join\.html\?lang=en$/);
    await letIn(host, async (address) => {
      // From the same page, only the hash would change, and the page would then reload.
      await page.goto('about:blank');
      await page.goto(address.replace('#', '?lang=en#'));
      await new Kiosk(page).press(/^Lane 3\b/);
    });
    await page.waitForURL(/kiosk\.html\?lang=en$/);
    await expect(sign(page)).toHaveText('Zaz');

    const phone = await context.newPage();
    await phone.goto(`${host.namedOrigin}/live.html`);
    await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Zaz');
    await isIn(phone, 'fr-CA');
    await lookAt(phone, 'house-phone', { names, sizes: [PHONE], tag: 'fr-CA' });

    await setHouse({ name: LONG_NAME, logo: { ...LOGO, picture: 'https://example.com/a.png' } });
    await expect(page).toHaveTitle(LONG_NAME);
    await expect(async () => {
      await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
      expect(await phone.title()).toBe(LONG_NAME);
    }).toPass();
    await isIn(phone, 'en');
    for (const one of [page, phone]) await expect(one.locator('img')).toHaveCount(0);
  } finally {
    await host.stop();
  }
});
