import { joined, phrase, str } from '../../language/phrase.ts';
import { codeOf, Problem } from '../problem.ts';
import type { AdminLogin } from './admin-login.ts';

const DEADLINE = 30_000;
/** 412 is a database that exists, and 409 one whose making clashed with another's. */
const ALREADY_MADE = [409, 412];
const UNTRUSTED = /UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER|SELF_SIGNED/;
const TRUST_IT = phrase(
  'Its certificate is not trusted. Set NODE_EXTRA_CA_CERTS to the file of the authority that signed it.',
);

/** A stored document. */
export type Doc = Record<string, unknown> & { _rev?: string };

/** A login as the `Authorization` header carries it. */
export function basicLogin({ name, password }: AdminLogin): string {
  return `Basic ${Buffer.from(`${name}:${password}`).toString('base64')}`;
}

/** A CouchDB server, as its administrator or a host. Every failure is a `Problem`. */
export class Couch {
  readonly address: string;
  readonly #authorization: string;

  constructor(address: string, login: AdminLogin) {
    this.address = address;
    this.#authorization = basicLogin(login);
  }

  /** Makes sure that the server is a CouchDB, and that the login is an administrator's. */
  static async open(address: string, login: AdminLogin): Promise<Couch> {
    const couch = new Couch(address, login);
    const session = await couch.get<{ userCtx?: { roles: string[] } }>('_session');
    if (!session?.userCtx) throw couch.notCouch();
    if (session.userCtx.roles.includes('_admin')) return couch;
    throw new Problem(phrase('That login is not an administrator of this CouchDB.'));
  }

  /** What is at a path, or undefined if nothing is. */
  get<Answer = Doc>(path: string): Promise<Answer | undefined> {
    return this.call('GET', path, undefined, [404]) as Promise<Answer | undefined>;
  }

  async put(path: string, body?: unknown): Promise<void> {
    await this.call('PUT', path, body);
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    return this.call('POST', path, body) as Promise<Answer>;
  }

  /** Makes a database. False if it is there already, or if something else is making it just now. */
  async create(path: string): Promise<boolean> {
    return (await this.call('PUT', path, undefined, ALREADY_MADE)) !== undefined;
  }

  /** Gives undefined for the `harmless` statuses. */
  private async call(
    method: string,
    path: string,
    body?: unknown,
    harmless: readonly number[] = [],
  ): Promise<unknown> {
    const response = await fetch(`${this.address}/${path}`, {
      method,
      headers: { Authorization: this.#authorization, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(DEADLINE),
    }).catch(({ cause, message }: Error) => {
      const why = codeOf(cause) ?? (cause as Error | undefined)?.message ?? message;
      const advice = UNTRUSTED.test(why) && TRUST_IT;
      throw new Problem(joined([phrase(str`${this.address} cannot be reached (${why}).`), advice]));
    });
    if (response.status === 401)
      throw new Problem(phrase('CouchDB refused that name and password.'));
    const answer: unknown = await response.json().catch(() => {
      throw this.notCouch();
    });
    if (response.ok) return answer;
    if (harmless.includes(response.status)) return undefined;
    const { reason = response.statusText } = Object(answer) as { reason?: string };
    throw new Problem(`CouchDB refused ${method} ${path}: ${reason}`);
  }

  private notCouch(): Problem {
    return new Problem(phrase(str`What answers at ${this.address} is not a CouchDB.`));
  }
}
