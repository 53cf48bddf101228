import { dayOf, HOUR, MINUTE, ownZone } from '../../../src/league/visits/centre-time.ts';
import { ordersFor } from '../../../src/league/visits/visit.ts';
import { LaneCounter } from '../../../src/pages/kiosk/visit.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { goBack, wipeLeague } from '../../../src/storage/backup/replace.ts';
import { carryOver } from '../../../src/storage/centre/carry-over.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import { flushWrites } from '../../../src/storage/games/saver.ts';
import { chargeBy, markPaid } from '../../../src/storage/visits/bills.ts';
import { laneLogs, laneSheets } from '../../../src/storage/visits/collections.ts';
import { openLanes, sell, setUpLane } from '../../../src/storage/visits/desk.ts';
import { fileVisits } from '../../../src/storage/visits/filing.ts';
import { $visits } from '../../../src/storage/visits/lanes.ts';
import { savePrices } from '../../../src/storage/visits/rules.ts';
import { $visitId } from '../../../src/storage/visits/visit-id.ts';
import { houseIn, visitsBetween } from '../../../src/storage/visits/visits.ts';
import { expect } from '../../language/english.ts';
import { bowl, controls, openKiosk, press } from '../../components/lane/kiosk.ts';
import { emptyStorage, everythingStored, failure, failWritesAfter, until } from '../helpers.ts';
import { textOf } from '../backup/backup-text.ts';

const PRICES = { zone: 'UTC', by: 'game', game: 550, hour: 3000, rates: [] };
const FROM = Date.parse('2026-01-10T23:30Z');

/** Stores a log with one stay of so many frames, as a lane's would arrive. */
function arrives(key, frames, { written = FROM + HOUR, ...more } = {}) {
  const count = { game: 'g', use: 'open', moves: 0, at: FROM, last: FROM + frames, carried: 0 };
  const stay = { key: 's', visit: 'v', from: FROM, games: [{ ...count, frames }], ...more };
  return change((draft) => draft.set(laneLogs, key, { written, stays: frames ? [stay] : [] }));
}

const saturday = () => read((view) => visitsBetween(view, '2026-01-10', '2026-01-10'));
const money = async () => (await saturday()).map(({ bill, owing }) => [bill?.cents, owing]);
const stored = async () => JSON.stringify(await everythingStored());

