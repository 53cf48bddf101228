import { TLSSocket } from 'node:tls';
import type { MiddlewareHandler } from 'hono';
import { phrase } from '../../../language/phrase.ts';
import { host as loopback } from '../../address.ts';
import type { HostEnv } from '../context.ts';
import type { Places } from '../places.ts';
import { refusal } from '../refusal.ts';

/** Refuses a request that names another host or comes from another site's page. Sets `channel`. */
export function ownSiteOnly(places: Places): MiddlewareHandler<HostEnv> {
  return async (c, next) => {
    const { socket, headers } = c.env.incoming;
    // The port is not compared, since a router may forward another one.
    const name = headers.host?.toLowerCase().replace(/:\d+$/, '') ?? '';
    const isLocal = socket.localAddress === loopback && [loopback, 'localhost'].includes(name);
    // Any other name may be DNS rebinding: a web site that points its name at this PC.
    if (!isLocal && !places.addresses.includes(name) && !places.names.includes(name)) {
      const reason = phrase(
        'The centre does not answer to that name. Use the address that the desk shows.',
      );
      return refusal(403, 'forbidden', reason);
    }
    const scheme = socket instanceof TLSSocket ? 'https' : 'http';
    if (headers.origin !== undefined && headers.origin !== `${scheme}://${headers.host}`) {
      return refusal(403, 'forbidden', 'Only the centre’s own pages may call it.');
    }
    c.set('channel', isLocal && scheme === 'http' ? 'this-pc' : scheme);
    return next();
  };
}
