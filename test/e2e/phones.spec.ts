import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { phoneScript } from '../../bench/support/phone-script.js';
import { startHost } from '../../scripts/start-host.js';
import { letIn } from '../browsers/support/lane.ts';
import {
  expect,
  expectAccessible,
  loadNothingAhead,
  test,
  watchForFaults,
} from './support/fixtures.ts';
import { Kiosk } from './support/kiosk.ts';
import { writeFiles } from './support/plugins.ts';

const DOUBLES = `export default ({ tenPin }) => ({
  pins: [{ ...tenPin, id: 'doubles', title: 'Double pins', bonusBalls: { strike: 0, spare: 0 },
    scoreFrame: ({ points }) => 2 * points.reduce((sum, each) => sum + each, 0) }],
});`;

test('a phone follows its party on plain http, and keeps a picture', async ({ page, browser }) => {
  const plugins = mkdtempSync(join(tmpdir(), 'uwobowl-plugins-'));
  writeFiles(plugins, { 'doubles.js': DOUBLES });
  const host = await startHost({ args: ['--plugins', plugins] });
  const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
  try {
    const faults = await watchForFaults(context);
    await loadNothingAhead(page.context());
    const [lane, phone] = [new Kiosk(page), new Kiosk(await context.newPage())];
    await letIn(host, (address) => page.goto(address).then(() => lane.press(/^Lane 3\b/)));
    await page.waitForURL(/kiosk\.html/);
    await lane.start(['Ann'], 'Double pins', 'Four frames');
    await lane.press('Follow on your phone');
    await expect(page.getByAltText('QR code of your party’s link')).toBeVisible();
    await lane.press('Close');
    const link = await page.locator('uwo-phone-code').getAttribute('link');
    expect(link).toContain(`${host.namedOrigin}/live.html#party=`);

    await phone.page.goto(link);
    await lane.bowl('X');
    await expect(phone.total('Ann')).toHaveText('20');
    await lane.wear('Diner');
    await expect(phone.page.locator('uwo-scoreboard')).toHaveAttribute('skin', 'diner');

    await lane.bowl('X', 'X', 'X');
    await expect(page.locator('uwo-result uwo-phone-code')).toHaveAttribute('link', link);
    await lane.press('Bowl again');
    await expect(phone.page.getByRole('heading', { name: 'Lane 3 · Game 2' })).toBeVisible();
    await expect(page.locator('uwo-centre-state')).toHaveAttribute('state', 'saved');
    await host.kill();
    await expect(phone.page.getByText('Out of touch')).toBeVisible();
    await lane.bowl('X');
    await host.start();
    await expect(phone.page.locator('.ranking tbody tr')).toHaveText(/1\s*Ann\s*80 \+ 20\s*100/);
    await expect(phone.page.getByText('Out of touch')).toBeHidden();
    await expectAccessible(phone.page);

    const setHidden = (hidden: boolean) =>
      phone.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await setHidden(true);
    await lane.bowl('X');
    await setHidden(false);
    await expect(phone.total('Ann').first()).toHaveText('40');

    await phone.button('Keep as a picture').last().tap();
    const saving = phone.page.waitForEvent('download');
    await phone.button('Save').tap();
    const png = readFileSync(await (await saving).path());
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1200]);
    await phone.button('Close').tap();
    await phone.button('Print').tap();
    await expect(phone.page.frameLocator('iframe').locator('.sheet .figures')).toHaveText([
      '80',
      '40',
    ]);

    expect(await phoneScript(phone.page)).toBeLessThanOrEqual(40_000);
    const kept = () => indexedDB.databases().then((all) => all.length + localStorage.length);
    expect(await phone.page.evaluate(kept)).toBe(0);

    await lane.press('Quit', 'Yes, quit');
    await expect(phone.total('Ann')).toHaveCount(0);
    await phone.page.goto(link.replace(/party=.{4}/, 'party=AAAA'));
    await expect(phone.page.getByText('This link has ended, or is not one of ours.')).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await context.close();
    await host.stop();
    rmSync(plugins, { recursive: true });
  }
});
