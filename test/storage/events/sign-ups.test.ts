import fc from 'fast-check';
import { entryName } from '../../../src/league/events/event.ts';
import { exportPaper } from '../../../src/league/events/files/export.ts';
import { hasQuestions, planSignUps } from '../../../src/league/events/files/plan.ts';
import { readSignUps } from '../../../src/league/events/files/read.ts';
import { openSheets } from '../../../src/league/files/open.ts';
import { TimeSlicer } from '../../../src/league/files/time-slicer.ts';
import {
  closeQualifying,
  importSignUps,
  previewSignUps,
  readEvent,
  setEntryStatus,
  typeScore,
} from '../../../src/storage/events/index.ts';
import { importRoster, importScores } from '../../../src/storage/files/import-export.ts';
import { expect } from '../../language/english.ts';
import { utf8 } from '../../league/files/helpers.ts';
import { asTenPin } from '../league.ts';
import { emptyStorage } from '../helpers.ts';
import { asking, plugins, setUp } from './helpers.ts';

let key;
const open = async (choices) => ([key] = await setUp({ rankedBy: 'handicap', ...choices }));

/** Lines are parted by a bar. */
async function rowsOf(file) {
  const bytes = typeof file === 'string' ? utf8(file.replaceAll('|', '\n')) : file;
  return (await readSignUps(bytes, (await readEvent(key)).event)).rows;
}
const preview = async (file, answers) => previewSignUps(key, await rowsOf(file), answers);
const bring = async (file, answers) => importSignUps(key, await rowsOf(file), answers);
const messages = (found) => found.map(({ message }) => message).join(' ');

/** League players have a star. */
const entered = async () =>
  (await readEvent(key)).entries.map(({ bowlers }) =>
    bowlers
      .map((one) => `${entryName({ bowlers: [one] })}${one.playerKey ? '*' : ''} ${one.average}`)
      .join(' & '),
  );

const league = (...players) =>
  importRoster(
    players
      .map((one) => one.split(' '))
      .map(([id, firstName, lastName]) => ({ id, firstName, lastName })),
    {},
  );

