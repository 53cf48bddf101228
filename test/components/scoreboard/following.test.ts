import { lineAtTurn } from '../../../src/components/scoreboard/line-at-turn.ts';
import { firstInView, moreRows } from '../../../src/components/scoreboard/rows-in-view.ts';
import { TurnFollower } from '../../../src/components/scoreboard/turn-follower.ts';
import { afterPaint } from '../../../src/components/ui/after-paint.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import '../../../src/scoreboard.ts';
import { show } from '../shown.ts';
import { expect } from '../../language/english.ts';

const linesOf = (...balls) => balls.map((own, at) => ({ name: `No. ${at + 1}`, balls: own }));
/** Ten bowlers, of whom so many have had their first frame. */
const tenAfter = (bowled) =>
  linesOf(...Array.from({ length: 10 }, (_, at) => (at < bowled ? [10] : [])));

async function drawn() {
  for (let frame = 0; frame < 3; frame++) await afterPaint();
}

/** The numbers of the rows that show in whole between the sheet's head and its foot. */
function inView(sheet) {
  const edge = (part) => sheet.querySelector(part).getBoundingClientRect();
  return [...sheet.querySelectorAll('tbody tr')].flatMap((row, at) => {
    const { top, bottom } = row.getBoundingClientRect();
    return top > edge('thead').bottom - 2 && bottom < edge('.more').top + 2 ? at + 1 : [];
  });
}

describe('the rows in view', () => {
  it('hold the bowler who is up, from wherever the sheet stood', () => {
    for (let shown = 1; shown <= 10; shown++) {
      for (let up = 0; up < 10; up++) {
        for (let from = 0; from <= 10 - shown; from++) {
          const first = firstInView({ count: 10, shown }, up, from);
          expect(first).to.be.within(Math.max(0, up + 1 - shown), Math.min(up, 10 - shown));
        }
      }
    }
  });

  it('move only when the next bowler would be out of sight', () => {
    const rows = { count: 10, shown: 4 };
    expect([0, 1, 2, 3, 9].map((up) => firstInView(rows, up))).to.eql([0, 0, 0, 1, 6]);
    expect(moreRows(rows, 1)).to.equal('1 more above · 5 more below');
    expect(moreRows({ count: 4, shown: 4 }, 0)).to.equal('');
  });

  it('go by the balls where no turn is given', () => {
    const up = (...balls) => lineAtTurn(tenPin, linesOf(...balls), 2);
    expect(up([10], [3, 4], [], [])).to.equal(2);
    expect(up([], [10, 3], [])).to.equal(1);
    expect(up([7, 8], [10], [10])).to.equal(1);
    expect(up([0, 0, 0, 0], [1, 1, 1, 1])).to.equal(undefined);
  });
});

describe('an embedded sheet that is too short for its rows', () => {
  let [board, sheet] = [];

  beforeEach(async () => {
    board = show('uwo-scoreboard', { lines: tenAfter(0) });
    board.style.cssText = '--uwo-sheet-size: 14px; height: 230px';
    await drawn();
    sheet = board.shadowRoot.querySelector('.sheet');
  });

  afterEach(() => board.remove());

  it('follows the turn in whole rows, and shows them all once it has the room', async () => {
    expect(inView(sheet)).to.eql([1, 2, 3, 4]);
    board.lines = tenAfter(6);
    await drawn();
    expect(inView(sheet)).to.eql([5, 6, 7, 8]);
    expect(sheet.querySelector('.more').textContent).to.equal('4 more above · 2 more below');

    board.style.height = '';
    await drawn();
    expect([sheet.scrollHeight - sheet.clientHeight, sheet.textContent.includes('more')]).to.eql([
      0,
      false,
    ]);
  });

  it('stays where it was swiped to until the next ball', async () => {
    board.lines = tenAfter(1);
    await drawn();
    sheet.scrollTop = sheet.scrollHeight;
    board.lines = tenAfter(1);
    await drawn();
    expect(inView(sheet)).to.eql([7, 8, 9, 10]);
    board.lines = tenAfter(1).with(1, { name: 'No. 2', balls: [3] });
    await drawn();
    expect(inView(sheet)).to.eql([2, 3, 4, 5]);
  });

  it('lets the last bowler see their score before it goes back to the top', () => {
    const follower = new TurnFollower(sheet);
    follower.measure(9);
    const { setTimeout } = window;
    let later;
    window.setTimeout = (work) => void (later = work);
    follower.follow(0, 1);
    window.setTimeout = setTimeout;
    expect(inView(sheet)).to.eql([7, 8, 9, 10]);
    later();
    expect(inView(sheet)).to.eql([1, 2, 3, 4]);
  });
});
