// What a centre's server and its machines must agree on.
import { phrase, PhraseError, str, type Wording } from '../../language/phrase.ts';

/** Raised when a release needs the server to be set up again. */
export const SETUP_VERSION = 2;

/** Raised when the write check changes. Machines work with an older one, and the desk says so. */
export const CHECK_VERSION = 4;

/** Games are apart from the rest, so that a lane can send its own without fetching everyone's. */
export const DATABASES = { league: 'uwobowl-league', games: 'uwobowl-games' } as const;

export type Database = keyof typeof DATABASES;

/** The name of the design document in each database. */
export const DESIGN = 'uwobowl';

export const ROLES = ['lane', 'desk', 'display'] as const;

export type Role = (typeof ROLES)[number];

/** A role as CouchDB knows it. */
export function serverRole(role: Role): string {
  return `uwobowl-${role}`;
}

/** Collections that stay on the machine that wrote them. */
const KEPT_HERE: readonly string[] = ['word-games'];

/** The collections that mean nothing outside a centre. Their keys name logins. */
export const CENTRE_ONLY: readonly string[] = [
  'lanes',
  'lane-calls',
  'brought',
  'lane-orders',
  'lane-sheets',
  'waiting-list',
];

/** What a lane writes about its visits as it bowls. */
export const LANE_REPORTS: readonly string[] = ['lane-logs', 'lane-sheets'];

/** The collections in the games' database, which no lane fetches. */
const WITH_GAMES: readonly string[] = ['games', 'visit-days', ...LANE_REPORTS];

/** Stands for the login of a machine that is in no centre, in the keys of its visits. */
export const LONE_KIOSK = 'kiosk';

/** The collection of a record's address, `collection/key`. */
export function collectionOf(address: string): string {
  return address.split('/', 1).join();
}

/** Whether a record is a lone kiosk's count of its visits, which any guest's game leaves behind. */
export function isLoneCount(address: string): boolean {
  const [collection, first, second = ''] = address.split('/');
  if (collection === 'visit-days') return second.startsWith(`${LONE_KIOSK}.`);
  return first === LONE_KIOSK && (collection === 'lane-logs' || collection === 'lane-orders');
}

/** The database that a record goes to, unless it stays on its machine. */
export function databaseOf(address: string): Database | undefined {
  const collection = collectionOf(address);
  if (address.startsWith('_') || KEPT_HERE.includes(collection)) return undefined;
  return WITH_GAMES.includes(collection) ? 'games' : 'league';
}

/** A login as screens show it: `lane-3` is Lane 3, and `desk-front` the Front desk. */
export function titleOf(login: string): Wording {
  const [role, ...words] = login.split('-');
  const name = words.join(' ');
  if (login === LONE_KIOSK) return phrase('Kiosk');
  if (login === 'desk-host') return phrase('Host desk');
  if (login === 'desk-front') return phrase('Front desk');
  if (role === 'lane' && name) return phrase(str`Lane ${name}`);
  const isNumbered = /^\d+$/.test(name);
  if (role === 'desk' && name) {
    return isNumbered ? phrase(str`Desk ${name}`) : phrase(str`${capitalised(name)} desk`);
  }
  if (role === 'display' && name) {
    return isNumbered ? phrase(str`Display ${name}`) : phrase(str`${capitalised(name)} display`);
  }
  return capitalised((isNumbered ? [role, ...words] : [...words, role]).join(' '));
}

function capitalised(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** `URL.canParse` is newer than the oldest browsers that the pages work in. */
function urlOf(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}

/** A server's address without its last slash. Throws, without repeating it, if it is unfit. */
export function centreAddress(typed: string): string {
  const example = 'https://centre.example:6984';
  const url = urlOf(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new PhraseError(
      phrase(str`The centre’s address begins with https:// or http://, such as ${example}.`),
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new PhraseError(
      phrase(
        str`The centre’s address holds no login, ? or #. Give only the server, such as ${example}.`,
      ),
    );
  }
  // It goes into the content security policy, which has no way to name anything else.
  if (!/^[a-z\d.-]+$/.test(url.hostname)) {
    throw new PhraseError(
      phrase(str`The centre’s address needs a host name or an IPv4 address, such as ${example}.`),
    );
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}
