import { phrase } from '../../language/phrase.ts';
import type { Role } from '../../league/centre/centre.ts';
import { device, liveQuery, POINTER, StorageError } from '../db/index.ts';
import { hasJoined } from './joined.ts';

const MEMBERSHIP = 'centre';

/** How a machine signs in at a centre's server. */
export interface Login {
  address: string;
  login: string;
  password: string;
}

/** This machine's place in a centre. It is in the device's own store, and so in no backup. */
export interface Membership extends Login {
  role: Role;
}

/** Only for a machine that has joined, or is joining. */
export async function readMembership(): Promise<Membership> {
  const stored = (await device.get(MEMBERSHIP)) as Membership | undefined;
  if (typeof stored?.login === 'string') return stored;
  throw new StorageError(
    'damaged',
    phrase('The note of this machine’s login at the centre is damaged.'),
  );
}

/** `undefined` forgets the login. */
export function writeMembership(membership: Membership | undefined): Promise<void> {
  return device.set(MEMBERSHIP, membership);
}

/** What screens may know of the membership. Undefined for a machine on its own. */
export async function readMember(): Promise<Omit<Membership, 'password'> | undefined> {
  if (!(await hasJoined())) return undefined;
  const { address, login, role } = await readMembership();
  return { address, login, role };
}

/** `readMember`, live. */
export const $membership = liveQuery([{ name: POINTER }], readMember);
