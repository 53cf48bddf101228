import { expect } from 'chai';
import '../../../src/components/files/admin/uwo-column-meanings.ts';
import { readScoreRows, SCORE_MEANINGS } from '../../../src/league/files/index.ts';
import { utf8 } from '../../league/files/helpers.ts';
import { everyElement, show, wordsOf } from '../shown.ts';

/** The element, wired to the reader as an import wires it. */
async function columnsOf(text) {
  const element = show('uwo-column-meanings', { offered: SCORE_MEANINGS });
  const read = async (meanings) => {
    const { rows, columns } = await readScoreRows(utf8(text), { meanings });
    await Object.assign(element, { columns, meanings }).updateComplete;
    return rows.map(({ bowler, score }) => `${bowler} ${score}`);
  };
  let reading = read({});
  element.addEventListener('meanings-change', ({ detail }) => (reading = read(detail)));
  await reading;
  const find = (tag, words) =>
    everyElement(element).find((one) => one.matches(tag) && !one.hidden && wordsOf(one) === words);
  return {
    element,
    find,
    async press(words) {
      find('button', words).click();
      await element.updateComplete;
      return reading;
    },
    choose(heading, value) {
      Object.assign(find('label', heading).control, { value }).dispatchEvent(new Event('change'));
      return reading;
    },
  };
}

describe('<uwo-column-meanings>', () => {
  it('sums up what was read, and then what was passed over', async () => {
    const { element } = await columnsOf(
      'Lane,Date,Player,1st,2nd,Total\n4,2024-02-15,Al Ray,90,95,185',
    );
    expect(wordsOf(element)).to.include(
      'Date Date Full name Player Score of a game 1st, 2nd Passed over Lane, Total',
    );
  });

  it('moves a meaning to the column that was chosen last', async () => {
    const { find, press, choose } = await columnsOf(
      'Date,Bowler,Guest,Score\n2024-02-15,Al Ray,Bo Lee,90',
    );
    await press('Change columns');
    expect(await choose('Guest', 'name')).to.eql(['Bo Lee 90']);
    expect(find('label', 'Bowler').control.value).to.equal('none');
    expect(await choose('Bowler', 'name')).to.eql(['Al Ray 90']);
    expect(await choose('Guest', 'name')).to.eql(['Bo Lee 90']);
  });

  it('opens on a doubt, and reads nothing until each doubted column is answered', async () => {
    const { element, find, press, choose } = await columnsOf(
      'Date,Bowler,A,B,C,Total\n2024-02-15,Al Ray,90,95,100,285',
    );
    expect(wordsOf(element)).to.include('“Total” is the sum of “A”, “B” and “C”');
    expect(await choose('C', 'none')).to.eql([]);
    expect(await press('Read the columns as shown')).to.eql(['Al Ray 90', 'Al Ray 95']);
    expect(find('button', 'Read the columns as shown')).to.equal(undefined);
    expect(find('label', 'A').control.value).to.equal('score');
  });
});
