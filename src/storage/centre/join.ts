import {
  joined,
  phrase,
  PhraseError,
  str,
  wordingOf,
  type Wording,
} from '../../language/phrase.ts';
import { centreAddress } from '../../league/centre/centre.ts';
import { isUnencrypted } from '../../league/centre/https.ts';
import { ServerError } from '../../league/centre/link.ts';
import { problemsOf } from '../../league/problems.ts';
import {
  device,
  leagueNews,
  leagueStore,
  newKey,
  POINTER,
  Refusal,
  refuseIf,
  storeOf,
  withLock,
  type Cancellable,
  type Entry,
  type Envelope,
  type Pointer,
  type RecordStore,
} from '../db/index.ts';
import { hasJoined, isJoined, JOINED } from './joined.ts';
import {
  gameAddress,
  invalidateIndex,
  readGameKeys,
  withGamesLock,
  writeGameKeys,
} from '../games/index.ts';
import { adoptIncoming, fillIncoming, leaveBehind, withPointer } from '../backup/index.ts';
import { carryOver, type CarriedOver } from './carry-over.ts';
import { lastKnown } from './last-known.ts';
import { LeagueCopy } from './leaving/league-copy.ts';
import { readMembership, writeMembership, type Login, type Membership } from './membership.ts';
import { chooseHoldings } from './partial/holdings.ts';
import { currentReplica, PouchStore } from './pouch-store.ts';
import { writeRefused } from './refused.ts';
import { Server } from './server.ts';

const DESK_NEEDS_HTTPS = phrase(
  'A desk signs in only over https, or on the server’s own PC: over plain http, anyone on the network could read its password. Use the server’s https address.',
);

/** Joins a centre. The league that this machine had is carried over, and also stays as it was. */
export async function joinCentre(typed: Login): Promise<CarriedOver> {
  const membership = await signIn(typed);
  return withPointer(async (pointer) => {
    if (isJoined(pointer.current)) refuseIf(phrase('This machine is part of a centre already.'));
    if (membership.role === 'display') await refuseWithGameOpen();
    await forgetCentre();
    await writeMembership(membership);

    const { current, previous, discard = [] } = pointer;
    const generation = JOINED + newKey();
    const next = {
      ...pointer,
      current: generation,
      previous: { generation: current, replaced: Date.now() },
      discard: previous ? [...discard, previous.generation] : discard,
    };
    const server = new Server(membership);
    return moveTo(pointer, next, async (from, to) => {
      if (to instanceof PouchStore) {
        await chooseHoldings(await to.withReplica((replica) => replica), server);
      }
      return carryOver(from, to, membership, server);
    });
  });
}

/** Gives the same login a new password, or follows the server to a new address. */
export async function signInAgain(typed: Omit<Login, 'login'>): Promise<void> {
  const { login, address } = await readMembership();
  await writeMembership(await signIn({ ...typed, login }, address));
  leagueNews.announce({ collections: [POINTER] });
}

/** Tries the stored password once more, since the link never repeats one that was refused. */
export async function tryLoginAgain(): Promise<void> {
  await signInAgain(await readMembership());
}

/** How to leave a centre. Cancelling changes nothing, and is too late once all is copied. */
export interface Leaving extends Cancellable {
  /** Picks what to keep among the records that this machine holds. The server is then not asked. */
  keepsHeld?: (entry: Entry) => boolean;
  /** Runs once all is copied. If it fails, the machine stays in the centre. */
  whenCopied?: () => Promise<unknown>;
}

/**
 * Leaves the centre, and keeps its league as this machine's own. A desk or display first fetches the
 * older history that it lacks, and stays if it cannot. A lane keeps only its own games.
 */
export function leaveCentre(leaving: Leaving = {}): Promise<void> {
  return withLock('leaving', async () => {
    if (!(await hasJoined())) return;
    // Another tab that opens the Backup page at just the wrong moment erases the copy.
    for (let hasLeft = false; !hasLeft;) hasLeft = await tryLeaving(leaving);
    await forgetCentre();
  });
}

