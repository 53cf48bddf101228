// What a host and its pages must agree on, to let screens join and to list them.
import type { Wording } from '../../language/phrase.ts';
import type { Role } from './centre.ts';

export const CODE_LENGTH = 6;

export const MOST_LANES = 200;

/** The header in which a page tells its host which build it runs. */
export const VERSION_HEADER = 'UWOBowl-Version';

/** What a tablet asks to be. A display or a desk with no number is given the first that is free. */
export interface Wish {
  role: Role;
  number?: number;
}

/** A login for a tablet, with the keys of the games on its lane, the one in play first. */
export interface Grant {
  login: string;
  password: string;
  games: string[];
}

/** How far a tablet has come since its code was accepted. */
export type JoinStep =
  /** `lost` is the login that it had asked for, and that another tablet was given. */
  | { step: 'choosing'; taken: string[]; lost?: string }
  | { step: 'waiting'; login: string; word: string }
  | ({ step: 'admitted' } & Grant)
  | { step: 'turned-away' };

/** A tablet that waits to be let in. It shows its `word`, so that the desk knows which it is. */
export interface JoinRequest {
  id: string;
  login: string;
  word: string;
  /** Such as “iPad at 192.168.1.31”. */
  device: string;
  deviceWording?: Wording;
}

/** A login, and what the host last heard from its machine. */
export interface Screen {
  login: string;
  /** In milliseconds, by the host's clock. */
  silentFor?: number;
  version?: string;
  channel?: 'this-pc' | 'http' | 'https';
  /** The address at which it last found the host, if the host no longer has it. */
  lostAddress?: string;
}

/** All that the desk shows of joining and of the screens. */
export interface HostView {
  /** The code to show, if the desk asked for one. `paused` after too many wrong guesses. */
  code?: { digits: string; paused: boolean };
  requests: JoinRequest[];
  screens: Screen[];
  /** What a tablet opens, for each of the PC's addresses. */
  origins: string[];
  securePort: number;
}

/** The login of the desk on the host's own PC. */
export const OWN_DESK = 'desk-host';

/** What a login would have to ask for, to join again as itself. */
export function wishOf(login: string, role: Role): Wish {
  const digits = /^[a-z]+-(\d+)$/.exec(login)?.[1];
  return digits ? { role, number: Number(digits) } : { role };
}

/** The addresses that the PC has lost, each with the screens that still look for it there. */
export function lostAddresses(screens: readonly Screen[]): [address: string, logins: string[]][] {
  const addresses = new Set(screens.flatMap(({ lostAddress }) => lostAddress ?? []));
  return [...addresses].map((address) => [
    address,
    screens.filter(({ lostAddress }) => lostAddress === address).map(({ login }) => login),
  ]);
}
