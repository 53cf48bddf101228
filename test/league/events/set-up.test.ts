import { changeProblems, entriesAfter } from '../../../src/league/events/changes.ts';
import { entryProblems, planEntries } from '../../../src/league/events/entries.ts';
import { laneIn } from '../../../src/league/events/lanes.ts';
import { eventProblems, readEventLanes, usualPlan } from '../../../src/league/events/set-up.ts';
import { writeLanes } from '../../../src/league/seasons/lanes.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { expect } from '../../language/english.ts';
import { eventWith, field, visitor } from './field.ts';

const single = (name, more = {}) => ({ bowlers: [visitor(name, 150)], ...more });

describe('setting up an event', () => {
  const plan = { ...usualPlan('2027-03-06', tenPin.id), name: 'Open ’27' };
  const faults = (choices, others = []) =>
    Object.keys(
      eventProblems({ ...plan, ...choices }, { rules: tenPin, strategy: stepladder }, others),
    ).join();
  const finals = { format: stepladder.id, matchGames: 1 };

  it('takes the stated limits, and names the field that passes one', () => {
    expect(faults({ entrySize: 6, entriesPerLane: 1, games: 12, cut: 256 })).to.equal('');
    expect(faults({ finals, cut: 5 })).to.equal('');
    const wrong = {
      name: [{ name: ' ' }, { name: 'x'.repeat(41) }],
      date: [{ date: '2027-02-30' }],
      entrySize: [{ entrySize: 0 }, { entrySize: 7 }],
      games: [{ games: 0 }, { games: 13 }, { games: 1.5 }, { games: NaN }],
      percent: [{ rankedBy: 'handicap', handicap: { base: 200, percent: 101 } }],
      divisions: [{ divisions: ['Men', 'men '] }, { divisions: ['Men', ''] }],
      lanes: [{ lanes: [] }, { lanes: [1, 1] }, { lanes: [0] }],
      entriesPerLane: [{ entrySize: 3, entriesPerLane: 4 }],
      move: [{ move: 2 }],
      cut: [{ finals }, { finals, cut: 1 }, { finals, cut: 33 }, { cut: 257 }],
      matchGames: [{ finals: { ...finals, matchGames: 7 }, cut: 4 }],
    };
    for (const [name, plans] of Object.entries(wrong)) {
      for (const one of plans) expect(faults(one), JSON.stringify(one)).to.equal(name);
    }
    expect(faults({}, [{ name: "open '27", date: plan.date }])).to.equal('name');
    expect(faults({}, [{ name: plan.name, date: '2026-03-07' }])).to.equal('');
  });

  it('takes lanes that make no pairs, and moves round them', () => {
    const { lanes } = readEventLanes('9, 1-3');
    expect(writeLanes(lanes)).to.equal('1-3, 9');
    const event = eventWith({ lanes, move: 3 });
    expect([1, 2, 3].map((game) => laneIn(event, { lane: 2 }, game))).to.eql([2, 1, 9]);
  });

  it('lets divisions be renamed and reordered, but keeps one that has entries', () => {
    const entries = { B: { division: 1 } };
    const before = field({ divisions: ['Men', 'Ladies'] }, { A: [1, 2], B: [] }, { entries });
    const edited = (choices) => ({ ...before.event, ...choices });
    const after = entriesAfter(before, edited({ divisions: ['Women', 'Juniors', 'Men'] }));
    expect(after.map(({ division }) => division)).to.eql([2, 0]);
    const choices = { divisions: ['Men'], games: 1, entrySize: 2, rankedBy: 'handicap' };
    expect(changeProblems(before, edited(choices))).to.eql({
      entrySize: 'The size of an entry cannot change once there are entries.',
      games: 'Game 2 already has scores.',
      rankedBy: 'A has no average. Give every bowler one first.',
      divisions: '“Ladies” still has entries. Move them first.',
    });
  });
});

describe('entering an event', () => {
  it('serves those who ask for a lane or a squad first, and leaves the rest waiting when full', () => {
    const event = eventWith({ squads: ['10:00', '14:00'], entriesPerLane: 1 });
    const inputs = [{}, {}, { squad: 0 }, { squad: 0, lane: 1 }, { squad: 0, lane: 1 }, {}];
    const planned = planEntries(
      event,
      [],
      inputs.map((more, at) => single(`N${at}`, more)),
    );
    expect(planned.map(({ entry, problems }) => problems ?? [entry.squad, entry.lane])).to.eql([
      [1, 1],
      [1, 2],
      [0, 2],
      [0, 1],
      { lane: 'Lane 1 is full.' },
      [0, undefined],
    ]);
  });

  it('takes 256 entries and no more', () => {
    const inputs = Array.from({ length: 257 }, (_, at) => single(`N${at}`));
    const refused = planEntries(eventWith(), [], inputs).flatMap((one) => one.problems ?? []);
    expect(refused).to.eql([{ bowlers: 'An event takes 256 entries at most.' }]);
  });

  it('takes each bowler once, with an average where one counts', () => {
    const event = eventWith({ entrySize: 2, rankedBy: 'handicap' });
    const ann = { ...visitor('Ann', 150), playerKey: 'a' };
    const others = [{ bowlers: [ann, visitor('Bo', 100)] }];
    const faults = (...bowlers) => Object.keys(entryProblems(event, { bowlers }, others)).join();
    expect(faults({ ...ann, playerKey: 'namesake' }, visitor('Cy', 0))).to.equal('');
    expect(faults({ ...ann, firstName: 'Anne' }, visitor(' bo', 1))).to.equal(
      'firstName0,firstName1',
    );
    expect(faults(visitor('Cy', 1), visitor('Cy', 1))).to.equal('firstName1');
    expect(faults(visitor('Cy'), visitor('Di', 301))).to.equal('average0,average1');
    expect(faults(visitor('Cy', 1))).to.equal('bowlers');
  });
});
