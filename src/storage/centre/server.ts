import { anySignal } from 'any-signal';
import PouchDB from 'pouchdb-browser';
import { joined, phrase, str } from '../../language/phrase.ts';
import {
  CHECK_VERSION,
  DATABASES,
  DESIGN,
  ROLES,
  serverRole,
  SETUP_VERSION,
  type Database,
  type Role,
} from '../../league/centre/centre.ts';
import type { IdRange } from '../../league/centre/id-ranges.ts';
import { ServerError } from '../../league/centre/link.ts';
import { VERSION_HEADER } from '../../league/centre/screens.ts';
import { leagueNews, POINTER } from '../db/index.ts';
import { centreNow, noteServerTime, pagesVersion } from '../device/index.ts';
import type { Doc } from './doc.ts';
import { basicAuth, hostAddress, reasonIn, type Refused } from './host.ts';
import type { Login } from './membership.ts';
import { sizes } from './sizes.ts';
import { timing } from './timing.ts';

/** For how many milliseconds after an answer the link is taken to be alive. */
const ALIVE_FOR = 500;

/** A row of a view, or of a database's list of documents. */
interface Row<Value> {
  id: string;
  key: unknown;
  value: Value;
  doc?: Doc | null;
}

/**
 * The logins that a server has refused since this page opened. CouchDB 3.4 and later lock a login
 * for five minutes after five failures, so a refused one is not sent again until somebody asks.
 */
const refusals = new Map<string, ServerError>();

// Signing in again, in any tab, is announced as a change to the pointer.
leagueNews.listen((news) => {
  if (news.collections?.includes(POINTER)) refusals.clear();
});

/** The centre's CouchDB, as one machine sees it. Aborting the signal ends every request. */
export class Server {
  readonly #login: Login;
  readonly #loginKey: string;
  #lastResponse = -Infinity;

  constructor(
    login: Login,
    readonly signal = new AbortController().signal,
  ) {
    this.#login = login;
    this.#loginKey = JSON.stringify([login.address, login.login, login.password]);
  }

