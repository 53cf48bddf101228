import { DAY } from '../../../src/league/visits/centre-time.ts';
import { change, device, leagueStore } from '../../../src/storage/db/index.ts';
import { fileInDays, markPaid, readReport, savePrices } from '../../../src/storage/visits/index.ts';
import { addUpPastDays } from '../../../src/storage/visits/report.ts';
import { expect } from '../../language/english.ts';
import { PRICES, stay, visitRecord } from '../../league/visits/report-visits.ts';
import { emptyStorage, failWritesAfter } from '../helpers.ts';

const file = (...records) => change((draft) => fileInDays(draft, records));
const sixGames = (start) => ({
  ...visitRecord([stay(1, start, 60, ['open', 60])]),
  prices: PRICES,
});

async function days(first = '2020-03-01', last = '2020-03-31') {
  const report = await readReport({ first, last });
  return report.days.map(({ of, paid, unpaid }) => `${of} ${paid} ${unpaid}`);
}

describe('the totals that are kept for the report', () => {
  beforeEach(async () => {
    await emptyStorage();
    await savePrices(PRICES);
  });

  it('follow a payment, a late visit, the time zone and a deleted day', async () => {
    // The second is past midnight in Toronto, and so still Saturday's business.
    const [noon, night] = [sixGames('2020-03-07T17:00Z'), sixGames('2020-03-08T06:00Z')];
    await file(noon);
    expect(await days()).to.eql(['2020-03-07 0 3300']);
    await markPaid({ id: noon.id, from: noon.stays[0].from }, 3300);
    expect(await days()).to.eql(['2020-03-07 3300 0']);
    await file(night);
    expect(await days('2020-03-07', '2020-03-07')).to.eql(['2020-03-07 3300 3300']);
    await savePrices({ ...PRICES, zone: 'Europe/London', game: 900 });
    expect(await days()).to.eql(['2020-03-07 3300 0', '2020-03-08 0 3300']);

    const store = await leagueStore();
    const [[address]] = await store.stampsBetween('visit-days/2020-03-08', 'visit-days/2021');
    await store.set(address, undefined);
    expect(await days()).to.eql(['2020-03-07 3300 0']);
  });

  it('are not kept of a visit that follows the present prices, and may fail to be kept', async () => {
    await file({ ...sixGames('2020-03-07T17:00Z'), prices: undefined });
    const fault = failWritesAfter(0);
    expect(await days().finally(fault.mend)).to.eql(['2020-03-07 0 3300']);
    await days();
    await savePrices({ ...PRICES, game: 100 });
    expect(await days()).to.eql(['2020-03-07 0 600']);
  });

  it('are made ahead for the last year', async () => {
    const noon = Math.floor(Date.now() / DAY - 365) * DAY + (17 / 24) * DAY;
    await file(sixGames(noon));
    await addUpPastDays();
    const kept = await device.get(`day-totals/${new Date(noon).toISOString().slice(0, 10)}`);
    expect(kept.totals.counts.bills).to.equal(1);
  });
});
