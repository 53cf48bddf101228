import type { Browser, Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePortPair } from '../../../scripts/free-port.js';
import { Admin } from './admin.ts';
import {
  expect,
  loadNothingAhead,
  startLauncher,
  test as base,
  watchForFaults,
} from './fixtures.ts';
import { driveByScript } from './scripted.ts';
import { spaceTouches } from './spaced-touches.js';

/** A launcher that is no host yet, and that keeps to loopback once it is. */
async function startPc(browser: Browser, realTouch: boolean) {
  const [home, port] = [mkdtempSync(join(tmpdir(), 'uwobowl-pc-')), await freePortPair()];
  const host = { address: '127.0.0.1', port, name: 'centre.test' };
  writeFileSync(join(home, 'launcher.json'), JSON.stringify({ version: 1, host }));
  const launcher = await startLauncher({ home });
  const opened: { page: Page; faults: string[] }[] = [];
  return {
    launcher,
    /** The host's address for a tablet. A browser does not treat it as secure. */
    origin: `http://centre.test:${port}`,
    /** A browser with a profile of its own. */
    async newBrowser(baseURL: string) {
      const context = await browser.newContext({ baseURL, ignoreHTTPSErrors: true });
      if (!realTouch) driveByScript(context);
      await spaceTouches(context);
      await loadNothingAhead(context);
      const faults = await watchForFaults(context);
      const page = await context.newPage();
      opened.push({ page, faults });
      return new Admin(page);
    },
    async stop() {
      for (const { page } of opened) await page.context().close();
      await launcher.stop();
      rmSync(home, { recursive: true, force: true });
      expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
    },
  };
}

/** The end-to-end `test`, with the owner's PC as `pc`. */
export const test = base.extend<{ pc: Awaited<ReturnType<typeof startPc>> }>({
  pc: async ({ browser, realTouch }, use) => {
    const pc = await startPc(browser, realTouch);
    await use(pc);
    await pc.stop();
  },
});

/** The code that the desk shows, once it is none of those in `spent`, to which it is added. */
export async function nextCode(desk: Admin, spent: string[]) {
  const shown = async () =>
    (await desk.page.locator('uwo-invitation dd.figures').innerText()).replace(/\D/g, '');
  await expect.poll(async () => spent.includes(await shown())).toBe(false);
  spent.push(await shown());
  return spent.at(-1);
}
