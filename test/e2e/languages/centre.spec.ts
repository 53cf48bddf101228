import { startHost } from '../../../scripts/start-host.js';
import { Admin } from '../support/admin.ts';
import { expect, loadNothingAhead, test as base } from '../support/fixtures.ts';
import { lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    await host.stop();
  },
});
test.use({ ...walkOptions, backups: true });

/** Addresses, commands, and the names of files and folders. */
const names = [/\S+[/.]\S+/g, /https?/g, /UWOBowl (--)?centre( \w+)?/g, /Ann \w+|ANN1|Admin/g];

/** Calls the host as its other desk, or as another tablet. */
async function call({ origin, admin }, path: string, body = {}) {
  const headers = {
    'Content-Type': 'application/json',
    Authorization: `Basic ${btoa(`${admin.login}:${admin.password}`)}`,
  };
  const sent = { method: 'POST', headers, body: JSON.stringify(body) };
  return (await fetch(`${origin}/host/${path}`, sent)).json();
}

const newCode = async (host) => (await call(host, 'screens/look', { inviting: true })).code.digits;

/** A player who was edited on two machines, and another who was given the same id. */
function addDisputes(host) {
  const docs = [
    ['ann', '1-a', 'Poe'],
    ['ann', '1-b', 'Ray'],
    ['twin', '1-a', 'Lee'],
  ].map(([key, _rev, lastName]) => ({
    _id: `players/${key}`,
    _rev,
    by: 'desk-front',
    record: { format: 1, version: _rev, data: { id: 'ANN1', firstName: 'Ann', lastName } },
  }));
  return host.ask('POST', 'uwobowl-league/_bulk_docs', { docs, new_edits: false });
}

test('a host’s desk, its backups and a tablet that joins', async ({ page, context, host }) => {
  const screen = new Admin(page);
  const look = (name: string) => lookAt(page, `centre-${name}`, { names });
  await loadNothingAhead(context);

  await test.step('a machine on its own', async () => {
    await page.goto(`admin.html?lang=${WALK}#centre`);
    await page.getByText(t('Join a centre by a login')).click();
    await screen.says('UWOBowl --centre');
    await look('alone');
    await page.evaluate(() => (location.hash = 'backup'));
    // The worker's refusal.
    await screen.pick(t('Choose a backup'), '{"app":"other"}');
    await screen.says(t('This file is not a UWOBowl backup.'));
    await look('backup-refused');
  });

  await test.step('the desk', async () => {
    await addDisputes(host);
    const token = 'another-tablet-of-the-centre';
    await call(host, 'join/code', { token, code: await newCode(host) });
    await call(host, 'join/ask', { token, wish: { role: 'display' } });
    await page.goto(`${host.launcherUrl}admin.html?lang=${WALK}#centre`);
    await screen.press(t('Add a screen'));
    await page.getByText(t('Set up a tablet, and see the fingerprint')).click();
    await screen.says(t('… players have the id …', 2, 'ANN1'));
    await screen.says(tStart('Asks to be …'));
    await screen.says(t('Code'));
    await look('desk');

    await page.evaluate(() => (location.hash = 'backup'));
    await screen.press(t('Back up now'), t('Show the backups (…)', 1), t('Change the folder'));
    await expect(screen.button(t('Home folder'))).toBeVisible();
    await look('folders');
    await screen.press(t('Cancel'), t('Restore the backup of …'));
    await screen.says(t('Afterwards'));
    await look('restore');
    await screen.press(t('Cancel'));
    // The refusal of the host's thread.
    await screen.pick(t('Choose a backup'), '{"app":"other"}');
    await screen.says(t('Nothing was restored.'));
    await look('backups');
  });

  await test.step('a tablet', async () => {
    await page.goto(`${host.namedOrigin}/trust.html?lang=${WALK}`);
    for (const device of ['Android', 'iPad or iPhone', 'Computer']) {
      await screen.choose(t(device));
      await look(`trust-${device.split(' ')[0]}`);
    }

    await page.goto(`${host.namedOrigin}/join.html?lang=${WALK}`);
    const code = await newCode(host);
    await screen.says(t('Enter the code'));
    await page.keyboard.type(code.replace(/\d/, (digit) => (Number(digit) + 1) % 10));
    await screen.says(t('That is not the code. Check it at the desk.'));
    await look('code');
    await page.keyboard.type(code);
    await screen.says(t('Which screen is this?'));
    await look('choice');
    await screen.press(t('Lane …', 3));
    await screen.says(t('Choose again'));
    await look('waiting');

    const { requests } = await call(host, 'screens/look');
    await call(host, 'screens/admit', requests.at(-1));
    await page.waitForURL(/kiosk/);

    await screen.press(t('Saved at the centre'));
    await look('saved');
    await screen.press(t('OK'));
    await call(host, 'screens/revoke', { login: 'lane-3' });
    await expect(screen.button(t('Revoked'))).toBeVisible();
    await look('revoked');
  });
});
