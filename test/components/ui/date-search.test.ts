import { expect } from 'chai';
import { showLanguage } from '../../../src/language/page.ts';
import { rowFinder } from '../../../src/components/ui/table/table-rows.ts';

describe('searching rows that have dates', () => {
  const rows = [
    ['2022-02-10', 'Ann Lee 150'],
    ['2022-02-10', 'May Wu 110'],
    ['2022-10-02', 'Ann Lee 202'],
    ['2022-02-01', 'Ann Lee 210'],
    ['2023-02-10', 'Bo Chen 122'],
    ['2022-05-03', 'Bo Chen 110'],
  ];
  const find = rowFinder([
    { title: 'Date', value: ([date]) => date, date: ([date]) => date },
    { title: 'Scores', value: ([, scores]) => scores },
  ]);
  const found = (typed) => find(rows, typed).map((row) => rows.indexOf(row));

  it('gives one night and no others, however it is written', () => {
    const ways = ['Feb 10, 2022', '2022-02-10', '10 february 2022', 'Feb. 10th 2022', '2022/2/10'];
    const local = new Date(2022, 1, 10).toLocaleDateString();
    for (const typed of [...ways, local]) expect(found(typed), typed).to.eql([0, 1]);
    expect(found('Feb 1, 2022')).to.eql([3]);
    expect(found('Feb 30, 2022')).to.eql([]);
  });

  it('knows French months and the French order on a French page, and English too', async () => {
    await showLanguage('fr-CA');
    try {
      const ways = ['10 février 2022', '10 FEVR. 2022', '10/02/2022', '2022-02-10', 'Feb 10, 2022'];
      for (const typed of ways) expect(found(typed), typed).to.eql([0, 1]);
      expect(found('1er février 2022')).to.eql([3]);
      expect(found('octobre')).to.eql([2]);
    } finally {
      await showLanguage('en');
    }
  });

  it('takes part of a date, and words beside it', () => {
    expect(found('Feb 10')).to.eql([0, 1, 4]);
    expect(found('2022-02')).to.eql([0, 1, 3]);
    expect(found('ann Feb 2022')).to.eql([0, 3]);
    expect(found('2022-02-10 may')).to.eql([1]);
    expect(found('October')).to.eql([2]);
  });

  it('takes a month’s name for a bowler’s, where there is such a bowler', () => {
    expect(found('May')).to.eql([1]);
    expect(found('May 110')).to.eql([1]);
    expect(found('May 2022')).to.eql([5]);
  });
});
