import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { sumOf } from '../../../src/league/lists.ts';
import { dayOf, HOUR, MINUTE } from '../../../src/league/visits/centre-time.ts';
import { dayTotals } from '../../../src/league/visits/report/day-totals.ts';
import { sumRows, takingsOf } from '../../../src/league/visits/report/figures.ts';
import { reportAsCsv, reportAsXlsx } from '../../../src/league/visits/report/files.ts';
import { datesProblems, periodsOf, reportOn } from '../../../src/league/visits/report/report.ts';
import { visitOf } from '../../../src/league/visits/visit.ts';
import { expect } from '../../language/english.ts';
import { at, PRICES, stay, visitRecord } from './report-visits.ts';

const DATES = { first: '2026-03-07', last: '2026-03-07' };
const NOW = at('2026-03-08T03:00-04:00');

function report(records, prices = PRICES, now = NOW) {
  const present = { prices: prices ?? undefined, zone: PRICES.zone, now };
  const visits = records.map((record) => visitOf(record, present.prices, now));
  const byDay = [...Map.groupBy(visits, ({ from }) => dayOf(from, PRICES.zone))];
  const totals = byDay.map(([date, its]) => dayTotals(date, its, present));
  totals.sort((a, b) => a.date.localeCompare(b.date));
  return { ...reportOn(totals, DATES, present), visits };
}

const csvOf = async (report) => strFromU8((await reportAsCsv(report)).bytes);
const filesOf = async (report) => unzipSync((await reportAsXlsx(report, report.visits)).bytes);

const brief = (rows) => rows.map((row) => [row.of, row.minutes, takingsOf(row)]);

