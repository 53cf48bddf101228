import { X509Certificate } from 'node:crypto';
import { Hono } from 'hono';
import { phrase, wordingOf } from '../../../language/phrase.ts';
import { troubleOf } from '../../../league/centre/trouble.ts';
import { contentSecurityPolicy } from '../../security.ts';
import type { Host, HostEnv } from '../context.ts';
import { refusal } from '../refusal.ts';

const CERTIFICATE = { 'Content-Type': 'application/x-x509-ca-cert' };

const SEE_THE_PC = phrase(
  'The host has a problem with https. The desk on its PC says what, under Centre.',
);

/** What the trust page and the desk ask about https. Only a new authority needs a login. */
export function tlsRoutes({ https, places, signedIn }: Host): Hono<HostEnv> {
  const app = new Hono<HostEnv>();
  const noAuthority = (): Response => refusal(404, 'not_found', 'The host has no certificate yet.');

  app.get('/host/tls', async (c) => {
    const offer = await https.offer();
    // A problem may name a folder of the PC, which is no stranger's business.
    const isHidden = offer.problem && c.var.channel !== 'this-pc';
    return c.json({ ...offer, ...(isHidden && troubleOf(SEE_THE_PC)) });
  });

  // Android's settings pick a saved file.
  app.get('/host/tls/uwobowl.crt', (c) => {
    const headers = { ...CERTIFICATE, 'Content-Disposition': 'attachment; filename=uwobowl.crt' };
    return https.root ? c.body(https.root, 200, headers) : noAuthority();
  });

  // Safari hands a certificate to Settings only if it is not an attachment.
  app.get('/host/tls/uwobowl.cer', (c) => {
    if (!https.root) return noAuthority();
    return c.body(new Uint8Array(new X509Certificate(https.root).raw), 200, CERTIFICATE);
  });

  // The trust page, on plain http, learns that it has worked by reaching this over https.
  app.get('/host/tls/probe', (c) =>
    c.body(null, 204, { 'Cross-Origin-Resource-Policy': 'cross-origin' }),
  );
  app.get('/trust.html', (c, next) => {
    const secure = `https://${new URL(c.req.url).hostname}:${places.securePort}`;
    c.env.outgoing.setHeader('Content-Security-Policy', contentSecurityPolicy(secure));
    return next();
  });

  app.post('/host/tls/authority', signedIn, async (c) => {
    // A desk on https would cut itself off, and could not see the new fingerprint.
    if (c.var.caller.role !== 'desk' || c.var.channel !== 'this-pc') {
      return refusal(
        403,
        'forbidden',
        phrase('Only the desk on the host’s PC makes a new certificate.'),
      );
    }
    try {
      await https.replaceAuthority();
    } catch (error) {
      return refusal(409, 'conflict', wordingOf(error));
    }
    return c.json(await https.offer());
  });
  return app;
}
