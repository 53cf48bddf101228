import { phrase, str } from '../../../language/phrase.ts';
import { DATABASES, DESIGN } from '../../../league/centre/centre.ts';
import type { Writer } from '../../../league/centre/permission.ts';
import { basicLogin, Couch } from '../../centre/couch.ts';
import { Unavailable, type Backend, type DatabaseCall } from '../backend.ts';
import { refusal } from '../refusal.ts';
import { Compaction } from './compaction.ts';
import { refusedByHost, sentIn } from './conflicts.ts';
import { FrontLogins } from './front-logins.ts';
import type { FrontSettings } from './state.ts';

/** In milliseconds. A longpoll lasts a minute at most. */
const DEADLINE = 90_000;

/** The calls within a database that the host's own store answers. No other reaches CouchDB. */
const SERVED = new RegExp(
  `^(GET |(GET|POST) (_changes|_all_docs|_design/${DESIGN}/_view/\\w+)|GET _design/${DESIGN}|` +
    'POST (_revs_diff|_bulk_get|_bulk_docs|_compact)|(GET|PUT) (_local/.+|[^_].*))$',
  's',
);

/**
 * A CouchDB that the host stands in front of. Each call goes on under its caller's own login, so it
 * meets the same write check as that of a machine that talks to CouchDB directly.
 */
export class Front implements Backend {
  readonly logins: FrontLogins;
  readonly #couch: Couch;
  readonly #compaction: Compaction;
  /** The calls that are under way, with their logins. */
  readonly #calls = new Map<AbortController, string>();

  constructor(private readonly settings: FrontSettings) {
    this.#couch = new Couch(settings.address, settings);
    this.#compaction = new Compaction(this.#couch);
    this.logins = new FrontLogins(this.#couch, (revoked) => {
      for (const [call, login] of this.#calls) if (login === revoked) call.abort();
    });
  }

  async answer(call: DatabaseCall, caller: Writer): Promise<Response> {
    const path = servedPath(call);
    if (!path) return refusal(404, 'not_found', 'missing');
    const sent = sentIn(call, path);
    const refused = await refusedByHost(this.#couch, sent, caller).catch(Unavailable.because);
    if (refused.size > 0 && call.method === 'PUT') {
      return refusal(403, 'forbidden', String([...refused.values()][0]?.reason));
    }
    const docs = sent.docs.filter((doc) => !refused.has(doc));
    const body = refused.size > 0 ? { ...(call.body as object), docs } : call.body;
    const { status, text } = await this.forward({ ...call, path, body }, caller);

    if (sent.isGames && docs.some((doc) => doc._deleted)) this.#compaction.prompt();
    if (refused.size > 0 && status < 300) {
      return Response.json([...(JSON.parse(text) as object[]), ...refused.values()], { status });
    }
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
    return new Response(text, { status, headers });
  }

  close(): Promise<void> {
    this.#compaction.stop();
    for (const call of this.#calls.keys()) call.abort();
    return Promise.resolve();
  }

  private async forward(
    call: DatabaseCall,
    { login, role }: Writer,
  ): Promise<{ status: number; text: string }> {
    const password = this.logins.passwordOf(login);
    // The host's own parts call as a desk that has no password.
    if (!password && role !== 'desk') return UNAUTHORIZED;
    const answer = await this.send(call, login, password);
    if (answer && answer.status < 500 && !answer.text.includes(WRONG_LOGIN)) return answer;
    if (answer && answer.status < 300) return answer;
    // A page that is refused its login stops trying, so only a login that has gone is refused.
    if (password && (await this.logins.hasGone(login))) return UNAUTHORIZED;
    const { address } = this.settings;
    throw new Unavailable(phrase(str`The centre’s CouchDB at ${address} does not answer.`));
  }

  private async send(
    { method, path, query, body, signal }: DatabaseCall,
    login: string,
    password: string | undefined,
  ): Promise<{ status: number; text: string } | undefined> {
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, DEADLINE);
    signal.addEventListener('abort', abort);
    this.#calls.set(call, login);
    try {
      const response = await fetch(`${this.settings.address}/${path}?${forCouchDb(query)}`, {
        method,
        headers: {
          Accept: 'application/json',
          Authorization: basicLogin(password ? { name: login, password } : this.settings),
          'Content-Type': 'application/json',
        },
        body: method === 'GET' ? undefined : JSON.stringify(body),
        redirect: 'error',
        signal: call.signal,
      });
      return { status: response.status, text: await response.text() };
    } catch {
      return undefined;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', abort);
      this.#calls.delete(call);
    }
  }
}

const WRONG_LOGIN = 'Name or password is incorrect.';
const UNAUTHORIZED = {
  status: 401,
  text: JSON.stringify({ error: 'unauthorized', reason: WRONG_LOGIN }),
};

/** A call's path, encoded afresh so that CouchDB reads it as the host did. Nothing, if not served. */
function servedPath({ method, path }: DatabaseCall): string | undefined {
  let segments: string[];
  try {
    segments = path.replace(/\/$/, '').split('/').map(decodeURIComponent);
  } catch {
    return undefined;
  }
  const [database = '', ...rest] = segments;
  if (method === 'GET' && segments.join('/') === '_session') return '_session';
  const within = rest.join('/');
  const isOurs = Object.values<string>(DATABASES).includes(database);
  if (!isOurs || !SERVED.test(`${method} ${within}`)) return undefined;
  // A further segment after a document's id would name an attachment.
  if (!within.startsWith('_') && rest.length > 1) return undefined;
  const parts = within.startsWith('_') ? within.split('/') : rest;
  if (parts.some((part) => /^\.+$/.test(part))) return undefined;
  return [database, ...parts].map(encodeURIComponent).join('/');
}

function forCouchDb(given: URLSearchParams): string {
  const query = new URLSearchParams(given);
  // A plain number is a place in the host's own store, from before a move. It means nothing here.
  if (/^\d+$/.test(query.get('since') ?? '')) query.set('since', '0');
  // An answer is passed on whole, so it must end.
  if (query.has('feed') && query.get('feed') !== 'normal') query.set('feed', 'longpoll');
  query.delete('heartbeat');
  return query.toString();
}