describe('importing sign-ups', () => {
  beforeEach(emptyStorage);

  it('finds league players by name or id, and fills in or asks for averages', async () => {
    await league('AL01 Ann Lée', 'BC01 Bo Chen');
    const score = { line: 2, bowler: 'Ann Lée', date: '2025-01-09', score: 141, kind: 'ten-pin' };
    await importScores([score], asTenPin);
    await open();
    const file = 'Id,Name,Avg|,ann lee,|BC01,,160|guest,Cy Ray,|,Di Ray,1800';
    const { missingAverages } = await bring(file);
    expect(missingAverages.map(({ label }) => label)).to.eql(['Cy Ray', 'Di Ray']);
    const { problems } = await bring(file, { averages: { 'Cy Ray': '170', 'Di Ray': 'x' } });
    expect(messages(problems)).to.include('Di Ray: An average is a whole number');
    expect(await entered()).to.eql(['Ann Lée* 141', 'Bo Chen* 160', 'Cy Ray 170']);
  });

  it('says which partner’s name cannot be taken', async () => {
    await open({ entrySize: 2, entriesPerLane: 2, rankedBy: 'scratch' });
    const { problems } = await preview('Name,Partner|Ann Lee,Bo Featherstonehaugh-Cholmondeley');
    expect(messages(problems)).to.equal(
      'Bo Featherstonehaugh-Cholmondeley: Use 20 letters or fewer, not 30.',
    );
  });

  it('asks about namesakes once', async () => {
    await league('JS01 Jo Smith', 'JS02 Jo Smith', 'AL01 Ann Lee');
    await open();
    const file = 'Name,Avg,Id|Jo Smith,150,|Jo Smith,190,|Cy Ray,1,|Cy Ray,2,|Di Ray,3,AL01';
    const { names } = await preview(file);
    const asked = names.filter(({ problem }) => problem);
    expect(asked.map(({ label }) => label)).to.eql([
      'Jo Smith, line 2',
      'Jo Smith, line 3',
      'Di Ray (AL01)',
    ]);
    const picks = [asked[0].suggestions[0].key, asked[0].suggestions[1].key, null];
    const matches = Object.fromEntries(asked.map(({ label }, at) => [label, picks[at]]));
    expect(messages((await bring(file, { matches })).problems)).to.include('add an initial');
    expect(hasQuestions(await bring(file))).to.equal(false);
    expect(await entered()).to.eql(['Jo Smith* 150', 'Jo Smith* 190', 'Cy Ray 1', 'Di Ray 3']);
  });

  it('corrects entries in place, but none that has a score or is out', async () => {
    await open();
    await bring('Name,Avg|Ann Lee,150|Bo Chen,160|Jon Smith,170|Di Ray,180|Ed Fox,190');
    const before = await readEvent(key);
    await typeScore(before.entries[0].key, 1, [200], asking);
    await setEntryStatus(before.entries[3].key, 'withdrawn', asking);

    const file = 'Name,Avg|Flo Day,120|John Smith,171|Bo Chen,165|Ann Lee,100|Di Ray,181';
    const plan = await preview(file);
    expect(plan.differences.map(({ verdict }) => verdict)).to.eql([undefined, 'correct']);
    expect(messages(plan.notices)).to.include('Ann Lee has a score');
    await bring(file, { verdicts: { [plan.differences[0].id]: 'correct' } });

    expect(await entered()).to.eql([
      'Ann Lee 150',
      'Bo Chen 165',
      'John Smith 171',
      'Di Ray 180',
      'Ed Fox 190',
      'Flo Day 120',
    ]);
    const after = await readEvent(key);
    const places = ({ entries }) => entries.slice(0, 5).map((one) => one.key + one.lane);
    expect(places(after)).to.eql(places(before));
    expect(after.entries[3].status).to.equal('withdrawn');
    expect(after.divisions[0].standings[0]).to.include({ name: 'Ann Lee', total: 200 + 45 });
  });

  it('does not enter a nickname beside the player that it was matched to', async () => {
    await league('RL01 Robert Lee');
    await open();
    const file = 'Name,Avg|Bob Lee,150';
    const [{ suggestions }] = (await preview(file)).names;
    await bring(file, { matches: { 'Bob Lee': suggestions[0].key } });
    expect(hasQuestions(await bring(file))).to.equal(true);
    expect(await entered()).to.eql(['Robert Lee* 150']);
  });

  it('lets pairs swap partners and full lanes, and asks for unknown divisions', async () => {
    await open({
      entrySize: 2,
      rankedBy: 'scratch',
      entriesPerLane: 1,
      divisions: ['Open', 'Senior'],
    });
    const first = 'Name,Partner,Lane,Division|Ann,Bo,1,open|Cy,Di,2,55+';
    expect((await preview(first)).groups.map(({ written }) => written)).to.eql(['55+']);
    await bring(first, { groups: { 'division 55+': 1 } });
    const second = 'Name,Partner,Lane|Ann,Di,2|Cy,Ed,1';
    const { differences } = await preview(second);
    await bring(second, {
      verdicts: Object.fromEntries(differences.map(({ id }) => [id, 'correct'])),
    });
    const { entries } = await readEvent(key);
    expect(entries.map((one) => [entryName(one), one.lane, one.division].join())).to.eql([
      'Ann & Di,2,0',
      'Cy & Ed,1,1',
    ]);
  });

  it('never enters a bowler twice or overfills a lane, whatever sheets follow each other', async () => {
    await open({ entrySize: 2, lanes: [1, 2, 3], entriesPerLane: 1 });
    const empty = await readEvent(key);
    const bowler = fc.record({
      firstName: fc.constantFrom('Ann', 'Anne', 'Bo', 'Cy'),
      lastName: fc.constantFrom('Lee', 'Ray', 'Fox'),
      average: fc.constantFrom(150, 160),
    });
    const row = fc.record({
      bowlers: fc.tuple(bowler, bowler),
      lane: fc.constantFrom(undefined, 1, 2, 9),
    });
    const verdict = fc.constantFrom('correct', 'keep', 'another');
    const sheets = fc.array(fc.tuple(fc.array(row, { maxLength: 5 }), verdict), { maxLength: 4 });
    const nobody = { players: [], averages: new Map() };
    const check = (all) => {
      let entries = [];
      for (const [rows, said] of all) {
        const signUps = structuredClone(rows).map((one, line) => ({ ...one, line, notes: [] }));
        const plan = (answers) => planSignUps({ ...empty, entries }, signUps, nobody, answers);
        const verdicts = Object.fromEntries(plan().differences.map(({ id }) => [id, said]));
        const { added, changed } = plan({ verdicts });
        entries = [
          ...entries.map((one) => changed.find((other) => other.key === one.key) ?? one),
          ...added.map((one, at) => ({ ...one, key: `${key}/${entries.length + at}` })),
        ];
        const names = entries.flatMap(({ bowlers }) =>
          bowlers.map((one) => one.firstName + one.lastName),
        );
        const lanes = entries.flatMap(({ lane }) => lane ?? []);
        for (const list of [names, lanes]) expect(new Set(list).size).to.equal(list.length);
      }
    };
    fc.assert(fc.property(sheets, check), { seed: 18, numRuns: 150 });
  });

  it('exports a lane draw that imports as it was, with names as text', async () => {
    const choices = { entrySize: 2, move: 1, squads: ['A', 'B'], divisions: ['Men', 'Women'] };
    await open(choices);
    await bring(
      'Team,Name,Avg,Partner,Avg,Squad,Division,Lane|=SUM(A1),@Ann,150,Bo Chen,160,B,F,2',
    );
    const progress = await readEvent(key);
    const details = ({ entries: [{ name, bowlers, squad, division, lane }] }) => [
      name,
      bowlers,
      squad,
      division,
      lane,
    ];
    for (const format of ['csv', 'xlsx']) {
      const { bytes } = await exportPaper(progress, 'lane-draw', format);
      if (format === 'csv')
        expect(new TextDecoder().decode(bytes)).to.include(
          "B,2,Women,'=SUM(A1),'@Ann,150,Bo Chen,160,1,2",
        );
      await open({ ...choices, name: format });
      await bring(bytes);
      expect(details(await readEvent(key))).to.eql(details(progress));
    }
  });

  it('exports the leaderboard and the places, and takes no sheet once closed', async () => {
    await open({ rankedBy: 'over-average', games: 1 });
    await bring('Name,Avg|Ann Lee,150|Bo Chen,160');
    for (const entry of (await readEvent(key)).entries)
      await typeScore(entry.key, 1, [155], asking);
    await closeQualifying(key, plugins);
    const progress = await readEvent(key);
    const lines = [
      'Place,Bowler,Average,Game 1,Scratch,Over average',
      '1,Ann Lee,150,155,155,5',
      '2,Bo Chen,160,155,155,-5',
    ];
    const csv = await exportPaper(progress, 'leaderboard', 'csv');
    expect(new TextDecoder().decode(csv.bytes).trim().split('\r\n')).to.eql(lines);
    const xlsx = await exportPaper(progress, 'final-places', 'xlsx');
    const [{ rows }] = await openSheets(xlsx.bytes, new TimeSlicer());
    expect(rows.map(({ cells }) => cells.join())).to.eql(lines);
    expect(await bring('Name,Avg|Cy Ray,170').catch(({ message }) => message)).to.match(/closed/i);
  });
});
