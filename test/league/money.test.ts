import fc from 'fast-check';
import { writeMoney } from '../../src/language/formats.ts';
import { moneyProblem, readMoney } from '../../src/league/money.ts';
import { expect } from '../language/english.ts';

describe('money', () => {
  it('reads amounts as people type them, in whole cents', () => {
    const typed = {
      $22: 2200,
      '22.5': 2250,
      '22,50': 2250,
      ' 22,50 $': 2250,
      '.29': 29,
      '19.99': 1999,
    };
    const large = { '1,200': 120000, '$1,234.56': 123456, '1 234,5': 123450, '1.234,50': 123450 };
    for (const [text, cents] of Object.entries({ ...typed, ...large })) {
      expect(readMoney(text), text).to.equal(cents);
    }
  });

  it('refuses what is no amount, or too large a one', () => {
    for (const text of ['', '$', '.', 'ten', '-5', '22.505', '1e3', '2 2', '1,23,4']) {
      expect(moneyProblem(readMoney(text)), text).to.match(/such as 22/);
    }
    expect(moneyProblem(readMoney('9'.repeat(400)))).to.equal('Enter $100,000 or less.');
  });

  it('reads back whatever it writes', () => {
    expect([2200, 2250, 1152000, -5].map(writeMoney)).to.eql([
      '$22',
      '$22.50',
      '$11,520',
      '-$0.05',
    ]);
    const same = (cents) => readMoney(writeMoney(cents)) === cents;
    fc.assert(fc.property(fc.nat(10_000_000), same), { seed: 1 });
  });
});