describe('the day’s report', () => {
  const sixGames = visitRecord(
    [stay(1, '2026-03-07T14:00-05:00', 60, ['open', 40], ['open', 20])],
    {
      paid: 3300,
    },
  );
  const ninetyMinutes = visitRecord([stay(10, '2026-03-07T17:00-05:00', 90, ['open', 80])], {
    by: 'hour',
  });
  const others = visitRecord([
    stay(2, '2026-03-07T14:30-05:00', 30, ['league', 50], ['event', 20], ['random', 10]),
  ]);
  const saturday = [sixGames, ninetyMinutes, others];

  it('gives games, hours and takings by lane and by hour, with paid and unpaid apart', () => {
    const { total, lanes, hours } = report(saturday);
    expect(total).to.deep.include({ minutes: 180, paid: 3300, unpaid: 5000 });
    expect(total.frames).to.eql({ open: 140, league: 50, event: 20, random: 10 });
    expect(brief(lanes)).to.eql([
      ['lane-1', 60, 3300],
      ['lane-2', 30, 0],
      ['lane-10', 90, 5000],
    ]);
    expect(brief(hours)).to.eql([
      [14, 90, 3300],
      [15, 0, 0],
      [16, 0, 0],
      [17, 60, 3000],
      [18, 30, 2000],
    ]);
  });

  it('keeps a late night in its day, and has no minute in the hour that summer time skips', () => {
    const late = visitRecord([stay(1, '2026-03-07T23:30-05:00', 180, ['open', 10])], {
      by: 'hour',
    });
    const { hours, days } = report([late]);
    expect(brief(days)).to.eql([['2026-03-07', 180, 9000]]);
    expect(brief(hours)).to.eql([
      [23, 30, 1500],
      [0, 60, 3000],
      [1, 60, 3000],
      [2, 0, 0],
      [3, 30, 1500],
    ]);
  });

  it('has two hours in the one that repeats when summer time ends', () => {
    const late = visitRecord([stay(1, '2026-11-01T01:00-04:00', 120)], { by: 'hour' });
    expect(brief(report([late]).hours)).to.eql([[1, 120, 6000]]);
  });

  it('parts a spread party’s bill by what each lane bowled, and places a sale that was not used', () => {
    const from = '2026-03-07T14:00-05:00';
    const spread = visitRecord([stay(1, from, 60, ['open', 40]), stay(2, from, 60, ['open', 20])]);
    const terms = { serial: 1, sold: { unit: 'games', amount: 2 } };
    const unused = visitRecord([{ ...stay(3, from, 0), terms }]);
    expect(report([spread, unused]).lanes.map(takingsOf)).to.eql([2200, 1100, 1100]);
  });

  it('has takings that equal the sum of its bills, however it is divided', () => {
    const game = fc.tuple(fc.constantFrom('open', 'open', 'league', 'event', 'random'), fc.nat(60));
    const sold = fc.record({ unit: fc.constantFrom('games', 'minutes'), amount: fc.nat(90) });
    const anyStay = fc
      .tuple(fc.nat(5), fc.nat(4 * HOUR), fc.nat(200), fc.array(game, { maxLength: 3 }))
      .chain((parts) => fc.tuple(fc.constant(parts), fc.option(sold, { freq: 2 }), fc.nat(5)));
    const anyVisit = fc.record({
      start: fc.nat(30 * 60),
      stays: fc.array(anyStay, { minLength: 1, maxLength: 3 }),
      by: fc.constantFrom(undefined, 'game', 'hour', 'nothing'),
      paid: fc.option(fc.nat(9000), { nil: undefined }),
    });
    const recordOf = ({ start, stays, by, paid }) =>
      visitRecord(
        stays.map(([[lane, delay, minutes, games], sold, luck]) => ({
          ...stay(lane, NOW - 34 * HOUR + start * MINUTE + delay, minutes, ...games),
          ...(sold && { terms: { serial: 1, sold } }),
          ...(luck === 0 && { until: undefined }),
        })),
        { by, paid },
      );
    const prices = { ...PRICES, game: 533, hour: 2999 };

    const addsUp = (described) => {
      const { visits, total, counts, ...parts } = report(described.map(recordOf), prices);
      expect(takingsOf(total)).to.equal(sumOf(visits, ({ bill }) => bill.cents));
      expect(total.paid + counts.overpaid).to.equal(sumOf(visits, ({ paid }) => paid));
      expect(total.minutes).to.equal(sumOf(visits, ({ minutes }) => minutes));
      for (const use of Object.keys(total.frames)) {
        expect(total.frames[use]).to.equal(sumOf(visits, ({ frames }) => frames[use]));
      }
      for (const rows of [parts.lanes, parts.hours, parts.days, periodsOf(parts).rows]) {
        expect(sumRows(undefined, rows)).to.eql(total);
        const cents = rows.flatMap(({ paid, unpaid }) => [paid, unpaid]);
        expect(cents.filter((one) => !Number.isInteger(one) || one < 0)).to.eql([]);
      }
    };
    const anyDay = fc.array(anyVisit, { maxLength: 8 });
    fc.assert(fc.property(anyDay, addsUp), { seed: 16, numRuns: 200 });
  });

  it('shows a long range by month or by year, with the quiet ones too', () => {
    const periods = (...dates) => {
      const records = dates.map((date) => visitRecord([stay(1, `${date}T20:00Z`, 10)]));
      return periodsOf(report(records)).rows.map(({ of, minutes }) => `${of} ${minutes}`);
    };
    expect(periods('2026-01-31', '2026-02-02')).to.eql([
      '2026-01-31 10',
      '2026-02-01 0',
      '2026-02-02 10',
    ]);
    expect(periods('2026-01-01', '2026-01-09', '2026-03-01')).to.eql([
      '2026-01 20',
      '2026-02 0',
      '2026-03 10',
    ]);
    expect(periods('2023-01-01', '2026-01-01')).to.eql(['2023 10', '2024 0', '2025 0', '2026 10']);
  });

  it('says what is wrong with a range', () => {
    expect(datesProblems(DATES)).to.eql({});
    expect(datesProblems({ first: '0002-03-07', last: '' })).to.have.keys('first', 'last');
    expect(datesProblems({ ...DATES, last: '2026-03-06' }).last).to.include('before the first');
  });

  it('is written as CSV under one header, and as a workbook with every visit', async () => {
    const csv = (await csvOf(report(saturday))).split('\r\n');
    expect(csv[0]).to.match(/Part,For,Open play games,.*,Lane hours,Takings,Paid,Unpaid$/);
    expect(csv).to.include.members([
      'Total,2026-03-07 to 2026-03-07,14,5,2,1,22,180,3.00,83.00,33.00,50.00',
      'By lane,Lane 10,8,0,0,0,8,90,1.50,50.00,0.00,50.00',
      'By hour,18:00,0,0,0,0,0,30,0.50,20.00,0.00,20.00',
    ]);
    const files = await filesOf(report(saturday));
    const sheets = strFromU8(files['xl/workbook.xml']).match(/(?<= name=")[^"]+/g);
    expect(sheets).to.eql(['Total', 'By day', 'By lane', 'By hour', 'Visits']);
    expect(strFromU8(files['xl/worksheets/sheet5.xml']).match(/<row /g)).to.have.length(4);
  });

  it('has no word of money in its files where there are no prices', async () => {
    const free = report([ninetyMinutes, others], null);
    const words = strFromU8((await filesOf(free))['xl/sharedStrings.xml']);
    for (const text of [words, await csvOf(free)]) {
      expect(text)
        .to.include('Lane hours')
        .and.not.to.match(/takings|paid|bill|charge/i);
    }
  });
});
