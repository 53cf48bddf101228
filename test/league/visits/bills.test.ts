import { dayOf, MINUTE, timeOf } from '../../../src/league/visits/centre-time.ts';
import { asGames } from '../../../src/league/visits/frames.ts';
import { priceAt, pricesProblems } from '../../../src/league/visits/prices.ts';
import { rankParty } from '../../../src/league/visits/ranking.ts';
import { joinVisits, visitOf } from '../../../src/league/visits/visit.ts';
import { expect } from '../../language/english.ts';

const zone = 'America/Toronto';
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const byGame = (...rates) => ({ zone, by: 'game', game: 550, rates });
const byHour = (...rates) => ({ zone, by: 'hour', hour: 3000, rates });
const at = (time) => Date.parse(time);
/** A Saturday in winter, at six in the evening. */
const SIX = at('2026-01-10T18:00-05:00');

function count(game, frames, minute = 0, more = {}) {
  const time = SIX + minute * MINUTE;
  return { game, use: 'open', moves: 0, at: time, last: time, carried: 0, frames, ...more };
}

function stay(games, minutes = 60, more = {}) {
  return { key: 's', lane: 'lane-1', from: SIX, until: SIX + minutes * MINUTE, games, ...more };
}

const visit = (prices, ...stays) => visitOf({ id: 'v', stays }, prices, SIX);
const sold = (amount, unit, more) => ({ terms: { serial: 1, sold: { amount, unit }, ...more } });
const lines = ({ bill }) => bill.lines.map(({ quantity, price }) => [quantity, price]);
const rented = (prices, from, until) =>
  visit(prices, stay([], 0, { from: at(from), until: at(until) }));

describe('a bill by the game', () => {
  it('is $33.00 for four bowlers who bowl one game and five frames at $5.50', () => {
    const { frames, bill } = visit(byGame(), stay([count('a', 40), count('b', 20, 40)]));
    expect([asGames(frames.open), bill.cents]).to.eql(['6.0', 3300]);
  });

  it('prices each game by its first ball', () => {
    const evening = { days: [6], from: '18:30', until: '23:00', game: 700 };
    const games = [count('a', 40, 29, { last: SIX + 50 * MINUTE }), count('b', 20, 30)];
    const charged = visit(byGame(evening), stay(games));
    expect(lines(charged)).to.eql([
      [40, 550],
      [20, 700],
    ]);
    expect(charged.bill.cents).to.equal(3600);
  });

  it('rounds to whole cents once for each price', () => {
    const games = [count('a', 1), count('b', 1), count('c', 1)];
    expect(visit({ ...byGame(), game: 555 }, stay(games)).bill.cents).to.equal(167);
  });

  it('counts league, event and random games apart, and charges none of them', () => {
    const games = ['league', 'event', 'random'].map((use, n) => count(use, 10 + n, 0, { use }));
    const { frames, bill } = visit(byGame(), stay([...games, count('a', 10)]));
    expect(frames).to.eql({ open: 10, league: 10, event: 11, random: 12 });
    expect(bill.cents).to.equal(550);
    expect(visit(byHour(), stay(games)).bill.cents).to.equal(0);
  });

  it('charges what was sold, nothing for finishing the frame, and all of a longer overrun', () => {
    const cents = (frames) =>
      visit(byGame(), stay([count('a', frames)], 60, sold(5, 'games'))).bill.cents;
    expect([0, 50, 52, 80].map(cents)).to.eql([2750, 2750, 2750, 4400]);
  });

  it('lets each lane of a party finish its frame for nothing', () => {
    // Eight games run out in the middle of six bowlers' fourteenth frame.
    const lanes = ['a', 'b', 'c'].map((key) =>
      stay([count(key, 84)], 60, { key, ...sold(8, 'games') }),
    );
    expect(visit(byGame(), ...lanes).bill.cents).to.equal(24 * 550);
  });

  it('counts a moved game once, and gives each lane the frames that it added', () => {
    const moved = stay([count('a', 40, 20, { moves: 1, carried: 12 })], 60, { key: 't' });
    // The first lane was cut off, and had two frames that the desk never saw.
    const { frames, bowled } = visit(byGame(), stay([count('a', 14)], 20), moved);
    expect(frames.open).to.equal(40);
    expect(Object.fromEntries(bowled.map((one) => [one.stay, one.frames]))).to.eql({
      s: 12,
      t: 28,
    });
  });
});

