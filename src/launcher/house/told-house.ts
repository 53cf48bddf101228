import { readFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { checkedHouse, type House } from '../../league/house/house.ts';
import { STORED_LOGO } from '../../league/house/logo.ts';
import { writePrivately } from '../data-folder.ts';
import { unlessFromOwnPage } from '../own-pages.ts';
import { send, type Answer, type Route } from '../server.ts';
import { installedApp } from './installed-app.ts';

const PATH = 'launcher/house';

/** A logo's two pictures, and room for the rest. */
const LONGEST_BODY = 2 * STORED_LOGO.characters + 1000;

/** The launcher cannot read a browser's league, so its pages post their house to `launcher/house`. */
export function toldHouseRoutes(home: string, port: number): Route[] {
  const file = join(home, 'house.json');
  const read = async (): Promise<House | undefined> =>
    checkedHouse(JSON.parse(await readFile(file, 'utf8')));

  async function keep(told: unknown): Promise<Answer> {
    const house = checkedHouse(told);
    if (!house) return { status: 400, body: 'That is no house.' };
    const [text, kept] = [JSON.stringify(house), await readFile(file, 'utf8').catch(() => '')];
    if (text !== kept) writePrivately(file, text);
    return { status: 204 };
  }

  const receive: RequestListener = (request, response) => {
    void json(request)
      .catch(() => undefined)
      .then(keep)
      .catch(({ message }: Error) => ({ status: 409, body: message }))
      .then((answer) => send(answer, request, response));
  };

  const route: Route = (call) => {
    if (call.path !== PATH) return undefined;
    if (call.method !== 'POST') return { status: 405, headers: { Allow: 'POST' } };
    if (Number(call.headers['content-length']) > LONGEST_BODY) {
      return { status: 413, headers: { Connection: 'close' }, body: 'The request is too long.' };
    }
    return unlessFromOwnPage(call, port) ?? receive;
  };
  return [Object.assign(route, { streams: [PATH] }), installedApp(read)];
}
