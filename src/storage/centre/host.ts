import { phrase, PhraseError, str, type Wording } from '../../language/phrase.ts';
import { ServerError } from '../../league/centre/link.ts';
import { serverReason } from '../../league/centre/server-reasons.ts';
import { readMembership, type Login } from './membership.ts';

const DEADLINE = 10_000;

/** The host has said no. Its reason is for the screen. */
export class HostRefusal extends PhraseError {
  constructor(
    readonly status: number,
    reason: Wording,
  ) {
    super(reason);
  }
}

/** The body of a server's refusal. Only a host sends the phrase. */
export interface Refused {
  reason?: unknown;
  wording?: Wording;
}

/** Why a server has refused, as a sentence, if it says. */
export function reasonIn({ reason, wording }: Refused): Wording | undefined {
  if (typeof reason !== 'string') return undefined;
  return wording ?? serverReason(reason.replace(/\.?$/, '.'));
}

/** The server's address, for a page that a host serves. */
export function hostAddress(): string {
  return `${location.origin}/db`;
}

/** The value of a request's `Authorization` header. */
export function basicAuth({ login, password }: Omit<Login, 'address'>): string {
  const bytes = new TextEncoder().encode(`${login}:${password}`);
  // Not translated: a header's value.
  return `Basic ${btoa(String.fromCharCode(...bytes))}`;
}

/**
 * Calls a route under `/host/` of the host that serves this page. Throws a `ServerError` if it does
 * not answer, and a `HostRefusal` if it says no.
 */
export async function callHost<Answer>(path: string, body?: object, as?: Login): Promise<Answer> {
  const headers = {
    'Content-Type': 'application/json',
    ...(as && { Authorization: basicAuth(as) }),
  };
  const unreachable = (): never => {
    throw new ServerError(
      'unreachable',
      phrase(str`The centre at ${location.host} does not answer.`),
    );
  };
  const response = await fetch(`/host/${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers,
    cache: 'no-store',
    credentials: 'omit',
    signal: AbortSignal.timeout(DEADLINE),
  }).catch(unreachable);
  const answer = (await response.json().catch(unreachable)) as Answer & Refused;
  if (response.ok) return answer;
  const reason = reasonIn(answer) ?? phrase(str`The centre answered ${response.status}.`);
  throw new HostRefusal(response.status, reason);
}

/** As `callHost`, under this machine's login. */
export async function callHostSignedIn<Answer>(path: string, body: object): Promise<Answer> {
  return callHost(path, body, await readMembership());
}
