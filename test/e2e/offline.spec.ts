import { expect, startLauncher, test as base } from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { staticHost } from './support/static-host.ts';

const test = base.extend({
  serviceWorkers: 'allow',
  reducedMotion: 'reduce',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = await staticHost('dist/pages', { cleanUrls: true });
    await use(host);
    host.stop();
  },
});

/** The whole app is copied one file at a time, which takes a busy machine far longer than a touch. */
const whenKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {});

/** Makes the host serve another version, whose kiosk has another title. */
function publish(host, { without = '' } = {}) {
  host.edit = (path, body) => {
    if (path === 'service-worker.js')
      return String(body).replace(/(version"?:\s*["`])/g, '$1next-');
    if (path === 'kiosk.html') return String(body).replace('<title>', '<title>Next ');
    return path === without ? undefined : body;
  };
}

/** Has the browser look for a new version, and gives the state in which installing it ends. */
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing')
      await new Promise((done) => (worker.onstatechange = done));
    return worker?.state ?? 'redundant';
  });

test('after one visit the kiosk reloads and plays with the launcher stopped', async ({ page }) => {
  const launcher = await startLauncher();
  const appName = () =>
    page.evaluate(async () => (await (await fetch('manifest.webmanifest')).json()).name);
  try {
    await page.goto(launcher.url);
    await whenKept(page);
    // The kept page follows a change of policy, and remembers it.
    await launcher.run('--centre', launcher.url.replace(/:\d+/, ':5984'));
    await page.reload();
    // So does the manifest follow the house's name.
    await page.evaluate(() => fetch('launcher/house', { method: 'POST', body: '{"name":"Zaz"}' }));
    expect(await appName()).toBe('Zaz');
  } finally {
    await launcher.stop();
  }
  expect((await page.reload()).headers()['content-security-policy']).toContain('127.0.0.1:5984');
  expect(await appName()).toBe('Zaz');
  const kiosk = new Kiosk(page);
  await kiosk.start(['Ann Lee']);
  await kiosk.bowl('X');
  await kiosk.saved();
  await page.reload();
  await expect(kiosk.marks('Ann Lee')).toHaveText(['X']);

  for (const name of ['admin', 'scoreboard', 'statecharts']) {
    await page.goto(`${launcher.url}${name}.html?from=bookmark`);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
});

test('it is installable from a static host under a sub-path, and starts without it', async ({
  page,
  context,
  host,
}) => {
  const failed = [];
  context.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await page.goto(host.url);
  await expect(new Kiosk(page).button(/^Bowl a game/)).toBeVisible();
  await whenKept(page);
  expect(failed).toEqual([]);
  const devtools = await context.newCDPSession(page);
  const { manifest, errors } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    name: 'UWOBowl',
    startUrl: `${host.url}kiosk.html`,
    scope: host.url,
  });

  host.stop();
  for (const address of [host.url, `${host.url}kiosk`]) {
    await page.goto(address);
    await expect(new Kiosk(page).button(/^Bowl a game/)).toBeVisible();
  }
});

test('French is downloaded only once it is asked for, and is then kept, over an update too', async ({
  page,
  host,
}) => {
  const served = [];
  host.edit = (path, body) => (served.push(path), body);
  await page.goto(`${host.url}kiosk.html`);
  await whenKept(page);
  expect(served.filter((path) => path.includes('assets/language-'))).toEqual([]);

  const inFrench = page.getByRole('button', { name: /^Jouer une partie/ });
  await page.goto(`${host.url}kiosk.html?lang=fr`);
  await expect(inFrench).toBeVisible();
  publish(host);
  expect(await lookForUpdate(page)).toBe('installed');
  const keptLanguages = await page.evaluate(async () => {
    const next = (await caches.keys()).find((name) => name.includes('next-'));
    const urls = (await (await caches.open(next)).keys()).map(({ url }) => url);
    return urls.flatMap((url) => /assets\/language-(\w+-\w+)/.exec(url)?.[1] ?? []);
  });
  expect([...new Set(keptLanguages)]).toEqual(['fr-CA']);

  host.stop();
  await page.reload();
  await expect(inFrench).toBeVisible();
});

test('a new version takes over only when it is whole and no tab has a game', async ({
  page,
  context,
  host,
}) => {
  await page.goto(`${host.url}kiosk.html`);
  await whenKept(page);
  const kiosk = new Kiosk(page);
  await kiosk.start(['Ann Lee']);
  await kiosk.bowl('X');
  await kiosk.saved();

  publish(host, { without: 'admin.html' });
  expect(await lookForUpdate(page)).toBe('redundant');
  publish(host);
  expect(await lookForUpdate(page)).toBe('installed');

  // The overhead screen is always at rest, and asks again and again.
  const overhead = await context.newPage();
  await overhead.addInitScript(() => {
    navigator.serviceWorker.addEventListener(
      'message',
      () => (window.asked = (window.asked ?? 0) + 1),
    );
  });
  await overhead.goto(`${host.url}scoreboard.html`);
  await overhead.waitForFunction(() => window.asked >= 1);
  // Asking without a break finds the moment in a reload at which the kiosk is not among the tabs.
  const asking = await overhead.evaluate(async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    return setInterval(() => waiting.postMessage('take over'), 25);
  });
  await page.reload();
  await expect(kiosk.marks('Ann Lee')).toHaveText(['X']);
  const asked = await overhead.evaluate(() => window.asked);
  await overhead.waitForFunction((before) => window.asked >= before + 2, asked);
  await overhead.evaluate((timer) => clearInterval(timer), asking);
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(page).toHaveTitle('UWOBowl');

  await kiosk.press('Quit', 'Yes, quit');
  // Chromium changes over once the old worker is idle, which can take it half a minute.
  await expect(page).toHaveTitle('Next UWOBowl');
});
