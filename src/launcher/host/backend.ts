import type { Role } from '../../league/centre/centre.ts';
import type { Writer } from '../../league/centre/permission.ts';
import { Problem } from '../problem.ts';

/** What keeps the records does not answer for now. A machine is told 503, and tries again. */
export class Unavailable extends Problem {
  /** Throws a `Problem` again as this. */
  static readonly because = (error: unknown): never => {
    throw error instanceof Problem ? new Unavailable(error.wording, { cause: error }) : error;
  };
}

/** The logins of a centre's machines. */
export interface Logins {
  /** The role of a login, if the password is its own. */
  check(login: string, password: string): Promise<Role | undefined>;
  /** Makes a login and gives its password. One that exists is left alone, and gives nothing. */
  add(role: Role, login: string): Promise<string | undefined>;
  /** Ends a login. False if there is none. What its machine has sent stays. */
  revoke(login: string): Promise<boolean>;
  /** Their names, in order. */
  all(): Promise<string[]>;
}

/** What keeps a host's records and logins: its own SQLite, or a CouchDB that it stands in front of. */
export interface Backend {
  readonly logins: Logins;
  /**
   * Answers a call of CouchDB's protocol for a machine that has signed in. `path` is what follows
   * `/db/`, still encoded, and `body` is the request's JSON, which has passed the host's limits.
   */
  answer(call: DatabaseCall, caller: Writer): Promise<Response>;
  close(): Promise<void>;
}

/** One request to the databases. `signal` is aborted when the caller has gone. */
export interface DatabaseCall {
  method: string;
  path: string;
  query: URLSearchParams;
  body?: unknown;
  signal: AbortSignal;
}
