import type { Context, MiddlewareHandler } from 'hono';
import { auth } from 'hono/utils/basic-auth';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { phrase } from '../../../language/phrase.ts';
import type { Writer } from '../../../league/centre/permission.ts';
import type { Logins } from '../backend.ts';
import type { HostEnv } from '../context.ts';
import { refusal, tooMany } from '../refusal.ts';
import { parse, receive } from './body.ts';
import type { Connections } from './connections.ts';
import { Counts } from './counts.ts';
import type { Limits } from './limits.ts';
import { Passwords, unauthorized } from './passwords.ts';

type Call = Context<HostEnv>;

const callerOf = (c: Call): Writer | undefined => c.var.caller;
const addressOf = (c: Call): string => c.env.incoming.socket.remoteAddress ?? '';

/** Lets a request through only if it has signed in. */
export const signedIn: MiddlewareHandler<HostEnv> = async (c, next) =>
  callerOf(c) ? next() : unauthorized();

/**
 * Decides what a request may cost. A machine that has signed in has an allowance of its own, so
 * that it is served whatever anybody else does, even from the same address.
 */
export class Admission {
  readonly #passwords: Passwords;
  readonly #requests: RateLimiterMemory;
  /** The bytes of the bodies that each login is sending. */
  readonly #arriving = new Counts<string>();

  constructor(
    logins: Logins,
    private readonly connections: Connections,
    private readonly limits: Limits,
  ) {
    this.#passwords = new Passwords(logins, limits);
    // It only counts, since each kind of caller has a limit of its own.
    this.#requests = new RateLimiterMemory({ points: 1, duration: limits.period / 1000 });
  }

  /** Sets `caller` for a request with a right login, and refuses one with a wrong login. */
  readonly identify: MiddlewareHandler<HostEnv> = async (c, next) =>
    (await this.signIn(c)) ?? next();

  /** Refuses a request that is past the rate of its login, or else of its address. */
  readonly limitRate: MiddlewareHandler<HostEnv> = async (c, next) =>
    (await this.spend(c, 1)) ?? next();

  /** Reads a request's JSON into `body`. */
  readonly readBody: MiddlewareHandler<HostEnv> = async (c, next) => {
    const { headers, complete } = c.env.incoming;
    if (!headers['transfer-encoding'] && !Number(headers['content-length'])) return next();
    const bytes = await this.bytesOf(c);
    if (bytes instanceof Response) return bytes;
    // The login may have been revoked while the body was on its way.
    const revoked = complete ? undefined : await this.signIn(c);
    const cost = Math.floor(bytes.length / this.limits.bytesPerRequest);
    const read = revoked ?? (await this.spend(c, cost)) ?? parse(bytes, this.limits.depth);
    if (read instanceof Response) return read;
    c.set('body', read.body);
    return next();
  };

  private async signIn(c: Call): Promise<Response | undefined> {
    const credentials = auth(c.req.raw);
    if (!credentials) return undefined;
    const caller = await this.#passwords.check(credentials, addressOf(c));
    if (caller instanceof Response) return caller;
    if (caller.role === 'desk' && c.var.channel === 'http') {
      return refusal(
        403,
        'forbidden',
        phrase('A desk signs in only on the host’s PC, or over https.'),
      );
    }
    this.connections.trust(c.env.incoming.socket, caller.login);
    c.set('caller', caller);
    return undefined;
  }

  private async spend(c: Call, requests: number): Promise<Response | undefined> {
    if (requests === 0) return undefined;
    const caller = callerOf(c);
    const kind = caller?.role ?? (/^\/(db|host)(\/|$)/.test(c.req.path) ? 'stranger' : 'files');
    const key = `${kind} ${caller?.login ?? addressOf(c)}`;
    const { consumedPoints, msBeforeNext } = await this.#requests.penalty(key, requests);
    const isOver = consumedPoints > this.limits.requests[kind];
    return isOver ? tooMany('requests', msBeforeNext) : undefined;
  }

  private async bytesOf(c: Call): Promise<Buffer | Response> {
    const { incoming } = c.env;
    const { body, pause } = this.limits;
    const caller = callerOf(c);
    if (!caller) return receive(incoming, { longest: body.stranger, pause });
    const longest = body[caller.role];
    if (this.#arriving.of(caller.login) >= 2 * longest) return tooMany('large requests', 1000);
    const announced = Math.min(Number(incoming.headers['content-length'] ?? longest), longest);
    const release = this.#arriving.hold(caller.login, announced);
    return receive(incoming, { longest, pause }).finally(release);
  }
}
