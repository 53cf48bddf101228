import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { PinReset } from '../../src/launcher/pin-reset.ts';
import { test } from './support/install.ts';

const tokenIn = (text) => /admin\.html#reset-pin=(\w+)/.exec(text)[1];
const post = async ({ url }, path, body, headers = {}) =>
  (await fetch(url + path, { method: 'POST', body, headers })).status;

test('with no display it prints the address and serves, and a second call joins', async ({
  install,
}) => {
  const first = await install.start();
  expect(first.output()).toContain(`UWOBowl is at ${install.url}kiosk.html\nThere is no display`);
  const second = await install.finish(['-admin']);
  expect(second.code).toBe(0);
  expect(second.output).toContain(`already running at ${install.url}admin.html`);
  expect(await first.stop()).toBe(0);
});

test('of calls made at once, one serves and the others join', async ({ install }) => {
  const calls = [1, 2, 3].map(() => install.call(['--port', String(install.port)]));
  const said = await Promise.all(calls.map((call) => call.printed(/is (at|already)/)));
  expect(said.map((match) => match[1]).sort()).toEqual(['already', 'already', 'at']);
});

test('a port held by another program is an error, and is not remembered', async ({ install }) => {
  const other = createServer((_, response) => response.end('other'));
  await once(other.listen(install.port, '127.0.0.1'), 'listening');
  const { code, output } = await install.finish(['--port', String(install.port)]);
  other.close();
  expect(code).toBe(1);
  expect(output).toContain(`Port ${install.port} is held by another program.`);

  install.port = await freePort();
  expect((await install.start()).output()).not.toContain('Warning');
});

test('another port is warned of, and kept only with --remember', async ({ install }) => {
  const [usual, other] = [String(install.port), String(await freePort())];
  const serveOnce = async (...args) => {
    const call = install.call(args);
    await call.printed(/Ctrl\+C/);
    await call.stop();
    return call.output();
  };
  expect(await serveOnce('--port', usual)).not.toContain('Warning');
  expect(await serveOnce('--port', other)).toContain(
    `stored under port ${usual}, and will not show on port ${other}`,
  );
  expect(await serveOnce()).toContain(`:${usual}/`);
  expect(await serveOnce('--port', other, '--remember')).toContain('Warning');
  expect(await serveOnce()).toMatch(new RegExp(`^UWOBowl is at .*:${other}/`));
});

test('a damaged memory is reported and left as it is', async ({ install }) => {
  const file = install.write('home/launcher.json', '{"version":1,"port":304');
  const { code, output } = await install.finish(['--port', String(install.port)]);
  expect(code).toBe(1);
  expect(output).toContain(`cannot read ${file}`);
  expect(readFileSync(file, 'utf8')).toBe('{"version":1,"port":304');
});

test('a data folder that cannot be written is named', async ({ install }) => {
  const file = install.write('a file', '');
  const call = await install.finish(['--port', String(install.port)], { UWOBOWL_HOME: file });
  expect(call.code).toBe(1);
  expect(call.output).toContain(`cannot write to ${file}`);
});

test('the latest PIN reset token works once', async ({ install }) => {
  const redeem = (token) => post(install, 'launcher/reset-pin', token);
  const older = tokenIn((await install.start(['--reset-pin'])).output());
  const latest = tokenIn((await install.finish(['--reset-pin'])).output);
  expect([await redeem(''), await redeem(older)]).toEqual([403, 403]);
  expect([await redeem(latest), await redeem(latest), await redeem('')]).toEqual([204, 403, 403]);
});

test('a PIN reset token lasts ten minutes', () => {
  const redeemAfter = (minutes) => {
    let now = 0;
    const reset = new PinReset(() => now);
    const body = tokenIn(reset.newPage());
    now = minutes * 60_000;
    return reset.route({ method: 'POST', path: 'launcher/reset-pin', body }).status;
  };
  expect([redeemAfter(10), redeemAfter(10.1)]).toEqual([204, 403]);
});

test('only a caller who can read the data folder gets a token', async ({ install }) => {
  await install.start();
  const wish = JSON.stringify({ page: 'reset-pin', open: false });
  expect(await post(install, 'launcher/join', wish)).toBe(403);
  expect(await post(install, 'launcher/join', wish, { Authorization: 'Bearer guess' })).toBe(403);

  const stranger = await install.finish(['--reset-pin', '--port', String(install.port)], {
    UWOBOWL_HOME: join(install.folder, 'elsewhere'),
  });
  expect(stranger.code).toBe(1);
  expect(stranger.output).toContain('another user or another data folder');
  if (process.platform !== 'win32') {
    expect(statSync(join(install.home, 'running', String(install.port))).mode & 0o077).toBe(0);
  }
});
