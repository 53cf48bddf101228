import { phrase, PhraseError } from '../../../language/phrase.ts';
import type { HttpsOffer } from '../../../league/centre/https.ts';

/** In milliseconds. A PC that is off, or a firewall, gives no answer at all. */
const DEADLINE = 8000;

/** What this browser made of the host's https. */
export type Trust = 'trusted' | 'refused' | 'silent';

/** Asks the host that served this page how its https stands. */
export async function readOffer(): Promise<HttpsOffer> {
  const response = await fetch('host/tls', withDeadline()).catch(() => undefined);
  if (response?.ok) return response.json() as Promise<HttpsOffer>;
  throw new PhraseError(
    response?.status === 404
      ? phrase(
          'This page is for a centre’s tablets. To use it, open the address that the desk shows under Centre › Tablets on https.',
        )
      : phrase(
          'The centre does not answer. Check that its PC is on and that this device is on its Wi-Fi, or open the address that the desk shows under Centre › Tablets on https.',
        ),
  );
}

/** Finds out whether this browser trusts the host's certificate. */
export async function tryHttps({ securePort }: HttpsOffer): Promise<Trust> {
  const request: RequestInit = { ...withDeadline(), mode: 'no-cors' };
  try {
    await fetch(`https://${location.hostname}:${securePort}/host/tls/probe`, request);
    // Somebody who has touched past the browser's warning gets pages, but no service worker.
    if (location.protocol === 'https:') await navigator.serviceWorker.register('service-worker.js');
    return 'trusted';
  } catch {
    return request.signal?.aborted ? 'silent' : 'refused';
  }
}

function withDeadline(): RequestInit {
  return { cache: 'no-store', signal: AbortSignal.timeout(DEADLINE) };
}
