// The host's guards under limits small enough to reach at once, around a stand-in for its parts.
import { expect, test as base } from '@playwright/test';
import { Hono } from 'hono';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { freePortPair } from '../../scripts/free-port.js';
import { Places, privateAddresses } from '../../src/launcher/host/places.ts';
import { Admission } from '../../src/launcher/host/serving/admission.ts';
import { Connections } from '../../src/launcher/host/serving/connections.ts';
import { listenerFor } from '../../src/launcher/host/serving/request-listener.ts';
import { LIMITS } from '../../src/launcher/host/serving/limits.ts';
import { Listeners } from '../../src/launcher/host/serving/listeners.ts';

const logins = { check: async (_login, password) => (password === 'right' ? 'lane' : undefined) };
const as = (login) => ({ Authorization: `Basic ${btoa(`${login}:right`)}` });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
  serve: async ({}, use) => {
    let listeners;
    await use(
      async (changes, makePlaces = (port) => new Places({ address: '127.0.0.1', port })) => {
        const limits = { ...LIMITS, period: 3_600_000, ...changes };
        const port = await freePortPair();
        const connections = new Connections(limits.connections);
        const { identify, limitRate, readBody } = new Admission(logins, connections, limits);
        const app = new Hono().use(identify, limitRate, readBody).all('*', (c) => c.text('ok'));
        listeners = new Listeners(makePlaces(port), listenerFor(app, limits), connections, limits);
        await listeners.open(port, createServer);
        const url = `http://127.0.0.1:${port}`;
        const status = async (path, init) => (await fetch(`${url}/${path}`, init)).status;
        return { port, url, status, listeners };
      },
    );
    await listeners.close();
  },
});

test('a flood uses up only its own allowance', async ({ serve }) => {
  const { status } = await serve({ requests: { files: 5, stranger: 5, lane: 5 } });
  const served = async (path, headers) => {
    const flood = await Promise.all(Array.from({ length: 12 }, () => status(path, { headers })));
    expect(new Set(flood)).toEqual(new Set([200, 429]));
    return flood.filter((one) => one === 200).length;
  };
  expect(await served('db/_up')).toBe(5);
  expect(await served('kiosk.html')).toBe(5);
  expect(await served('db/x', as('lane-1'))).toBe(5);
  expect(await status('db/x', { headers: as('lane-2') })).toBe(200);

  const body = JSON.stringify('a'.repeat(5 * LIMITS.bytesPerRequest));
  expect(await status('db/x', { method: 'POST', headers: as('lane-2'), body })).toBe(429);
});

test('a request that stalls, in its headers or its body, is ended', async ({ serve }) => {
  const { port } = await serve({ pause: 50 });
  const head = 'POST /host/x HTTP/1.1\r\nHost: 127.0.0.1\r\n';
  for (const start of [head, `${head}Content-Length: 9\r\n\r\n{`]) {
    const socket = connect(port, '127.0.0.1');
    socket.write(start);
    expect(String(await socket.toArray())).toContain('408');
  }
});

test('one login cannot have many large bodies on the way', async ({ serve }) => {
  const { url, status } = await serve({ body: { lane: 100 }, pause: LIMITS.arrival });
  for (let held = 0; held < 2; held++) {
    const headers = { ...as('lane-1'), 'Content-Length': 100 };
    request(`${url}/db/x`, { method: 'POST', headers })
      .on('error', () => undefined)
      .write('{');
  }
  const post = (login) => status('db/x', { method: 'POST', headers: as(login), body: '{}' });
  await expect.poll(() => post('lane-1')).toBe(429);
  expect(await post('lane-2')).toBe(200);
});

test('strangers’ connections never push out one that has signed in', async ({ serve }) => {
  const { port } = await serve({ connections: { address: 9, strangers: 2, login: 2 } });
  const open = () => connect(port, '127.0.0.1').on('error', () => undefined);
  const lane = open();
  const ask = async () => {
    const { Authorization } = as('lane-1');
    lane.write(`HEAD /db/x HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: ${Authorization}\r\n\r\n`);
    return String(await once(lane, 'data'));
  };
  await ask();
  await Promise.any(Array.from({ length: 3 }, () => once(open().resume(), 'close')));
  expect(await ask()).toContain('200 OK');
});

test('the listeners follow the PC’s addresses, and wait for a taken port', async ({ serve }) => {
  const places = { listenedOn: [], refresh: () => undefined };
  const { port, status, listeners } = await serve({}, (port) => Object.assign(places, { port }));
  const other = createServer().listen(port, '127.0.0.1');
  await once(other, 'listening');
  places.listenedOn = ['127.0.0.1'];
  await listeners.refresh();
  expect(String(listeners.problem)).toContain(`Port ${port} is held`);

  await once(other.close(), 'close');
  await listeners.refresh();
  expect([listeners.problem, await status('')]).toEqual([undefined, 200]);
  places.listenedOn = [];
  await listeners.refresh();
  await expect(status('')).rejects.toThrow();
});

test('a host’s places are the PC’s private addresses, as they change', () => {
  const adapter = (...all) => all.map((address) => ({ address, family: 'IPv4' }));
  const adapters = {
    docker0: adapter('172.17.0.1'),
    lo: adapter('127.0.0.1'),
    eth0: adapter('203.0.113.9'),
    wlan0: [...adapter('192.168.1.20'), { address: 'fd00::1', family: 'IPv6' }],
  };
  const places = new Places({}, () => privateAddresses(adapters));
  expect(places.listenedOn).toEqual(['127.0.0.1', '192.168.1.20', '172.17.0.1']);
  const seen = [];
  places.on('change', () => seen.push(places.origins[0]));
  adapters.wlan0 = adapter('10.0.0.7');
  places.refresh();
  places.refresh();
  expect(seen).toEqual(['http://10.0.0.7:30451']);
});
