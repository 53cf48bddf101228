import { expect } from 'chai';
import '../../../src/components/files/admin/section.ts';
import { hasUnsavedChanges, mayLeave } from '../../../src/components/ui/unsaved.ts';
import { allWorkDone } from '../../../src/components/ui/work.ts';
import { bundledPlugins } from '../../../src/plugins/bundled.ts';
import { importRoster, importScores } from '../../../src/storage/files/import-export.ts';
import { emptyStorage, failWritesAfter } from '../../storage/helpers.ts';
import { plugins, storedGames, storedRoster } from '../../storage/files/helpers.ts';
import { asTenPin, scoreRows } from '../../storage/league.ts';
import { everyElement, pause, show, showing, wordsOf } from '../shown.ts';

const find = (root, selector, words = '') =>
  everyElement(root).find((one) => one.matches(selector) && wordsOf(one).startsWith(words));

/** Presses a button or an option, once it is there and enabled. */
async function press(root, words) {
  const target = () => find(root, 'button:enabled, label.button', words);
  while (!target()) await pause();
  target().click();
}

async function pick(element, ...lines) {
  await element.updateComplete;
  const detail = new File([lines.join('\n')], 'night.csv');
  find(element, 'uwo-file-picker').dispatchEvent(new CustomEvent('pick', { detail }));
  await showing(element, 'night.csv');
  return element;
}

const scores = (...lines) => pick(show('uwo-score-import', { plugins }), ...lines);
const HEADER = 'Bowler,Date,Kind,Team,Score';
const owls = (anns) => [
  HEADER,
  `Ann Lee,2025-01-09,ten-pin,Owls,${anns}`,
  'Bob Lee,2025-01-09,ten-pin,Owls,160',
];

async function finish(element, button) {
  await press(element, button);
  await showing(element, 'Imported');
}

