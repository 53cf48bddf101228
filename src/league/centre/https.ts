// What a host and its pages must agree on about https.
import type { Trouble } from './trouble.ts';

/** What a host says of its https, at `host/tls`. */
export interface HttpsOffer extends Trouble {
  port: number;
  securePort: number;
  /** The PC's addresses, the likeliest to be the centre's first. */
  addresses: readonly string[];
  /** The names and addresses at which https works now. */
  hosts: readonly string[];
  /** The PC's clock, in milliseconds. */
  now: number;
  authority?: AuthorityFacts;
}

/** What anyone may know of the authority that tablets trust. */
export interface AuthorityFacts {
  /** As a tablet's settings list it. */
  name: string;
  /** SHA-256, as pairs of hex digits with colons between them. */
  fingerprint: string;
  /** The networks that it may vouch for, such as `192.168.1.0/24`. */
  networks: readonly string[];
  /** The host names that it may vouch for. */
  names: readonly string[];
  made: number;
  /** Set if it took the place of one whose files were lost or damaged. */
  replacesLost?: boolean;
}

const DAY = 24 * 60 * 60_000;

/**
 * How long before and after its issue the host's certificate is valid, so that a clock may be a
 * year out either way. Apple refuses one that lasts more than 825 days in all.
 */
export const CLOCK_LEEWAY = 400 * DAY;

/** The age at which the host's certificate is renewed. */
export const RENEW_AFTER = 30 * DAY;

/** Whether a device whose clock says `now` may find the host's certificate out of date. */
export function clocksDisagree(offer: HttpsOffer, now: number): boolean {
  return Math.abs(offer.now - now) > CLOCK_LEEWAY - RENEW_AFTER;
}

/** Whether what is sent to this address crosses the network for anyone to read. */
export function isUnencrypted(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return protocol === 'http:' && !/^(127(\.\d+){3}|localhost)$/.test(hostname);
}
