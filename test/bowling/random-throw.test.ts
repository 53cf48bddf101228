import { expect } from 'chai';
import { randomThrow } from '../../src/bowling/random-throw.ts';
import { seededRandom } from '../../src/bowling/random.ts';
import { fivePin, tenPin } from '../../src/index.ts';

const ids = (game) => game.pins.map((pin) => pin.id);
function throws(game, standing, count) {
  const random = seededRandom(7);
  return Array.from({ length: count }, () => randomThrow(game, standing, random));
}

describe('a random throw', () => {
  for (const [game, standing] of [
    [tenPin, ids(tenPin)],
    [tenPin, ['7', '10']],
    [tenPin, ['4', '6', '7', '10']],
    [tenPin, ['5']],
    [fivePin, ids(fivePin)],
    [fivePin, ['A', 'E']],
  ]) {
    it(`can take any number of ${standing.join('-')}, and no other pin`, () => {
      const balls = throws(game, standing, 2000);
      expect(new Set(balls.map((down) => down.length)).size).to.equal(standing.length + 1);
      expect(standing).to.include.members([...new Set(balls.flat())]);
    });
  }

  it('bowls like a club player: some strikes, fewer splits, and the head pin mostly hit', () => {
    const leaves = throws(tenPin, ids(tenPin), 3000).map((down) =>
      ids(tenPin).filter((id) => !down.includes(id)),
    );
    const share = (test) => leaves.filter(test).length / leaves.length;
    expect(share((leave) => leave.length === 0)).to.be.within(0.12, 0.35);
    expect(share((leave) => tenPin.isSplit(leave))).to.be.within(0.04, 0.16);
    expect(share((leave) => leave.includes('1'))).to.be.within(0.1, 0.35);
  });

  it('replays from its seed', () => {
    expect(throws(tenPin, ids(tenPin), 20)).to.eql(throws(tenPin, ids(tenPin), 20));
  });
});
