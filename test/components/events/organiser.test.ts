import { expect } from 'chai';
import { addEntry, readEvent, typeScore } from '../../../src/storage/events/index.ts';
import { savePlayer } from '../../../src/storage/roster/index.ts';
import {
  asking,
  board,
  bowlerOf,
  bowlOnLane,
  LADDER,
  plugins,
  seeds,
  setUp,
  typeAll,
} from '../../storage/events/helpers.ts';
import { emptyStorage, failWritesAfter } from '../../storage/helpers.ts';
import {
  closeAdmin,
  eventually,
  field,
  fill,
  find,
  openAdminWith,
  pageWords,
  press,
  says,
  warnsOfReload,
} from '../admin/desk.ts';

const open = (...path) => openAdminWith(plugins, 'tournaments', 'events', ...path);
const lanesOf = async (key) => (await readEvent(key)).entries.map(({ lane }) => lane);
const untilSaved = () => eventually(() => !warnsOfReload());

function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Types each score and then Enter, without waiting for anything, from a box on. */
async function typeDown(label, ...scores) {
  (await field(label)).focus();
  for (const score of scores) {
    const box = Object.assign(focused(), { value: score });
    box.dispatchEvent(new Event('input'));
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  }
}

describe('an event at the desk', () => {
  beforeEach(emptyStorage);
  afterEach(() => {
    closeAdmin();
    for (const form of document.querySelectorAll('uwo-entry-form, uwo-roll-off-form')) {
      form.remove();
    }
  });

  it('is set up from a short form, which opens the fold that hides a fault', async () => {
    open('new');
    await press('Divisions and squads');
    await fill({ Divisions: 'Women, women' });
    await press('Divisions and squads');
    await fill({ Name: 'Pairs', Entries: 'Doubles', Lanes: '3-x', Finals: 'Stepladder' });
    await press('Create');
    expect(await says('“women” is there twice')).to.include('“3-x” is not a lane');
    await fill({ Divisions: 'Women, Men', Lanes: '3-5' });
    await press('Create');
    await says('Add the entries');
    const { event } = await readEvent(decodeURIComponent(location.hash.split('/')[2]));
    expect(event).to.deep.include({ entrySize: 2, entriesPerLane: 2, cut: 5, lanes: [3, 4, 5] });

    await press('Edit');
    await fill({ Name: 'Spring Pairs' });
    await press('Save');
    await says('Saved Spring Pairs.');
    const renamed = { ...event, name: 'Spring Pairs', version: 0 };
    expect({ ...(await readEvent(event.key)).event, version: 0 }).to.deep.equal(renamed);
  });

  it('takes visitors and league players, and a late entry that moves nobody', async () => {
    const ann = await savePlayer({ id: 'ANN1', firstName: 'Ann', lastName: 'Lee' });
    const [key, bo] = await setUp({ rankedBy: 'handicap' }, 'Bo');
    await typeScore(bo, 1, [150], asking);
    open(key, 'entries');
    await press('Add a late entry');
    await fill({ 'First name': 'Cy', Average: '1x0', 'Starts with': 'Game 2' });
    await press('Save and add another');
    await says('An average is a whole number');
    expect((await field('Average')).value).to.equal('1x0');
    await fill({ Average: '140' });
    await press('Save and add another');
    await says('Added Cy');
    await fill({ 'First name': 'ann', 'Last name': 'lee', Average: '170' });
    await press('This is the league’s Ann Lee (ANN1)', 'Save');
    await says('Added Ann Lee.');

    const { entries, divisions } = await readEvent(key);
    expect(entries.map(({ lane }) => lane)).to.deep.equal([1, 2, 1]);
    expect(entries[2].bowlers[0]).to.include({ playerKey: ann.key, average: 170 });
    expect(divisions[0].standings[1].games[0].scores).to.deep.equal([null]);
  });

  it('asks before a change of rules counts the games so far again', async () => {
    const [key, ann] = await setUp({ rankedBy: 'handicap' }, 'Ann');
    await typeScore(ann, 1, [180], asking);
    open(key, 'edit');
    await press('Handicap');
    await fill({ Base: '220' });
    await press('Save');
    await says('The games so far would be counted again');
    expect(await board(key)).to.deep.equal(['Ann 225']);
    await press('Change it');
    await says('Saved Open.');
    expect(await board(key)).to.deep.equal(['Ann 243']);
  });

  it('edits an entry, whose scores then count with the new average', async () => {
    const [key, ann] = await setUp({ rankedBy: 'over-average' }, 'Ann');
    await typeScore(ann, 1, [180], asking);
    open(key, 'entries');
    await press('Edit Ann');
    await fill({ 'First name': 'Anna', Average: '170' });
    await press('Save');
    await says('Saved Anna.');
    expect(await board(key)).to.deep.equal(['Anna 10']);
  });

  it('marks a no-show or a withdrawal with one touch, and undoes it', async () => {
    const [key, ann] = await setUp({}, 'Ann', 'Bo', 'Cy');
    await typeScore(ann, 1, [150], asking);
    open(key, 'entries');
    await press('Withdraw Ann', 'Mark no-show: Bo');
    await find('button', ({ ariaLabel }) => ariaLabel === 'Bring back Bo');
    expect(await board(key)).to.deep.equal(['Cy 0', 'Ann 150']);
    await press('Bring back Ann', 'Bring back Bo');
    await says('Bo is back in.');
    expect(await board(key)).to.deep.equal(['Ann 150', 'Bo 0', 'Cy 0']);
    expect(await lanesOf(key)).to.deep.equal([1, 2, 1]);
  });

  it('swaps entries between full lanes, and moves one to a free place', async () => {
    const [key] = await setUp({ lanes: [1, 2, 3], entriesPerLane: 1 }, 'Ann', 'Bo');
    open(key, 'lanes');
    await press('Ann', 'Bo');
    await says('Ann and Bo have changed places.');
    await press('Ann', 'Free place on lane 3');
    await says('Ann starts on lane 3.');
    expect(await lanesOf(key)).to.deep.equal([3, 1]);
  });

  it('offers another squad to an entry whose own is full', async () => {
    const [key] = await setUp({ lanes: [1], entriesPerLane: 1, squads: ['A', 'B'] }, 'Ann');
    await addEntry(key, { bowlers: [bowlerOf('Bo')], squad: 0 });
    open(key, 'lanes');
    await says('Bo has no lane.');
    await press('Move to a squad with room');
    await says('Print the lane draw');
    expect((await readEvent(key)).entries[1]).to.include({ squad: 1, lane: 1 });
  });

  it('loses no score that is typed faster than it is saved, and stops at a wrong one', async () => {
    const [key] = await setUp({ entrySize: 2, entriesPerLane: 1 }, ['Ann', 'Bo'], ['Cy', 'Di']);
    open(key, 'scores');
    await typeDown('Ann, game 1', '100', '110', '120', 'm', '130', '301');
    await says('Enter a score from 0 to 300');
    expect(focused().ariaLabel).to.equal('Bo, game 2');
    await typeDown('Bo, game 2', '140');
    await typeDown('Ann, game 1', '101', '111');
    await untilSaved();
    expect(await board(key)).to.deep.equal(['Ann & Bo 482', 'Cy & Di 120']);

    await typeDown('Cy, game 2', '99');
    await press('Entries');
    await says('Your changes to the scores are not saved.');
  });

  it('takes scores from the pad, and keeps one that could not be written', async () => {
    const [key] = await setUp({}, 'Ann', 'Bo');
    open(key, 'scores');
    await press('1', '7', 'Erase', '8', '0');
    const fault = failWritesAfter(0);
    await press('Next');
    await says('Discard it').finally(fault.mend);
    expect((await field('Ann, game 1')).value).to.equal('180');
    await press('Missed', 'Try again: Ann, game 1');
    await untilSaved();
    expect(await board(key)).to.deep.equal(['Ann 180', 'Bo 0']);
    expect((await field('Bo, game 1')).value).to.equal('–');
  });

  it('overrules a lane’s score, and takes that back', async () => {
    const [key, ann] = await setUp({ games: 1 }, 'Ann');
    await bowlOnLane(key, 1, [ann], [7]);
    open(key, 'scores');
    await typeDown('Ann, game 1', '170');
    await says('Corrected here. The lane sent 70.');
    await press('Take back');
    await says('This came from a lane.');
    await press('Take back', 'Cancel');
    await untilSaved();
    expect(await board(key)).to.deep.equal(['Ann 70']);
  });

  it('leads through a roll-off to the finals, and asks before a correction moves anyone', async () => {
    const [key, ...entries] = await setUp(LADDER, 'Ann', 'Bo', 'Cy', 'Di');
    await typeAll(entries, [200, 190, 180, 180]);
    open(key);
    await says('Cy and Di are tied across the cut, on 180.');
    await press('Type the roll-off');
    await fill({ Cy: '9', Di: '10' });
    await press('Save', 'Close qualifying');
    await says('Through to the finals: Ann, Bo and Di.');
    await press('Close it');
    await says('Type the next score');

    await press('Scores');
    await typeDown('Cy, game 1', '195');
    expect(await says('Di would drop out of the cut.')).to.include('Cy would make the cut');
    await press('Leave it');
    await untilSaved();
    expect(await seeds(key)).to.equal('Ann,Bo,Di');
    await typeDown('Cy, game 1', '195');
    await press('Change it');
    await untilSaved();
    expect(await seeds(key)).to.equal('Ann,Cy,Bo');
  });

  it('ends early with its final places, reopens, and is deleted', async () => {
    const [key, ann] = await setUp({ games: 1 }, 'Ann', 'Bo');
    await typeScore(ann, 1, [150], asking);
    open(key);
    await says('Games in so far: 1 of 2. Still to finish: Bo.');
    await press('End qualifying early');
    await says('An entry with no score at all becomes a no-show.');
    await press('Count them as missed', 'Close it');
    await says('First place: Ann.');
    await find('table', ({ ariaLabel }) => ariaLabel === 'Final places');
    await press('Scores', 'Reopen qualifying', 'Reopen');
    await says('Every game is in');
    await press('Delete');
    await says('League players keep their games.');
    await press('Delete');
    await says('Deleted Open.');
    expect(pageWords()).to.include('Set up an event');
  });
});
