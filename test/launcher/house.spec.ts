import { expect, test } from '@playwright/test';
import { startLauncher } from '../../scripts/start-launcher.js';
import { LOGO } from '../league/house/logos.ts';

test('takes a house only from its own pages, and serves no icon but a PNG', async () => {
  const { url, stop } = await startLauncher();
  try {
    const tell = async (body: string, Origin = new URL(url).origin) =>
      (await fetch(`${url}launcher/house`, { method: 'POST', headers: { Origin }, body })).status;
    const iconStatus = async () => (await fetch(`${url}house-icon.png`)).status;

    expect(await tell(JSON.stringify({ logo: LOGO }), 'http://centre.test')).toBe(403);
    expect(await tell('{')).toBe(400);
    expect(await iconStatus()).toBe(404);
    expect(await tell(JSON.stringify({ logo: LOGO }))).toBe(204);
    expect(await iconStatus()).toBe(200);
    expect(await tell(JSON.stringify({ logo: { ...LOGO, icon: '<svg/>' } }))).toBe(204);
    expect(await iconStatus()).toBe(404);
  } finally {
    await stop();
  }
});