describe('visits at the desk', () => {
  beforeEach(async () => {
    await emptyStorage();
    await savePrices(PRICES);
  });

  it('keep their rates once paid, and follow new prices until then', async () => {
    await arrives('lane-1/a', 40);
    await savePrices({ ...PRICES, game: 600 });
    expect(await money()).to.eql([[2400, 2400]]);
    const [visit] = await saturday();
    await markPaid(visit, 2400);
    await markPaid(visit, 2400);
    await savePrices({ ...PRICES, game: 900 });
    await arrives('lane-1/a', 60, { until: FROM + HOUR });
    await fileVisits();
    await arrives('lane-1/a', 0);
    expect(await money()).to.eql([[3600, 1200]]);
    await chargeBy(visit, 'hour');
    await markPaid(visit, undefined);
    expect(await money()).to.eql([[3000, 3000]]);
    expect(await read((view) => visitsBetween(view, '2026-01-11', '2026-03-01'))).to.eql([]);
  });

  it('have their call for help answered by a sale', async () => {
    await openLanes([{ lane: 'lane-1' }]);
    const log = { written: FROM, stays: [], called: FROM };
    await change((draft) => draft.set(laneLogs, 'lane-1/a', log));
    const answered = async () => ordersFor(await read(houseIn), 'lane-1').answered;
    expect(await answered()).to.eql([]);
    await sell('lane-1', { unit: 'games', amount: 2 });
    expect(await answered()).to.eql([FROM]);
  });

  it('are filed and their names erased for a tablet that was replaced', async () => {
    await arrives('lane-1/old', 40, { written: FROM + 20 * MINUTE });
    const lines = [{ name: 'Zelda', balls: [], total: 0 }];
    const sheets = [{ visit: 'v', game: 'g', at: FROM, kind: 'ten-pin', frames: 10, lines }];
    await change((draft) => draft.set(laneSheets, 'lane-1/old', { sheets }));
    await fileVisits();
    expect(await stored()).to.contain('Zelda');
    await arrives('lane-1/new', 0);
    await fileVisits();
    expect(await stored()).not.to.match(/Zelda|lane-logs\/lane-1\/old/);
    const [{ frames, minutes }] = await saturday();
    expect([frames.open, minutes]).to.eql([40, 20]);
  });

  it('that were under way in a backup end where it left them', async () => {
    await savePrices({ ...PRICES, by: 'hour' });
    await arrives('lane-1/a', 40);
    await (await previewRestore(await makeBackup())).restore();
    expect(await money()).to.eql([[3000, 3000]]);
  });

  it('of a guest, between a wipe and a restore, do not cost the league from before', async () => {
    const backup = await makeBackup();
    await savePrices({ ...PRICES, zone: 'Asia/Kathmandu' });
    await wipeLeague();
    await arrives('kiosk/a', 40, { until: FROM + HOUR });
    await fileVisits();
    await (await previewRestore(backup)).restore();
    await goBack();
    expect(await stored()).to.contain('Kathmandu');
  });

  it('that a desk brings back to a centre are not put against later copies', async () => {
    await arrives('lane-1/a', 40, { until: FROM + HOUR });
    await fileVisits();
    const sent = async (by, written) => {
      const atCentre = (_id) => ({ _id, by, record: { format: 1, data: { written } } });
      const server = { docs: async (_database, ids) => ids.map(atCentre) };
      const addresses = [];
      const to = { setMany: async (entries) => addresses.push(...entries.map(([one]) => one)) };
      const from = await read(async ({ store }) => store);
      await carryOver(from, to, { login: 'desk-front', role: 'desk' }, server);
      return addresses.flatMap((one) => one.match(/^lane-logs|^visit-days/) ?? []);
    };
    expect(await sent('desk-bar', FROM + 2 * HOUR)).to.eql([]);
    expect(await sent('desk-front', FROM)).to.eql(['lane-logs', 'visit-days']);
  });

  it('open all of a party’s lanes or none, and are in no backup by name', async () => {
    const why = async (work) => (await failure(work)).message;
    const lanes = (...numbers) => numbers.map((number) => ({ lane: `lane-${number}` }));
    await setUpLane('lane-3', { closed: true });
    expect(await why(openLanes(lanes(1, 3)))).to.equal('Lane 3 is closed.');
    expect(await why(sell('lane-1', undefined))).to.equal('Lane 1 has no party.');
    await openLanes(lanes(1, 2), 'Zelda’s birthday');
    expect(await why(openLanes(lanes(2)))).to.contain('Lane 2 has a party.');
    expect(await why(sell('lane-1', { unit: 'games', amount: 0.5 }))).to.contain('whole number');
    expect(await stored()).to.contain('Zelda');
    expect(await textOf(await makeBackup())).not.to.contain('Zelda');
  });
});

describe('a lone kiosk', () => {
  it('counts through Bowl again, Quit and a failed write, and shows nothing of it', async () => {
    await emptyStorage();
    const kiosk = await openKiosk();
    const counter = new LaneCounter(kiosk.element);
    try {
      await kiosk.book(['Zelda'], { frames: 2 });
      await until($visitId, Boolean);
      await bowl('X', '-', '-');
      await press('Bowl again');
      const fault = failWritesAfter(0);
      await bowl('X');
      await flushWrites();
      fault.mend();
      await press('Quit', 'Yes, quit');
      expect(kiosk.words).not.to.match(/visit|desk/i);
      expect(controls(/desk/i)).to.eql([]);
      await kiosk.book(['Zelda']);
      await bowl('-', '-');
      await press('Done');

      await until($visits, ({ value }) => value?.[0]?.prices === null);
      await flushWrites();
      const day = dayOf($visits.get().value[0].from, ownZone());
      const visits = await read((view) => visitsBetween(view, day, day));
      expect(visits.map(({ frames, bill }) => [frames.open, bill])).to.eql([[4, undefined]]);
      expect(await stored()).not.to.contain('Zelda');
    } finally {
      counter.stop();
    }
  });
});