async function tryLeaving({ keepsHeld, whenCopied, ...progress }: Leaving): Promise<boolean> {
  await refuseWithGameOpen();
  const copy = new LeagueCopy(await leagueStore(), await currentReplica(), keepsHeld);
  const { generation } = await fillIncoming(async (incoming) => {
    await copy.fill(await storeOf(incoming), progress);
    return {};
  });
  return adoptIncoming(generation, async (_generation, handOver) => {
    await whenCopied?.();
    await withPointer((pointer) => {
      const { current, discard = [] } = pointer;
      const next = { ...pointer, current: generation, discard: [...discard, current] };
      return moveTo(pointer, next, async (_held, to) => {
        await handOver();
        await copy.finish(to);
      });
    });
  });
}

/** `joinedAt` is the address that this machine has been using, if it has joined. */
async function signIn(typed: Login, joinedAt?: string): Promise<Membership> {
  const [login, password] = [typed.login.trim().toLowerCase(), typed.password.trim()];
  refuseIf(
    problemsOf({
      login: login ? undefined : phrase('Enter this machine’s login, such as lane-3.'),
      password: password ? undefined : phrase('Enter its password.'),
    }),
  );
  try {
    const given = { address: centreAddress(typed.address), login, password };
    // A desk that an earlier release joined over plain http must keep running. It is warned instead.
    const isExposed = isUnencrypted(given.address) && given.address !== joinedAt;
    if (isExposed && login.startsWith('desk-')) throw new PhraseError(DESK_NEEDS_HTTPS);
    const role = await new Server(given).signIn();
    // A login that was made by hand may be a desk's under any name.
    if (isExposed && role === 'desk') throw new PhraseError(DESK_NEEDS_HTTPS);
    return { ...given, role };
  } catch (error) {
    const kind = error instanceof ServerError ? error.kind : undefined;
    const why = joined([wordingOf(error), kind === 'unreachable' && whatToCheck(typed.address)]);
    throw new Refusal(why, { [kind === 'signed-out' ? 'password' : 'address']: why });
  }
}

/** A browser does not tell a page whether the network, the certificate or CORS was at fault. */
function whatToCheck(address: string): Wording {
  const { origin } = location;
  return /^\s*https/i.test(address)
    ? phrase(
        str`Check that it is running, that this browser trusts its certificate, and that “UWOBowl centre setup” has allowed ${origin}.`,
      )
    : phrase(str`Check that it is running, and that “UWOBowl centre setup” has allowed ${origin}.`);
}

/** Fills the next generation, and then points to it. Until that one write, nothing has changed. */
async function moveTo<Result>(
  pointer: Pointer,
  next: Pointer,
  fill: (from: RecordStore, to: RecordStore) => Promise<Result>,
): Promise<Result> {
  const [from, to] = [await storeOf(pointer.current), await storeOf(next.current)];
  await device.set(POINTER, { ...pointer, discard: [...(pointer.discard ?? []), next.current] });
  const earlier = new Set((await readGameKeys()).closed);
  const result = await fill(from, to);
  await invalidateIndex();

  await withGamesLock(async () => {
    // Games that were bowled during the copying are copied now, while the lane's lock holds off
    // balls.
    const lane = await readGameKeys();
    const recent = [...lane.open, ...lane.closed.filter((key) => !earlier.has(key))];
    const addresses = [...new Set(recent)].map(gameAddress);
    const values = (await from.getMany(addresses)) as (Envelope | undefined)[];
    const games = addresses.flatMap((address, at): Entry[] =>
      values[at]?.data ? [[address, values[at]]] : [],
    );
    await to.setMany(games);
    await device.set(POINTER, next);
    await writeGameKeys({ ...lane, closed: [] });
    if (!isJoined(pointer.current)) await leaveBehind(from, games).catch(() => undefined);
  });
  leagueNews.announce({});
  return result;
}

async function refuseWithGameOpen(): Promise<void> {
  if ((await readGameKeys()).open.length > 0)
    refuseIf(phrase('Finish or quit this machine’s game first.'));
}

async function forgetCentre(): Promise<void> {
  await writeMembership(undefined);
  await writeRefused(undefined);
  await lastKnown.clear();
}
