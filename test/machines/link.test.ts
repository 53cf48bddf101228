import { SimulatedClock } from 'xstate';
import { ServerError } from '../../src/league/centre/link.ts';
import { newActor } from '../../src/machines/actors.ts';
import { linkMachine, statusOf } from '../../src/machines/link.ts';
import { expect } from '../language/english.ts';

const [RETRY, RESEND] = [2000, 30_000];
const unreachable = new ServerError('unreachable', 'No answer.');

/** A link whose effects stay pending until the test ends them, and whose clock the test moves. */
function startLink(role: string, random = () => 0.5) {
  const clock = new SimulatedClock();
  const pending = new Map();
  const log: string[] = [];
  const begin = (name: string) =>
    new Promise((resolve, reject) => {
      log.push(name);
      pending.set(name, { resolve, reject });
    });
  const effects = {
    role,
    timing: () => ({ retry: RETRY, resend: RESEND }),
    listen(report) {
      link.report = report;
      return () => log.push('stop listening');
    },
    connect: () => begin('connect'),
    disconnect: () => log.push('disconnect'),
    pull: (database) => begin(`pull ${database}`),
    run(job, isSaved) {
      link.isSaved = isSaved;
      return begin(job);
    },
  };
  const actor = newActor(linkMachine, { input: { effects, random }, clock });
  const settle = async (name: string, outcome: unknown) => {
    pending.get(name)[outcome instanceof Error ? 'reject' : 'resolve'](outcome);
    pending.delete(name);
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
  };
  const link = {
    status: () => statusOf(actor.getSnapshot()),
    /** The effects that have begun since the last call. */
    begun: () => log.splice(0),
    end: (name: string, outcome: unknown = true) => settle(name, outcome),
    wait: (time: number) => clock.increment(time),
    stop: () => actor.stop(),
    async reachSaved() {
      await link.end('connect');
      for (const database of ['league', 'games']) link.report({ type: 'caughtUp', database });
      for (const job of link.begun().filter((name) => !/^(connect|pull)/.test(name))) {
        await link.end(job);
      }
      expect(link.status().state).to.equal('saved');
      return link;
    },
  };
  actor.start();
  return link;
}

