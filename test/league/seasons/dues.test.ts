import { expect } from '../../language/english.ts';
import fc from 'fast-check';
import { openSheets } from '../../../src/league/files/open.ts';
import { TimeSlicer } from '../../../src/league/files/time-slicer.ts';
import { writeXlsx } from '../../../src/league/files/xlsx/write.ts';
import { sumOf, upTo } from '../../../src/league/lists.ts';
import { duesOf, usualPayment, weekToCollect } from '../../../src/league/seasons/dues/dues.ts';
import { feeProblems, USUAL_TERMS } from '../../../src/league/seasons/dues/fee.ts';
import { openingWeek } from '../../../src/league/seasons/dues/opening.ts';
import { duesTables } from '../../../src/league/seasons/dues/tables.ts';
import { absent, Book, bowled, person, vacant } from './support.ts';

const FEE = { weekly: 2200, prize: 600, ...USUAL_TERMS };

/** Teams of two that bowl one game a night, with the entries of the first team, T0. */
class Ledger extends Book {
  entries = [];

  constructor(size = 4, changes = {}) {
    super(size, { places: 2, games: 1, ...changes });
  }

  members(...keys) {
    this.season.teams[0].members = keys.map(person);
  }

  enter(who, dollars, week, more = {}) {
    const key = `e${this.entries.length}`;
    const entry = { key, team: 'T0', bowler: who && person(who), kind: 'payment', week };
    this.entries.push({ ...entry, cents: dollars * 100, made: '2026-01-05T19:00:00Z', ...more });
    return key;
  }

  dues(week, terms = {}) {
    return duesOf(this.progress, { ...FEE, ...terms }, this.entries, week);
  }

  /** In dollars, by bowler, and `team` for its own account. Those who are paid up are left out. */
  behind(week, terms) {
    const { own, bowlers } = this.dues(week, terms).teams[0];
    const open = [own, ...bowlers].filter(({ behind }) => behind !== 0);
    return Object.fromEntries(open.map((one) => [one.bowler?.key ?? 'team', one.behind / 100]));
  }
}

