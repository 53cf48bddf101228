import { gzipSync } from 'node:zlib';

/** Opens the kiosk, and adds up the gzipped bytes of every script that it asks for until idle. */
export async function firstScreenScript(page) {
  const bodies = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  });
  await page.goto('kiosk.html', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: /^Bowl a game/ }).waitFor();
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