  /** As `check`, but at a person's request, so it also sends a password that was refused before. */
  signIn(): Promise<Role> {
    refusals.delete(this.#loginKey);
    return this.check();
  }

  /** Signs in, and makes sure that the server is set up for this release. Gives the login's role. */
  async check(): Promise<Role> {
    const { userCtx } = await this.ask<{ userCtx?: { roles: string[] } }>('_session');
    const role = ROLES.find((one) => userCtx?.roles.includes(serverRole(one)));
    if (!role) {
      const why = phrase('This is not a machine’s login. Make one with “UWOBowl centre add”.');
      throw new ServerError('signed-out', why);
    }
    const { setup } = await this.ask<{ setup: number }>(`${DATABASES.league}/_design/${DESIGN}`);
    if (setup === SETUP_VERSION) return role;
    throw setup > SETUP_VERSION
      ? new ServerError(
          'incompatible',
          phrase('The centre runs a newer UWOBowl. Update this machine.'),
        )
      : notSetUp();
  }

  /** Whether an earlier release installed its write check, which lets a lane do more than it should. */
  async hasOlderCheck(): Promise<boolean> {
    const { check = 1 } = await this.ask<{ check?: number }>(
      `${DATABASES.league}/_design/${DESIGN}`,
    );
    return check < CHECK_VERSION;
  }

  /** One of its databases, to replicate with. */
  database(database: Database): PouchDB<Doc> {
    const name = DATABASES[database];
    const remote = new PouchDB<Doc>(`${this.#login.address}/${name}`, {
      skip_setup: true,
      fetch: (url, init) => this.fetch(url, init),
    });
    // Replication asks for these again and again, only to name its checkpoint and count its progress.
    // It also leaves a failure of `info` uncaught.
    const info = { db_name: name, doc_count: 0, update_seq: 0 };
    return Object.assign(remote, {
      id: () => Promise.resolve(name),
      info: () => Promise.resolve(info),
      // If PouchDB's own first `_bulk_get` fails, it fetches documents singly until the page reloads.
      bulkGet: ({ docs }: { docs: object[] }) =>
        this.ask(`${name}/_bulk_get?revs=true&latest=true`, { docs }),
    });
  }

  /** The rows of a view of the games. */
  async view<Value>(name: string, query: object): Promise<Row<Value>[]> {
    const path = `${DATABASES.games}/_design/${DESIGN}/_view/${name}`;
    return (await this.ask<{ rows: Row<Value>[] }>(path, query)).rows;
  }

  /** How many documents a database has, and its latest change. */
  info(database: Database): Promise<{ doc_count: number; update_seq: number | string }> {
    return this.ask(DATABASES[database]);
  }

  /** The first page of the records in a range, with their bodies if wanted, and the range that is left. */
  async range(
    database: Database,
    [startkey, endkey]: IdRange,
    include_docs: boolean,
  ): Promise<{ rows: Row<object>[]; rest?: IdRange }> {
    const { page } = await sizes();
    const query = { startkey, endkey, include_docs, limit: page + 1 };
    const answer = await this.ask<{ rows: Row<object>[] }>(
      `${DATABASES[database]}/_all_docs`,
      query,
    );
    const all = answer.rows.filter(({ id }) => id !== endkey);
    const rows = all.slice(0, page).filter(({ id }) => !id.startsWith('_'));
    return { rows, rest: all[page] && [all[page].id, endkey] };
  }

  /** Notes beside its checkpoint that a partial replica follows a database. A restore takes both back. */
  async noteFollower(database: Database, generation: string): Promise<void> {
    await this.ask(followerOf(database, generation), {}, 'PUT');
  }

  /** Whether `noteFollower` was called on the server that answers now. */
  async isFollowedBy(database: Database, generation: string): Promise<boolean> {
    const { address } = this.#login;
    const response = await this.fetch(`${address}/${followerOf(database, generation)}`);
    await response.text();
    if (response.ok || response.status === 404) return response.ok;
    throw new ServerError('unreachable', phrase(str`The centre at ${address} does not answer.`));
  }

  /** The server's revision of each of these documents, where it has one. */
  async docs(database: Database, ids: readonly string[]): Promise<(Doc | undefined)[]> {
    const path = `${DATABASES[database]}/_all_docs?include_docs=true`;
    const { rows } = await this.ask<{ rows: { doc?: Doc | null }[] }>(path, { keys: ids });
    return rows.map(({ doc }) => doc ?? undefined);
  }

  /** Has the server forget the earlier revisions of every game. Only a desk may. */
  async compact(): Promise<void> {
    await this.ask(`${DATABASES.games}/_compact`, {});
  }

  /** Writes to the games' database without changing a record. Any machine may. */
  async touchGames(): Promise<void> {
    await this.ask(`${DATABASES.games}/_local/touched`, {}, 'PUT');
  }

  /** Notes at the server that this machine is on. */
  async beat(): Promise<void> {
    // Any answer tells the time, so one is had before the time is written.
    await this.request(`${this.#login.address}/_up`, {});
    await this.ask(beatOf(this.#login.login), { at: centreNow() }, 'PUT');
  }

  /** When a machine last noted that it was on, if it ever has. */
  async lastBeat(login: string): Promise<number | undefined> {
    const response = await this.fetch(`${this.#login.address}/${beatOf(login)}`);
    const { at } = (await response.json()) as { at?: unknown };
    return typeof at === 'number' ? at : undefined;
  }

  private async ask<Answer>(path: string, body?: object, method = 'POST'): Promise<Answer> {
    const { address } = this.#login;
    const unreachable = (): never => {
      throw new ServerError('unreachable', phrase(str`The centre at ${address} does not answer.`));
    };
    const headers = { Accept: 'application/json', 'Content-Type': 'application/json' };
    const init = body && { method, headers, body: JSON.stringify(body) };
    const response = await this.fetch(`${address}/${path}`, init).catch((error: unknown) => {
      if (error instanceof ServerError) throw error;
      return unreachable();
    });
    if (response.status === 403 || response.status === 404) throw notSetUp();
    return response.ok ? (response.json().catch(unreachable) as Promise<Answer>) : unreachable();
  }

  /**
   * A request with a login needs a CORS preflight, which Chromium never times out: six on a silent
   * link hold all its connections to the host. So a quiet link is first probed without a login.
   */
  private async fetch(url: string, init: RequestInit = {}): Promise<Response> {
    const { address } = this.#login;
    if (performance.now() - this.#lastResponse > ALIVE_FOR)
      await this.request(`${address}/_up`, {});
    const refusal = refusals.get(this.#loginKey);
    if (refusal) throw refusal;
    const headers = new Headers(init.headers);
    // Not translated: a header's name.
    headers.set('Authorization', basicAuth(this.#login));
    // A host lists its screens' versions. CouchDB's CORS rules would refuse the header.
    if (address === hostAddress()) headers.set(VERSION_HEADER, pagesVersion());
    const response = await this.request(url, { ...init, headers });
    // A locked login gets 403. So does a database that is closed to it, but `_session` is open to all.
    const isLocked = response.status === 403 && url.endsWith('/_session');
    if (response.status !== 401 && !isLocked) return response;
    const failure = await refusalIn(response);
    refusals.set(this.#loginKey, failure);
    throw failure;
  }

  /** A link that goes silent gives no error, so every request has a deadline. */
  private async request(url: string, init: RequestInit): Promise<Response> {
    const { poll, deadline } = timing();
    const tooLong = AbortSignal.timeout(deadline + (url.includes('feed=longpoll') ? poll : 0));
    // `AbortSignal.any` is newer than the oldest browsers. The deadline also clears these listeners.
    const signal = anySignal([this.signal, tooLong, init.signal]);
    // Only a GET could be stored, and `no-store` would have every write preflighted afresh.
    const cache = (init.method ?? 'GET') === 'GET' ? 'no-store' : 'default';
    const asked = performance.now();
    const response = await fetch(url, { ...init, signal, cache, credentials: 'omit' });
    this.#lastResponse = performance.now();
    // Not translated: a header's name.
    noteServerTime(response.headers.get('Date'), this.#lastResponse - asked);
    return response;
  }
}

function followerOf(database: Database, generation: string): string {
  return `${DATABASES[database]}/_local/follows-${generation}`;
}

function beatOf(login: string): string {
  return `${DATABASES.games}/_local/heard-${encodeURIComponent(login)}`;
}

async function refusalIn(response: Response): Promise<ServerError> {
  const reason = reasonIn(Object(await response.json().catch(() => undefined)) as Refused);
  const said = reason && phrase(str`It says: “${reason}”`);
  return new ServerError(
    'signed-out',
    joined([phrase('The centre refuses this login and password.'), said]),
  );
}

function notSetUp(): ServerError {
  return new ServerError(
    'incompatible',
    phrase('The server is not ready for UWOBowl. Run “UWOBowl centre setup”.'),
  );
}
