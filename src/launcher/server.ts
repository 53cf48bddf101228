import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type Server,
  type ServerResponse,
} from 'node:http';
import { inEnglish, phrase, type Wording } from '../language/phrase.ts';
import { wordingHeaders } from '../league/centre/wording-header.ts';
import { addressOf, host } from './address.ts';
import { Problem } from './problem.ts';
import { securityHeaders } from './security.ts';

/** A request that has passed the server's checks. `path` is decoded, with no leading slash. */
export interface Call {
  readonly method: string;
  readonly path: string;
  readonly headers: IncomingMessage['headers'];
  readonly body: string;
}

/** What the server sends back, or a handler that sends it. */
export type Answer =
  { status: number; headers?: Readonly<Record<string, string>>; body?: string } | RequestListener;

/** Answers a call, or leaves it to the next route. */
export interface Route {
  (call: Call): Answer | undefined | Promise<Answer | undefined>;
  /** The paths whose body may be long. It is left unread, for the route's handler to limit and read. */
  readonly streams?: readonly string[];
}

/** Nothing longer than a token or a folder's path is ever posted. */
const longestBody = 1024;

/**
 * Listens on loopback only. Rejects with the system's error if the port cannot be had. While this
 * PC is a centre's host, `/db/` and `/host/` go to that, so its own pages need no other address.
 */
export async function listen(
  port: number,
  routes: readonly Route[],
  centre: () => string | undefined = () => undefined,
  centreHost: () => RequestListener | undefined = () => undefined,
): Promise<Server> {
  const server = createServer((request, response) => {
    const toHost = /^\/(db|host)\//.test(request.url ?? '') && centreHost();
    if (toHost) return toHost(request, response);
    void answer(request, port, routes)
      .catch((error: unknown): Answer => {
        if (error instanceof Problem) return refusedWith(409, error.wording);
        console.error(`UWOBowl could not answer a request: ${String(error)}`);
        return refusedWith(500, phrase('UWOBowl could not answer.'));
      })
      .then((found) => {
        response.setHeaders(new Headers(securityHeaders(centre())));
        send(found, request, response);
      });
  });
  await once(server.listen(port, host), 'listening');
  return server;
}

/** An answer that says no in English, with the phrase beside it for a page. */
export function refusedWith(
  status: number,
  why: Wording,
  headers?: Record<string, string>,
): Answer {
  return { status, headers: { ...headers, ...wordingHeaders(why) }, body: inEnglish(why) };
}

/** Sends what a route has found. */
export function send(found: Answer, request: IncomingMessage, response: ServerResponse): void {
  if (typeof found === 'function') return found(request, response);
  response.writeHead(found.status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    ...found.headers,
  });
  response.end(found.body);
}

async function answer(
  request: IncomingMessage,
  port: number,
  routes: readonly Route[],
): Promise<Answer> {
  const { method = 'GET', url = '/', headers } = request;
  // To a browser `localhost` is another site, where the league would seem to be gone.
  if (headers.host === `localhost:${port}`) {
    return { status: 307, headers: { Location: addressOf(port, url.slice(1)) } };
  }
  // Any other name may be DNS rebinding: a web site that points its name at this machine.
  if (headers.host !== `${host}:${port}`) {
    return { status: 403, body: `UWOBowl answers only at ${addressOf(port)}` };
  }
  if (headers['transfer-encoding']) return { status: 411, body: 'The request has no length.' };
  const path = pathOf(url);
  if (path === undefined) return { status: 400, body: 'The address is not well formed.' };
  const isStreamed = routes.some(({ streams }) => streams?.includes(path));
  if (!isStreamed && Number(headers['content-length']) > longestBody) {
    return refusedWith(413, phrase('The request is too long.'));
  }

  const body = isStreamed ? '' : Buffer.concat((await request.toArray()) as Buffer[]).toString();
  for (const route of routes) {
    const found = await route({ method, path, headers, body });
    if (found) return found;
  }
  return { status: 404, body: `There is no such page. The kiosk is at ${addressOf(port)}` };
}

/** The decoded path of a request, with no leading slash, unless it is malformed. */
export function pathOf(url: string): string | undefined {
  try {
    return decodeURIComponent(url.replace(/\?.*/, '').slice(1));
  } catch {
    return undefined;
  }
}