describe('a bill by the hour', () => {
  it('is $50.00 for ninety minutes at $30, of which the last thirty are at $40', () => {
    const charged = visit(
      byHour({ days: [6], from: '19:00', until: '23:00', hour: 4000 }),
      stay([], 90),
    );
    expect(lines(charged)).to.eql([
      [60, 3000],
      [30, 4000],
    ]);
    expect(charged.bill.cents).to.equal(5000);
  });

  it('takes Sunday’s rate from midnight, unless Saturday’s runs on', () => {
    const sunday = { days: [0], from: '00:00', until: '00:00', hour: 2000 };
    const late = { days: [6], from: '22:00', until: '00:30', hour: 4000 };
    const cents = (...rates) =>
      rented(byHour(...rates), '2026-01-10T23:30-05:00', '2026-01-11T01:00-05:00').bill.cents;
    expect(cents(sunday)).to.equal(1500 + 2000);
    expect([cents(sunday, late), cents(late, sunday)]).to.eql([5000, 5000]);
  });

  const small = { days: EVERY_DAY, from: '02:00', until: '06:00', hour: 1200 };

  it('charges one hour from 1:30 to 3:30 on the night that summer time begins', () => {
    const charged = rented(byHour(small), '2026-03-08T01:30-05:00', '2026-03-08T03:30-04:00');
    expect([charged.minutes, charged.bill.cents]).to.eql([60, 1500 + 600]);
  });

  it('charges three hours from 0:30 to 2:30 on the night that it ends', () => {
    const charged = rented(byHour(small), '2026-11-01T00:30-04:00', '2026-11-01T02:30-05:00');
    expect([charged.minutes, charged.bill.cents]).to.eql([180, 7500 + 600]);
  });

  it('adds up the lanes of a party, and runs until now while it is under way', () => {
    const stays = [stay([], 30), stay([], 0, { key: 't', until: undefined })];
    const { until, minutes, bill } = visitOf({ id: 'v', stays }, byHour(), SIX + 60 * MINUTE);
    expect([until, minutes, bill.cents]).to.eql([undefined, 90, 4500]);
  });

  it('charges the minutes that were sold, and more only if the party bowled on', () => {
    const cents = (lastBall, minutes) =>
      visit(byHour(), stay([count('a', 30, lastBall)], minutes, sold(60, 'minutes'))).bill.cents;
    expect([cents(20, 25), cents(63, 90), cents(80, 90)]).to.eql([3000, 3000, 4000]);
  });

  it('charges a sale once when the party is moved', () => {
    const before = { frames: 0, minutes: 20 };
    const second = { key: 't', from: SIX + 20 * MINUTE, ...sold(60, 'minutes', { before }) };
    const stays = [stay([], 20, sold(60, 'minutes', { moved: true })), stay([], 55, second)];
    expect(visit(byHour(), ...stays).bill.cents).to.equal(3000);
  });
});

describe('a visit', () => {
  const record = { id: 'v', stays: [stay([count('a', 40)])] };

  it('has no bill in a centre with no prices, nor later if it ended there', () => {
    expect(visitOf(record, undefined, SIX).bill).to.equal(undefined);
    expect(visitOf({ ...record, prices: null }, byGame(), SIX).bill).to.equal(undefined);
  });

  it('is paid once when two desks mark it, and owes for frames that come late at its own rates', () => {
    const paid = { ...record, prices: byGame(), charge: { serial: 1, paid: 2200 } };
    const late = { id: 'v', stays: [stay([count('b', 10, 50)])] };
    const [joined, other] = joinVisits([late, paid, paid]);
    const { bill, owing } = visitOf(joined, { ...byGame(), game: 900 }, SIX);
    expect([other, bill.cents, owing]).to.eql([undefined, 2750, 550]);
  });

  it('stays paid, at its rates, when a desk that was cut off changes how it is charged', () => {
    const paid = { ...record, prices: byGame(), charge: { serial: 1, paid: 2200, paidSerial: 1 } };
    const dearer = { ...byGame(), game: 900 };
    const changed = { ...record, prices: dearer, charge: { serial: 2, by: 'game' } };
    const unpaid = { ...paid, charge: { serial: 2, paidSerial: 2 } };
    const money = (...records) =>
      [records, records.toReversed()].map((all) => {
        const visit = visitOf(joinVisits(all)[0], dearer, SIX);
        return [visit.paid, visit.owing];
      });
    expect(money(paid, changed).flat()).to.eql([2200, 0, 2200, 0]);
    expect(money(paid, unpaid).flat()).to.eql([0, 2200, 0, 2200]);
  });
});

describe('the centre’s clock', () => {
  it('goes by the centre’s zone, and cashes up the small hours with the night before', () => {
    expect(timeOf(SIX, 'Asia/Kathmandu')).to.equal('04:45');
    expect(dayOf(at('2026-01-11T03:59-05:00'), zone)).to.equal('2026-01-10');
    expect(dayOf(at('2026-01-11T04:00-05:00'), zone)).to.equal('2026-01-11');
    const monday = byGame({ days: [1], from: '09:00', until: '12:00', game: 300 });
    const prices = ['08:59', '09:00', '11:59', '12:00'].map((time) =>
      priceAt(monday, 'game', at(`2026-07-06T${time}-04:00`)),
    );
    expect(prices).to.eql([550, 300, 300, 550]);
  });
});

describe('prices', () => {
  it('are refused field by field', () => {
    const rates = [
      { days: [], from: '25:00', until: '02:00', hour: 4000 },
      { days: [1], from: '10:00', until: '12:00' },
    ];
    expect(pricesProblems({ zone: 'Mars', by: 'game', game: NaN, rates })).to.have.keys([
      ...['zone', 'game', 'hour'],
      ...['rates.0.days', 'rates.0.from', 'rates.1.game'],
    ]);
    expect(pricesProblems(byGame())).to.eql({});
  });
});

describe('a party’s ranking', () => {
  it('adds up each bowler’s games, keeps namesakes on two lanes apart, and shares a place', () => {
    const sheet = (game, part, totals) => ({
      game,
      part,
      lines: Object.entries(totals).map(([name, total]) => ({ name, total })),
    });
    const sheets = [
      sheet('a', 0, { Sam: 90, Ann: 100 }),
      sheet('b', 1, { Sam: 120 }),
      sheet('c', 0, { Sam: 5, Ann: 5 }),
      sheet('c', 0, { Sam: 30, Ann: 10 }),
    ];
    expect(rankParty(sheets).map(({ place, name, scores }) => `${place} ${name} ${scores}`)).to.eql(
      ['1 Sam 90,30', '1 Sam 120', '3 Ann 100,10'],
    );
  });
});
