import { expect } from 'chai';
import { unsavedWrites } from '../../../src/storage/games/unsaved-writes.ts';
import { emptyStorage } from '../../storage/helpers.ts';
import { everyElement } from '../shown.ts';
import { pressKey, spotIn, touchAt } from '../touches.ts';
import { bowl, controls, drawn, found, openKiosk } from './kiosk.ts';

let kiosk;
const inKiosk = (selector) => everyElement(kiosk.element).filter((one) => one.matches(selector));
const balls = () => kiosk.game.bowlers[0].frames.flat().map(({ down }) => down.length);

const isOpaque = (element) => Number(getComputedStyle(element).opacity) > 0.5;

/** The marks, the frames' totals and the line's total that can be seen. */
const seen = () =>
  inKiosk('tbody b')
    .filter((figure) => [figure, figure.parentElement].every(isOpaque))
    .map((figure) => figure.textContent)
    .join(' ');

function finger(type, label) {
  const touch = { bubbles: true, composed: true, pointerType: 'touch' };
  controls(label)[0].dispatchEvent(new PointerEvent(type, touch));
}

async function land(label) {
  finger('pointerdown', label);
  await drawn();
}

function lift(label) {
  finger('pointerup', label);
  touchAt(spotIn(controls(label)[0]));
}

describe('a ball under a finger', () => {
  beforeEach(async () => {
    await emptyStorage();
    kiosk = await openKiosk();
    await kiosk.book(['Ann'], { frames: 4 });
    await bowl('X', '-');
  });

  afterEach(() => kiosk.quit());

  it('shows nothing until the finger lifts, then at once all that the counted ball shows', async () => {
    const before = seen();
    await land('Spare');
    expect([seen(), balls()]).to.deep.equal([before, [10, 0]]);
    lift('Spare');
    const atOnce = seen();
    expect(atOnce).to.equal('X 20 - / 30');
    await drawn();
    expect([seen(), balls()]).to.deep.equal([atOnce, [10, 0, 10]]);
  });

  it('leaves no trace if the finger slides off, and lets what it had stilled move on', async () => {
    const moving = inKiosk('uwo-call-out')[0].animate({ opacity: [0, 1] }, 1e6);
    await land('Spare');
    expect(moving.playState).to.equal('paused');
    finger('pointercancel', 'Spare');
    await found(() => moving.playState === 'running');
    await drawn();
    expect([inKiosk('[data-coming]'), balls()]).to.deep.equal([[], [10, 0]]);
  });

  it('does not replay an animation that ended as it was stilled', async () => {
    const moving = inKiosk('uwo-call-out')[0].animate({ opacity: [0, 1] }, 1e6);
    await land('Spare');
    moving.currentTime = 1e6;
    finger('pointercancel', 'Spare');
    await drawn();
    expect(moving.playState).to.equal('finished');
  });

  it('is judged afresh if the game has moved on meanwhile', async () => {
    await land('Spare');
    pressKey(controls('Spare')[0], '-');
    await drawn();
    expect(inKiosk('[data-coming]')).to.deep.equal([]);
    lift('Strike');
    await drawn();
    expect(balls()).to.deep.equal([10, 0, 0, 10]);
  });

  it('is noted for the next page if this one goes before the paint', async () => {
    await land('Spare');
    lift('Spare');
    dispatchEvent(new Event('pagehide'));
    const { open } = JSON.parse(unsavedWrites()).at(-1);
    sessionStorage.clear();
    expect(open.game.bowlers[0].frames.flat()).to.have.length(3);
    await drawn();
    expect(balls()).to.deep.equal([10, 0, 10]);
  });
});