describe('the import page', () => {
  beforeEach(async () => {
    await emptyStorage();
    const row = (firstName) => ({ id: `${firstName}1`, firstName, lastName: 'Lee', team: 'Owls' });
    await importRoster([row('Ann'), row('Bob')], { fileName: 'roster.csv' });
  });
  afterEach(() => document.querySelector('#shown').remove());

  it('widens the house rules for a roster, and keeps its preview', async () => {
    const lines = ['Cy', 'Di', 'Ed', 'Flo', 'Gus'].map((name) => `Team 7,${name} Ray`);
    const page = await pick(show('uwo-roster-import'), 'Team,Name', ...lines);
    await press(page, 'Allow teams of 5 and free names');
    await finish(page, 'Import 5 players and 1 team');
    expect(await storedRoster()).to.include('Team 7 3: CR01,DR01,ER01,FR01,GR01');
  });

  it('shows the columns and the rows as they will be stored, and follows a changed column', async () => {
    const page = await scores('Bowler,Date,Kind,Score,Extra', 'Ann Lee,2025-01-09,ten-pin,150,99');
    expect(wordsOf(page)).to.match(
      /Passed over Extra.*As they will be stored.*Ann Lee Ten-pin 150/,
    );
    const detail = { Score: 'none', Extra: 'score' };
    find(page, 'uwo-column-meanings').dispatchEvent(new CustomEvent('meanings-change', { detail }));
    await showing(page, 'Ten-pin 99');
    await finish(page, 'Import 1 score');
    expect(await storedGames()).to.eql(['2025-01-09: Ann 99']);
  });

  it('previews a Team column only if some score has a team', async () => {
    const alone = await scores('Bowler,Date,Kind,Score', 'Ann Lee,2025-01-09,ten-pin,150');
    expect(wordsOf(alone)).to.contain('Date Player Kind Score');
    expect(wordsOf(await scores(...owls(150)))).to.contain('Date Player Kind Team Score');
  });

  it('offers 190 as the correction of 290, and imports nothing before the answer', async () => {
    await finish(await scores(...owls(290)), 'Import 2 scores');
    const page = await scores(...owls(190));
    expect(find(page, 'button', 'Answer first').disabled).to.equal(true);
    expect(wordsOf(page)).to.contain('The rest depends on your answers');
    await press(page, 'Replace 290, 160');
    await finish(page, 'Import 1 correction');
    expect(await storedGames()).to.eql(['2025-01-09 Owls: Ann 190, Bob 160']);
  });

  it('counts the scores that a mended file will remove', async () => {
    const rows = [150, 160, 99].map((score) => `Ann Lee,2025-01-09,ten-pin,,${score}`);
    await finish(await scores(HEADER, ...rows), 'Import 3 scores');
    const page = await scores(HEADER, ...rows.slice(0, 2));
    await press(page, 'Remove them');
    expect(await showing(page, 'to remove')).to.match(/1 to remove ?, and 2 that the league has/);
  });

  it('counts the blinds that it leaves out', async () => {
    const page = await scores(
      'Bowler,Date,Kind,Game 1,Game 2,Absent',
      'Ann Lee,2025-01-09,ten-pin,150,a140,',
      'Bob Lee,2025-01-09,ten-pin,130,130,yes',
      'Vacant,2025-01-09,ten-pin,120,,',
    );
    expect(wordsOf(page)).to.match(/1 new score.*4 blinds left out/);
  });

  it('asks for no answer where the layout cannot be read', async () => {
    const page = await scores('Bowler,Week 1,Week 2', 'Ann Lee,450,460');
    expect(find(page, 'button', 'Cannot be imported as it is').disabled).to.equal(true);
  });

  it('asks once for the first night and the bowler, through other columns and a corrected file', async () => {
    const page = await scores('Week,Kind,Score,Extra', '2,ten-pin,150,99');
    const field = find(page, 'input[type=date]');
    field.value = '2025-01-09';
    field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    await press(page, 'Choose the bowler');
    await press(page, 'Bob Lee');
    await showing(page, 'Ten-pin 150');
    const detail = { Score: 'none', Extra: 'score' };
    find(page, 'uwo-column-meanings').dispatchEvent(new CustomEvent('meanings-change', { detail }));
    await showing(page, 'Ten-pin 99');
    await allWorkDone();
    await pick(page, 'Week,Kind,Score,Extra', '2,ten-pin,150,98');
    await showing(page, 'Ten-pin 98');
    await finish(page, 'Import 1 score');
    expect(await storedGames()).to.eql(['2025-01-16: Bob 98']);
  });

  it('offers the house rule that a file’s team needs', async () => {
    const page = await scores(HEADER, 'Ann Lee,2025-01-09,ten-pin,Team 7,150');
    expect(await showing(page, 'Allow free names')).to.contain('There is no team called Team 7');
  });

  it('questions a date years ahead', async () => {
    const page = await scores(
      HEADER,
      'Ann Lee,2095-01-09,ten-pin,,1',
      'Bob Lee,2025-01-09,ten-pin,,2',
    );
    expect(wordsOf(page)).to.contain('is still to come').and.to.contain('Answer first');
    await press(page, 'The dates are right');
    await showing(page, 'Import 2 scores');
    await press(page, 'Leave those rows out');
    await finish(page, 'Import 1 score');
    expect(await storedGames()).to.eql(['2025-01-09: Bob 2']);
  });

  it('takes an answer that comes while the one before is being checked', async () => {
    const page = await scores('Bowler,Date,Score', 'Ann Lee,03/04/2025,150');
    await Promise.all([press(page, 'Day first'), press(page, 'Ten-pin')]);
    await finish(page, 'Import 1 score');
    expect(await storedGames()).to.eql(['2025-04-03: Ann 150']);
  });

  it('keeps a bowler’s row in its place once they are matched', async () => {
    const rows = ['Ann Lee', 'Bobby Lee', 'Zed Who'].map((name) => `${name},2025-01-09,ten-pin,,9`);
    const names = find(await scores(HEADER, ...rows), 'uwo-name-matches');
    names.dispatchEvent(new CustomEvent('match', { detail: { 'Bobby Lee': null } }));
    expect(await showing(names, 'Left out')).to.match(/Bobby Lee.*Zed Who.*Ann Lee/);
  });

  it('does not offer a kind of game that is switched off', async () => {
    const some = Object.assign(bundledPlugins(), { switchedOff: ['pins/five-pin'] });
    const page = show('uwo-score-import', { plugins: some });
    await pick(page, 'Bowler,Date,Score', 'Ann Lee,2025-01-09,150');
    expect(wordsOf(page)).to.contain('Ten-pin').and.not.to.contain('Five-pin');
  });

  it('asks before a preview is left', async () => {
    const page = await scores(...owls(150));
    const staying = mayLeave();
    await showing(document.body, 'the import of night.csv');
    await press(document.body, 'Keep editing');
    expect(await staying).to.equal(false);
    await press(page, 'Cancel');
    expect(hasUnsavedChanges()).to.equal(false);
  });

  it('keeps the preview when the write fails, and imports on a second try', async () => {
    const page = await scores(...owls(150));
    const fault = failWritesAfter(0);
    await press(page, 'Import 2 scores');
    await showing(page, 'full').finally(fault.mend);
    await finish(page, 'Import 2 scores');
    expect(await storedGames()).to.have.length(1);
  });

  it('renames a player when the roster is said to correct the name', async () => {
    const page = await pick(show('uwo-roster-import'), 'Id,First name,Last name', 'ANN1,Anne,Lee');
    await press(page, 'Rename to Anne Lee');
    await finish(page, 'Import 1 correction');
    expect(await storedRoster()).to.include('ANN1 Anne Lee');
  });

  it('undoes a past import, having said what goes', async () => {
    await importScores(scoreRows(['Ann Lee', 150]), asTenPin, { fileName: 'night.csv' });
    const list = show('uwo-past-imports', { plugins });
    await press(list, 'Undo');
    await showing(list, 'This removes 1 score.');
    expect(await storedGames()).to.have.length(1);
    await press(list, 'Undo the import');
    while (wordsOf(list).includes('night.csv')) await pause();
    expect(await storedGames()).to.eql([]);
    expect(wordsOf(list)).to.contain('roster.csv');
  });
});
