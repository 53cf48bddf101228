import { chromium, test } from '@playwright/test';
import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { startHost } from '../../scripts/start-host.js';
import { headlessBrowserPath, NO_PIXELS, quietFlags } from '../../scripts/test-browser.js';
import { KeyFiles } from '../../src/launcher/host/tls/key-files.ts';
import { signIn } from '../centre/support/screens.ts';
import { expect } from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { driveByScript } from './support/scripted.ts';
import { spaceTouches } from './support/spaced-touches.js';

test.describe.configure({ mode: 'default' });

let host;
let lane;
test.beforeAll(async () => {
  host = await startHost();
  lane = (await host.addLogins('--lane', '1'))['lane-1'];
});
test.afterAll(() => host.stop());

const get = (path: string) => fetch(`${host.origin}/host/tls${path}`);
const offer = async () => (await get('')).json();

/** A tablet that trusts the host. Installing the root itself would need NSS's tools. */
async function trustingBrowser() {
  const { signer } = new KeyFiles(join(host.folder, 'tls')).read().authority;
  const key = new X509Certificate(signer).publicKey.export({ type: 'spki', format: 'der' });
  const args = [
    ...quietFlags,
    NO_PIXELS,
    '--host-resolver-rules=MAP centre.test 127.0.0.1, MAP * ~NOTFOUND',
    `--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
  ];
  return chromium.launch({ executablePath: headlessBrowserPath(), args });
}

test('anyone may download the authority, and only the desk on the PC may replace it', async () => {
  const { fingerprint } = (await offer()).authority;
  for (const file of ['/uwobowl.crt', '/uwobowl.cer']) {
    const bytes = Buffer.from(await (await get(file)).arrayBuffer());
    expect(new X509Certificate(bytes).fingerprint256).toBe(fingerprint);
    expect(bytes.includes('PRIVATE')).toBe(false);
  }
  const replaceAs = async ({ login, password }) => {
    const headers = { Authorization: `Basic ${btoa(`${login}:${password}`)}` };
    return (await fetch(`${host.origin}/host/tls/authority`, { method: 'POST', headers })).status;
  };
  expect(await replaceAs({ ...host.admin, password: 'wrong' })).toBe(401);
  expect(await replaceAs(lane)).toBe(403);
  expect((await offer()).authority.fingerprint).toBe(fingerprint);
  expect(await replaceAs(host.admin)).toBe(200);
  expect((await offer()).authority.fingerprint).not.toBe(fingerprint);
});

test('a lane moves to https, and then reloads and bowls with the host killed', async () => {
  await offer();
  const browser = await trustingBrowser();
  try {
    const context = await browser.newContext({ serviceWorkers: 'allow' });
    driveByScript(context);
    await spaceTouches(context);
    const page = await context.newPage();
    const kiosk = new Kiosk(page);

    const loginsSent = [];
    page.on(
      'request',
      (request) => request.headers().authorization && loginsSent.push(request.url()),
    );
    await page.goto(`${host.namedOrigin}/admin.html#centre`);
    await page.getByLabel('Server').fill(`${host.namedOrigin}/db`);
    await signIn(page, host.admin);
    await expect(page.getByText('A desk signs in only over https').first()).toBeVisible();
    expect(loginsSent).toEqual([]);

    await signIn(page, lane);
    await expect(page.locator('uwo-centre-state')).toHaveAttribute('state', 'saved');
    await page.goto(`${host.namedOrigin}/kiosk.html`);
    await kiosk.press('Saved at the centre', 'Set up https');
    await page.getByRole('link', { name: 'Go to the https address' }).click();
    const secure = `https://centre.test:${host.port + 1}`;
    await page.waitForURL(`${secure}/kiosk.html`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    const kept = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((one) => one.keys()))).flat().map(({ url }) => url);
    });
    expect(kept).toContain(`${secure}/display.webmanifest`);
    expect(kept.filter((url) => /^\/(db|host)\b/.test(new URL(url).pathname))).toEqual([]);

    await host.kill();
    await page.reload();
    await kiosk.start(['Ann Lee']);
    await kiosk.bowl('X');
    await kiosk.saved();
    await page.reload();
    await expect(kiosk.marks('Ann Lee')).toHaveText(['X']);
  } finally {
    await browser.close();
  }
});

test('plain http goes on while another program holds the port for https', async () => {
  await host.kill();
  const other = createServer().listen(host.port + 1, '127.0.0.1');
  await once(other, 'listening');
  try {
    await host.start();
    expect(await offer()).toMatchObject({
      hosts: [],
      problem: expect.stringContaining('holds port'),
    });
    expect((await host.ask('GET', '_session')).status).toBe(200);
    expect(
      (await (await fetch(`${host.launcherUrl}launcher/host`)).json()).problem,
    ).toBeUndefined();
  } finally {
    other.close();
  }
});
