import fc from 'fast-check';
import { newGame } from '../../src/bowling/game.ts';
import { HOUR, MINUTE } from '../../src/league/visits/centre-time.ts';
import { estimateWaits } from '../../src/league/waiting-list/estimate.ts';
import {
  mergeLists,
  partyProblems,
  withoutParty,
} from '../../src/league/waiting-list/waiting-list.ts';
import { expect } from '../language/english.ts';

const party = (key, since, more = {}) => ({ key, name: key, size: 4, since, serial: 1, ...more });
const list = (...parties) => ({ parties, gone: [] });

describe('the waiting list', () => {
  it('loses nobody and brings nobody back, whenever the desks hear of each other', () => {
    const step = fc.tuple(fc.constantFrom('add', 'remove', 'hear'), fc.nat(2), fc.nat(9));
    const agree = (steps) => {
      const copies = [list(), list(), list()];
      const waiting = new Set();
      steps.forEach(([act, desk, pick], now) => {
        const own = copies[desk];
        const chosen = own.parties[pick % own.parties.length]?.key;
        if (act === 'hear') copies[desk] = mergeLists([own, copies[pick % 3]], now);
        if (act === 'add') {
          copies[desk] = { ...own, parties: [...own.parties, party(`p${now}`, now)] };
          waiting.add(`p${now}`);
        }
        if (act === 'remove') {
          copies[desk] = withoutParty(own, chosen);
          waiting.delete(chosen);
        }
      });
      for (const order of [copies, copies.toReversed()]) {
        expect(mergeLists(order, steps.length).parties.map(({ key }) => key)).to.eql([...waiting]);
      }
    };
    const steps = fc.array(step, { maxLength: 40, size: 'max' });
    fc.assert(fc.property(steps, agree), { seed: 16 });
  });

  it('keeps one desk’s edit and another’s call', () => {
    const copies = [
      list(party('a', 1, { size: 6, serial: 2 })),
      list(party('a', 1, { called: 5 })),
    ];
    for (const order of [copies, copies.toReversed()]) {
      expect(mergeLists(order, 9).parties).to.eql([
        party('a', 1, { size: 6, serial: 2, called: 5 }),
      ]);
    }
  });

  it('forgets last night’s parties', () => {
    const old = withoutParty(list(party('a', 0), party('b', 0), party('c', HOUR)), 'a');
    expect(mergeLists([old], 8 * HOUR)).to.eql(list(party('c', HOUR)));
  });

  it('refuses a party that the lobby could not call or the house could not hold', () => {
    const problems = (name, size, others = [party('Garcia', 1)]) =>
      Object.values(partyProblems({ name, size }, others)).join(' ');
    expect(problems('Lee', 20)).to.equal('');
    expect(problems('GARCIA', 2)).to.include('already a party called Garcia');
    expect(problems('', NaN)).to.match(/Enter a name.*from 1 to 200/);
    expect(problems('x'.repeat(31), 2)).to.include('30 letters or fewer');
    expect(problems('Lee', 2, Array(100).fill(party('a', 1)))).to.include('full');
  });
});

describe('the estimate of a wait', () => {
  const free = { activity: 'free', games: [] };

  /** Four bowlers who have each bowled some frames of their second game, at some minutes a frame. */
  function bowling(frames, pace = 1, more = {}) {
    const game = newGame({ frames: 10, bowlers: Array(4).fill({}) });
    for (const bowler of game.bowlers) bowler.frames = Array(frames).fill([]);
    const count = { carried: 0, frames: 4 * frames, at: 0, last: 4 * frames * pace * MINUTE };
    const stay = { games: ['first', 'second'].map((key) => ({ ...count, game: key })) };
    return { activity: 'bowling', games: [{ key: 'second', record: { game } }], stay, ...more };
  }

  const wait = (lane) => estimateWaits([4], [lane], 4)[0];

  it('follows the frames that are left, at the party’s own pace', () => {
    expect([free, bowling(10), bowling(5), bowling(5, 1.5)].map(wait)).to.eql([0, 5, 25, 35]);
  });

  it('expects a second game, and any party that is next in line on the lane', () => {
    const lane = bowling(5);
    expect(wait({ ...lane, stay: { games: lane.stay.games.slice(1) } })).to.equal(65);
    expect(wait({ ...lane, games: [...lane.games, ...lane.games] })).to.equal(105);
    expect(wait({ activity: 'names', games: [] })).to.equal(85);
  });

  it('follows what was sold', () => {
    const sold = (unit, left) => bowling(5, 0.5, { sale: { sold: { unit }, left } });
    expect([sold('minutes', 42), sold('games', 60)].map(wait)).to.eql([50, 35]);
  });

  it('gives each party the next lanes, and a large one as many as it needs', () => {
    const lanes = [bowling(5), free, bowling(10)];
    expect(estimateWaits([2, 4, 4, 4], lanes, 4)).to.eql([0, 5, 25, 45]);
    expect(estimateWaits([8, 2], lanes, 4)).to.eql([5, 25]);
    expect(estimateWaits([8], lanes, 8)).to.eql([0]);
  });

  it('lends the lanes that wait for a large party to those who will be done in time', () => {
    const soldFor = (left) => bowling(5, 1, { sale: { sold: { unit: 'minutes' }, left } });
    const house = (left) => [free, free, ...Array(3).fill(soldFor(left))];
    expect(estimateWaits([20, 2, 4, 2, 2], house(55), 4)).to.eql([60, 0, 145, 0, 145]);
    expect(estimateWaits([20, 2], house(10), 4)).to.eql([15, 100]);
    expect(estimateWaits([12, 2], [free, ...house(10).slice(2)], 4)).to.eql([15, 0]);
  });

  it('counts on no lane that is closed or off, and lets a party too large hold nobody up', () => {
    const lanes = [
      { ...free, closed: true },
      { ...free, stale: true },
      bowling(5, 1, { stale: true }),
    ];
    expect(estimateWaits([5, 4], lanes, 4)).to.eql([undefined, 25]);
  });
});
