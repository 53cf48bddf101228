import { Admin } from '../../test/e2e/support/admin.ts';
import { expect, test } from '@playwright/test';
import { startHost } from '../start-host.js';
import { spaceTouches } from '../../test/e2e/support/spaced-touches.js';
import { fillHouse } from '../../test/e2e/support/busy-night.ts';
import { photograph } from './camera.ts';

test.use({ viewport: { width: 1366, height: 768 } });

test('the front desk on a busy night', async ({ page, context }) => {
  const host = await startHost();
  try {
    await fillHouse(host, 12);
    await spaceTouches(context);
    await page.goto(`${host.launcherUrl}admin.html#desk`);
    const desk = new Admin(page);
    await desk.says('Last heard');
    for (const [name, size] of [
      ['Nguyen', '5'],
      ['Gill', '2'],
    ]) {
      await desk.press('Add a party');
      await desk.fill({ Name: name, Bowlers: size });
      await desk.press('Add');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    await photograph(page, 'front-desk');
  } finally {
    await host.stop();
  }
});
