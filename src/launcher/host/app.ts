import { Hono } from 'hono';
import { phrase } from '../../language/phrase.ts';
import type { Route } from '../server.ts';
import { Unavailable } from './backend.ts';
import type { Host, HostEnv } from './context.ts';
import { houseRoutes } from './house.ts';
import { joinRoutes } from './join/routes.ts';
import { phoneRoutes } from './phones/routes.ts';
import { posterRoutes } from './poster/routes.ts';
import { refusal } from './refusal.ts';
import type { Admission } from './serving/admission.ts';
import { databaseRoutes } from './serving/databases.ts';
import { ownSiteOnly } from './serving/guards.ts';
import { servePages } from './serving/pages.ts';
import { tlsRoutes } from './tls/routes.ts';

/** All that the host answers: the guards, then each part, then the pages. */
export function hostApp(host: Host, admission: Admission, pages: readonly Route[]): Hono<HostEnv> {
  const app = new Hono<HostEnv>();
  app.use(ownSiteOnly(host.places), admission.identify, admission.limitRate);
  // Pages ask this without a login, to learn whether the link is alive.
  app.get('/db/_up', (c) => c.json({ status: 'ok' }));
  app.use('/db/*', host.signedIn);
  app.use(admission.readBody);

  app.route('/', joinRoutes(host));
  app.route('/db', databaseRoutes(host));
  app.route('/', tlsRoutes(host));
  app.route('/host/phones', phoneRoutes(host));
  app.route('/host/poster', posterRoutes(host));
  const house = houseRoutes(host);
  app.route('/host/house', house.api);

  app.get('*', servePages([house.app, ...pages]));
  app.notFound(() => refusal(404, 'not_found', phrase('There is no such address.')));
  app.onError((error, c) => {
    if (error instanceof Unavailable) return refusal(503, 'service_unavailable', error.wording);
    // A caller that has left is no failure of the host's.
    if (!c.req.raw.signal.aborted) console.error(`The host could not answer: ${String(error)}`);
    return refusal(500, 'internal_error', phrase('The host could not answer.'));
  });
  return app;
}
