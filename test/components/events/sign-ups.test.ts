import { expect } from 'chai';
import '../../../src/components/events/admin/import/uwo-sign-up-import.ts';
import { printedPaper } from '../../../src/components/events/admin/papers/printed-paper.ts';
import { entryName } from '../../../src/league/events/event.ts';
import { closeQualifying, readEvent } from '../../../src/storage/events/index.ts';
import { plugins, setUp, typeAll } from '../../storage/events/helpers.ts';
import { emptyStorage } from '../../storage/helpers.ts';
import { everyElement, pause, show, showing, wordsOf } from '../shown.ts';

async function find(root, selector, words = '') {
  for (; ; await pause()) {
    const found = everyElement(root).find(
      (one) => one.matches(selector) && wordsOf(one).startsWith(words),
    );
    if (found) return found;
  }
}

const press = async (root, words) =>
  (await find(root, 'button:enabled, label.button', words)).click();

async function pick(page, ...lines) {
  const detail = new File([lines.join('\n')], 'sheet.csv');
  (await find(page, 'uwo-file-picker')).dispatchEvent(new CustomEvent('pick', { detail }));
}

describe('an event’s files', () => {
  beforeEach(emptyStorage);
  afterEach(() => document.querySelector('#shown')?.remove());

  it('imports a sheet once its questions are answered, and only once', async () => {
    const [event] = await setUp({ rankedBy: 'handicap', divisions: ['Open', 'Senior'] });
    const page = show('uwo-sign-up-import', { event });
    const sheet = ['Name,Avg,Division', 'Ann Lee,150,55+', 'Bo Chen,,Open'];
    await pick(page, ...sheet);
    await showing(page, 'Answer first');
    await press(page, 'Senior');
    const input = await find(await find(page, 'uwo-field', 'Bo Chen'), 'input');
    input.value = '160';
    input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    await press(page, 'Import 2 sign-ups');
    await showing(page, 'Choose a sign-up sheet');
    const { entries } = await readEvent(event);
    const stored = entries.map((one) =>
      [entryName(one), one.bowlers[0].average, one.division].join(),
    );
    expect(stored).to.eql(['Ann Lee,150,1', 'Bo Chen,160,0']);

    await pick(show('uwo-sign-up-import', { event }), ...sheet);
    const again = await showing(document.querySelector('#shown'), 'Nothing to import');
    expect(again).to.match(/Already in the event: 2/);
  });

  it('prints the lanes, the cut line and the places, with names as text', async () => {
    const [event, ...keys] = await setUp({ games: 1, cut: 1 }, '<b>Ann</b>', 'Bo');
    await typeAll(keys, [150, 200]);
    await closeQualifying(event, plugins);
    const progress = await readEvent(event);
    const rowsOn = (paper) => {
      const body = document.createElement('div');
      printedPaper(progress, paper).drawInto(body);
      return [...body.querySelectorAll('tbody tr, .champion')].map(wordsOf);
    };
    expect(rowsOn('lane-draw')).to.eql(['1 <b>Ann</b>', '2 Bo']);
    expect(rowsOn('leaderboard')).to.eql(['1 Bo 200 200', 'Cut', '2 <b>Ann</b> 150 150']);
    expect(rowsOn('final-places')).to.eql(['First place Bo', '1 Bo 200', '2 <b>Ann</b> 150']);
  });
});
