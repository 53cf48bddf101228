import { Hono } from 'hono';
import { etag } from 'hono/etag';
import { checkedHouse, HOUSE_KEY, houses, type House } from '../../league/house/house.ts';
import { installedApp } from '../house/installed-app.ts';
import type { Route } from '../server.ts';
import { askBackend } from './ask-backend.ts';
import { Unavailable } from './backend.ts';
import type { Host, HostEnv } from './context.ts';
import { BackendRecords } from './poster/backend-records.ts';

/** In milliseconds. However many phones ask, the record is read no more often than this. */
const KEPT_FOR = 1000;

/** The house for anyone, as on its sign: `/host/house`, and the route of the installed app. */
export function houseRoutes({ backend }: Host): { api: Hono<HostEnv>; app: Route } {
  const records = new BackendRecords((path, query, body) => askBackend(backend, path, query, body));
  let kept: { at: number; house: Promise<House | undefined> } | undefined;

  function read(): Promise<House | undefined> {
    if (!kept || performance.now() - kept.at > KEPT_FOR) {
      const house = records.some(houses, [HOUSE_KEY]).then(([record]) => checkedHouse(record));
      kept = { at: performance.now(), house: house.catch(Unavailable.because) };
    }
    return kept.house;
  }

  const api = new Hono<HostEnv>().get('/', etag(), async (c) =>
    c.json((await read()) ?? null, 200, { 'Cache-Control': 'no-cache' }),
  );
  return { api, app: installedApp(read) };
}