describe('dues', () => {
  it('makes a fund of $11,520 from 60 bowlers, 32 weeks and $6 of $22', () => {
    const book = new Ledger(12, { places: 5, weeks: 32, holidays: ['2026-01-12'] });
    for (const team of book.season.teams) team.members = upTo(5).map((n) => person(team.key + n));
    book.enter('T01', 22, 1);
    const { atEnd, owed, collected, behind } = book.dues(
      weekToCollect(book.progress, '2026-01-19'),
    );
    expect(atEnd).to.eql({ cents: 4_224_000, prize: 1_152_000 });
    expect(owed).to.eql({ cents: 264_000, prize: 72_000 });
    expect(collected).to.eql({ cents: 2200, prize: 600 });
    expect(behind).to.equal(261_800);
  });

  it('refuses a prize share that is more than the fee', () => {
    expect(feeProblems({ ...FEE, prize: 2201 })).to.have.keys('prize');
    expect(feeProblems(FEE)).to.eql({});
  });

  it('charges the absent, and for a substitute whoever the league says', () => {
    const book = new Ledger();
    book.bowl(1, 'T0', [[absent('a0'), bowled('sue', 150, 'substitute')]]);
    expect(book.behind(1)).to.eql({ a0: 22, b0: 22 });
    expect(book.behind(1, { substitutesPay: true })).to.eql({ a0: 22, sue: 22 });
  });

  it('charges a vacant place to its team only if the league does, and a substitute in it', () => {
    const book = new Ledger();
    book.members('a0');
    book.bowl(1, 'T0', [[bowled('a0', 150), vacant]]);
    expect(book.behind(1)).to.eql({ a0: 22 });
    expect(book.behind(1, { vacant: 'prize' })).to.eql({ team: 6, a0: 22 });
    book.bowl(2, 'T0', [[bowled('a0', 150), bowled('sue', 150, 'substitute')]]);
    expect(book.behind(2)).to.eql({ a0: 44, sue: 22 });
  });

  it('charges a team with more members than places, until payments or scores say who bowled', () => {
    const book = new Ledger();
    book.members('a0', 'b0', 'c0');
    expect(book.behind(1)).to.eql({ team: 44 });
    book.enter('c0', 22, 1);
    expect(book.behind(1)).to.eql({ team: 22 });
    const dues = book.dues(1);
    const [team] = dues.teams;
    expect(team.bowlers.map((one) => usualPayment(dues, team, one))).to.eql([2200, 2200, 0]);
    book.bowl(1, 'T0', [[bowled('b0', 150), bowled('c0', 150)]]);
    expect(book.behind(1)).to.eql({ b0: 22 });
  });

  it('keeps the debt of a bowler who leaves, and charges the next only from then on', () => {
    const book = new Ledger();
    for (const week of [1, 3]) book.bowl(week, 'T0', [[bowled('a0', 150), bowled('b0', 150)]]);
    book.members('a0', 'new');
    expect(book.behind(4)).to.eql({ a0: 88, b0: 66, new: 22 });
  });

  it('charges a bye as the league says, bowled or not, and nothing after a withdrawal', () => {
    for (const earnLess of [10, undefined]) {
      const book = new Ledger(3, { rules: { earnLess } });
      const owed = (bye) => book.behind(3, { bye }).a0;
      expect(['all', 'prize', 'nothing'].map(owed)).to.eql([66, 50, 44]);
    }
    const book = new Ledger();
    book.season.teams[0].withdrawnFrom = 3;
    expect(book.behind(6)).to.eql({ a0: 44, b0: 44 });
  });

  it('charges a roll-off only to its teams', () => {
    const book = new Ledger(4, { weeks: 5 });
    Object.assign(book.season, { partsEndAfter: [2], rollOff: true });
    expect(book.dues(0).atEnd.cents).to.equal((4 * 8 + 4) * 2200);
  });

  it('spends a team’s payment on its own week first, and keeps the rest for later', () => {
    const book = new Ledger();
    book.enter('b0', 22, 1);
    book.enter(undefined, 44, 2);
    expect(book.behind(2)).to.eql({ a0: 22 });
    book.enter(undefined, 88, 3);
    expect(book.behind(3)).to.eql({ team: -22 });
    expect(book.behind(4)).to.eql({ a0: 11, b0: 11 });
  });

  it('counts refunds, and takes what is let off out of the fund', () => {
    const book = new Ledger();
    book.enter('a0', 44, 1);
    book.enter('a0', 22, 1, { kind: 'refund' });
    book.enter('b0', 22, 1, { kind: 'waiver' });
    expect(book.behind(1)).to.eql({});
    expect(book.dues(1).collected).to.eql({ cents: 2200, prize: 600 });
    expect(book.dues(1).atEnd.prize).to.equal(47 * 600);
  });

  it('keeps a corrected or cancelled entry, and counts one of two desks’ corrections', () => {
    const book = new Ledger();
    const replaces = book.enter('a0', 220, 1);
    book.enter('a0', 20, 1, { replaces });
    book.enter('a0', 22, 1, { replaces });
    book.enter('b0', 22, 1, { kind: 'cancellation', replaces: book.enter('b0', 22, 1) });
    const states = ['corrected', 'corrected', 'counts', 'cancelled', 'counts'];
    expect(book.dues(1).entries.map(({ state }) => state)).to.eql(states);
    expect(book.behind(1)).to.eql({ b0: 22 });
    book.entries.reverse();
    expect(book.behind(1)).to.eql({ b0: 22 });
  });

  it('takes what was paid before a move, and holds those weeks to the bowlers of that time', () => {
    const book = new Ledger(4, { weeks: 20 });
    book.season.carried = { week: 14, parts: [{}], bowlers: {} };
    expect(openingWeek(book.season, [], 15)).to.equal(14);
    book.enter('a0', 308, 14, { kind: 'opening' });
    book.enter('b0', 286, 14, { kind: 'opening' });
    book.members('a0', 'new');
    expect(book.behind(15)).to.eql({ a0: 22, b0: 22, new: 22 });
  });

  it('never gains or loses a cent', () => {
    const payment = fc.tuple(fc.constantFrom('a0', 'b0', 'x', undefined), fc.nat(9999), fc.nat(6));
    const holds = (payments) => {
      const book = new Ledger();
      for (const [who, cents, week] of payments) book.enter(who, 0, week, { cents });
      const { teams, owed, collected } = book.dues(3);
      const balances = teams.flatMap(({ own, bowlers }) =>
        [own, ...bowlers].map((one) => one.behind),
      );
      expect(collected.cents).to.equal(sumOf(payments, ([, cents]) => cents));
      expect(sumOf(balances, (cents) => cents)).to.equal(owed.cents - collected.cents);
      expect([...balances, collected.prize].every(Number.isInteger)).to.equal(true);
    };
    fc.assert(fc.property(fc.array(payment), holds), { seed: 1, numRuns: 40 });
  });

  it('exports amounts as numbers', async () => {
    const book = new Ledger();
    book.enter('a0', 12.5, 1);
    const { bytes } = await writeXlsx(...duesTables(book.dues(1)));
    const [accounts, fund, entries] = await openSheets(bytes, new TimeSlicer());
    expect(accounts.rows[1].cells).to.eql(['1', 'Team 0', 'a0 Lee', '22', '12.5', '0', '9.5', '0']);
    expect(fund.rows[1].cells).to.eql(['Prize fund', '3.4', '48', '288']);
    expect(entries.rows[1].cells).to.include.members(['Payment', '12.5']);
  });
});
