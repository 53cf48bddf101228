import { gzipSync } from 'node:zlib';

/** Opens the kiosk, and adds up the gzipped bytes of every script that it asks for until idle. */
export async function firstScreenScript(page) {
  const bodies = [];
  const note = (response) => {
    if (response.request().resourceType() === 'script') bodies.push(response.body());
  };
  page.on('response', note);
  await page.goto('kiosk.html', { waitUntil: 'networkidle' });
  await page.getByRole('button', { name: /^Bowl a game/ }).waitFor();
  page.off('response', note);
  return (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
}