describe('the link statechart', () => {
  const duties = {
    display: ['pull league', 'pull games'],
    lane: ['pull league', 'league', 'games', 'notifications'],
    desk: ['pull league', 'pull games', 'league', 'games', 'notifications', 'maintenance'],
  };
  for (const [role, work] of Object.entries(duties)) {
    it(`starts a ${role}’s work once it has signed in`, async () => {
      const link = startLink(role);
      expect(link.begun()).to.eql(['connect']);
      await link.end('connect');
      expect(link.begun()).to.have.members(work);
    });
  }

  it('fetches, then sends, and is saved only when both databases have everything', async () => {
    const link = startLink('lane');
    expect(link.status()).to.eql({ state: 'fetching', refused: 0 });
    await link.end('connect');
    await link.end('league');
    expect(link.status().state).to.equal('fetching');
    link.report({ type: 'caughtUp', database: 'league' });
    expect([link.status().state, link.isSaved()]).to.eql(['sending', false]);
    link.report({ type: 'refusalCount', count: 2 });
    await link.end('games');
    expect([link.status(), link.isSaved()]).to.eql([{ state: 'saved', refused: 2 }, true]);
  });

  it('sends a write at once, and once more for all that was written meanwhile', async () => {
    const link = await startLink('lane').reachSaved();
    for (let ball = 0; ball < 3; ball++) link.report({ type: 'wrote', database: 'games' });
    expect(link.begun()).to.eql(['games']);
    await link.end('games');
    expect([link.status().state, link.begun()]).to.eql(['sending', ['games']]);
    await link.end('games');
    expect([link.status().state, link.begun()]).to.eql(['saved', []]);
  });

  it('checks now and then that the server has everything, and stays saved', async () => {
    const link = await startLink('lane').reachSaved();
    link.wait(RESEND - 1);
    expect(link.begun()).to.eql([]);
    link.wait(1);
    expect(link.begun()).to.have.members(['league', 'games', 'notifications']);
    expect(link.status().state).to.equal('saved');
  });

  for (const failing of ['pull league', 'games']) {
    it(`stops all work when “${failing}” fails, and sends everything on reconnecting`, async () => {
      const link = await startLink('lane').reachSaved();
      link.report({ type: 'wrote', database: 'games' });
      await link.end(failing, new TypeError('Failed to fetch'));
      const reason = 'The link to the centre has failed.';
      expect(link.status()).to.eql({ state: 'waiting', refused: 0, reason, signedOut: false });
      link.report({ type: 'wrote', database: 'league' });
      link.wait(10 * RESEND);
      expect(link.begun()).to.eql(['games', 'disconnect', 'connect']);
      await link.end('connect');
      expect(link.status()).to.eql({ state: 'fetching', refused: 0 });
      expect(link.begun()).to.have.members(duties.lane);
    });
  }

  it('retries after a jittered delay that never grows, and says “waiting” throughout', async () => {
    const draws = [0, 0.75, 0.25];
    const link = startLink('lane', () => draws.shift());
    for (const delay of [1000, 2500, 1500]) {
      await link.end('connect', unreachable);
      link.wait(delay - 1);
      expect(link.begun().at(-1)).to.equal('disconnect');
      link.wait(1);
      expect(link.begun()).to.eql(['connect']);
      expect(link.status()).to.include({ state: 'waiting', reason: 'No answer.' });
    }
  });

  it('is stopped by a refused login, and connects as soon as somebody signs in', async () => {
    const link = startLink('lane');
    await link.end('connect', new ServerError('signed-out', 'Wrong password.'));
    expect(link.status()).to.include({ state: 'stopped', reason: 'Wrong password.' });
    link.begun();
    link.report({ type: 'signedIn' });
    link.report({ type: 'signedIn' });
    expect(link.begun(), 'the second sign-in replaces the first').to.eql(['connect', 'connect']);
    await link.reachSaved();
  });

  it('asks ever less often for a game that the desk has announced', async () => {
    const link = await startLink('lane').reachSaved();
    link.report({ type: 'wake', job: 'notifications' });
    for (const delay of [300, 600, 900]) {
      expect(link.begun()).to.eql(['notifications']);
      await link.end('notifications', false);
      link.wait(delay - 1);
      expect(link.begun()).to.eql([]);
      link.wait(1);
    }
  });

  it('follows seasons after a pause, and looks at new games only while it lacks one', async () => {
    const link = await startLink('desk').reachSaved();
    const runsAfter = (time: number) => {
      link.wait(time);
      return link.begun().includes('seasons');
    };
    expect([runsAfter(999), runsAfter(1)]).to.eql([false, true]);
    await link.end('seasons', false);
    link.report({ type: 'retry', job: 'seasons' });
    expect(runsAfter(1000)).to.equal(true);
    await link.end('seasons');
    link.report({ type: 'retry', job: 'seasons' });
    expect([runsAfter(RESEND), runsAfter(RESEND)]).to.eql([false, false]);
    link.report({ type: 'wake', job: 'seasons' });
    expect(runsAfter(1000)).to.equal(true);
  });

  it('leaves seasons alone until it has all the centre’s records', async () => {
    const link = startLink('desk');
    await link.end('connect');
    link.report({ type: 'caughtUp', database: 'league' });
    link.report({ type: 'wake', job: 'seasons' });
    link.wait(RESEND);
    expect(link.begun()).not.to.include('seasons');
  });

  it('does nothing more once it is stopped', async () => {
    const link = await startLink('desk').reachSaved();
    link.stop();
    link.wait(10 * RESEND);
    expect(link.begun()).to.eql(['stop listening']);
  });
});
