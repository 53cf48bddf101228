import { expect } from 'chai';
import fc from 'fast-check';
import {
  candlepin,
  currentFrame,
  duckpin,
  noTap,
  fivePin,
  scoreLine,
  tenPin,
} from '../../src/index.ts';
import { five, leaving, times } from './balls.ts';

const totals = (line) => line.frames.map((frame) => frame.total);
const marks = (line) => line.frames.map((frame) => frame.balls.map((ball) => ball.mark).join(' '));
const foul = { count: 4, foul: true };
const nineEmpty = times(18, 0);

describe('a ten-pin line', () => {
  it('starts empty, with 300 still possible', () => {
    expect(scoreLine(tenPin, [])).to.eql({ frames: [], total: 0, best: 300, complete: false });
  });

  it('scores a perfect game, of ten frames or four', () => {
    expect(scoreLine(tenPin, times(12, 10))).to.include({ total: 300, best: 300, complete: true });
    expect(scoreLine(tenPin, times(6, 10), { frames: 4 })).to.include({
      total: 120,
      complete: true,
    });
  });

  it('holds back a frame’s total until its bonus is known, while counting what there is', () => {
    const waiting = scoreLine(tenPin, [3, 4, 10, 5]);
    expect(totals(waiting)).to.eql([7, null, null]);
    expect(waiting).to.include({ total: 27, best: 257 });
    expect(totals(scoreLine(tenPin, [3, 4, 10, 5, 5]))).to.eql([7, 27, null]);
    expect(marks(scoreLine(tenPin, [3, 0, 10, 0, 10]))).to.eql(['3 -', 'X', '- /']);
  });

  for (const [balls, shown, total] of [
    [[10, 10, 7], 'X X 7', 27],
    [[10, 0, 10], 'X - /', 20],
    [[10, 6, 3], 'X 6 3', 19],
    [[6, 4, 10], '6 / X', 20],
    [[6, 3], '6 3', 9],
    [[10, foul, 10], 'X F /', 20],
    [[foul, 10, foul], 'F / F', 10],
  ]) {
    it(`ends with ${shown} in the last frame`, () => {
      const line = scoreLine(tenPin, [...nineEmpty, ...balls]);
      expect([marks(line)[9], line.total, line.complete]).to.eql([shown, total, true]);
    });
  }

  it('scores a foul as 0 and sets the deck again, so that ten is then a spare', () => {
    const line = scoreLine(tenPin, [10, { ...leaving(7), foul: true }, leaving(), 3, foul]);
    expect(marks(line)).to.eql(['X', 'F /', '3 F']);
    expect(totals(line)).to.eql([20, 33, 36]);
  });

  it('circles a split only after a first ball at a fresh deck', () => {
    const splitAt = (balls) => scoreLine(tenPin, balls).frames.at(-1).balls.at(-1).split;
    for (const leave of [
      [7, 10],
      [3, 10],
      [5, 6],
      [4, 5, 7],
      [7, 8],
      [2, 3],
    ]) {
      expect(splitAt([leaving(...leave)]), leave.join('-')).to.equal(true);
    }
    for (const leave of [[1, 7, 10], [2, 8], [3, 9], [2, 4, 5, 8], [10], [6, 9, 10]]) {
      expect(splitAt([leaving(...leave)]), leave.join('-')).to.equal(false);
    }
    expect(splitAt([0, leaving(7, 10)])).to.equal(false);
    expect(splitAt([8])).to.equal(false);
    expect(splitAt([foul, leaving(7, 10)])).to.equal(true);
    expect(splitAt([...nineEmpty, 10, 10, leaving(7, 10)])).to.equal(true);
  });

  it('agrees with the textbook sum on any game, and never beats its own best', () => {
    const textbook = (balls, frames = 10) => {
      if (frames === 0) return 0;
      const [a, b, c] = balls;
      return a + b + (a + b >= 10 ? c : 0) + textbook(balls.slice(a === 10 ? 1 : 2), frames - 1);
    };
    const deck = fc
      .tuple(fc.nat(14), fc.nat(10))
      .map(([a, b]) => (a >= 10 ? [10] : [a, Math.min(b, 10 - a)]));
    fc.assert(
      fc.property(fc.array(deck, { minLength: 12, maxLength: 12 }), (decks) => {
        const balls = [];
        let line = scoreLine(tenPin, balls);
        for (const ball of decks.flat()) {
          if (line.complete) break;
          const { best } = line;
          balls.push(ball);
          line = scoreLine(tenPin, balls);
          expect(line.best).to.be.within(line.total, best);
        }
        expect(line).to.include({ total: textbook(balls), complete: true });
      }),
      { seed: 1958 },
    );
  });
});

describe('a five-pin line', () => {
  it('scores a perfect game', () => {
    expect(scoreLine(fivePin, five('X X X X X X X X X X X X'))).to.include({
      total: 450,
      complete: true,
    });
  });

  it('reads 8, 10, 10 for B and C, then A, then a miss', () => {
    expect(['BC', 'BC A', 'BC A -'].map((text) => scoreLine(fivePin, five(text)).total)).to.eql([
      8, 10, 10,
    ]);
  });

  it('counts misses as bonus balls', () => {
    expect(totals(scoreLine(fivePin, five('X BCDE - - C')))).to.eql([28, 41, null]);
  });

  it('gives a plain 15 for clearing with the third ball', () => {
    const line = scoreLine(fivePin, five('C AB DE X'));
    expect([marks(line)[0], totals(line)[0]]).to.eql(['H 5 5', 15]);
    expect(marks(scoreLine(fivePin, five('- - X')))).to.eql(['- - 15']);
  });

  it('sets the deck again in the last frame', () => {
    const last = (text) => scoreLine(fivePin, [...times(27, five('-')), ...five(text)]);
    expect(last('C ABDE').complete).to.equal(false);
    expect(last('C ABDE X')).to.include({ total: 30, complete: true });
    expect(last('X X C')).to.include({ total: 35, complete: true });
    expect(marks(last('X X C'))[9]).to.equal('X X H');
    expect(last('C AB DE')).to.include({ total: 15, complete: true });
  });

  it('marks a first ball by the pins that it took', () => {
    const taken = {
      C: 'H',
      BC: 'S',
      CD: 'S',
      ABC: 'C',
      CDE: 'C',
      BCD: 'A',
      BCDE: 'L',
      ABCD: 'R',
      AB: '5',
      ACDE: '12',
    };
    for (const [pins, mark] of Object.entries(taken)) {
      expect(marks(scoreLine(fivePin, five(pins))), pins).to.eql([mark]);
    }
    expect(marks(scoreLine(fivePin, five('- C')))).to.eql(['- 5']);
  });

  it('takes 15 off the total for a foul, never below 0, and leaves the frames alone', () => {
    const line = scoreLine(fivePin, five('X! AB - -'));
    expect([totals(line), line.total]).to.eql([[20, 25], 10]);
    expect(scoreLine(fivePin, five('A!'))).to.include({ total: 0, best: 420 });
  });
});

describe('a ball that cannot have been bowled', () => {
  for (const [game, balls, message] of [
    [tenPin, [5, 6], 'Ball 2 (frame 1): 6 pins cannot fall when only 5 stand.'],
    [tenPin, [...nineEmpty, 10, 6, 5], 'Ball 21 (frame 10): 5 pins cannot fall when only 4 stand.'],
    [tenPin, [...nineEmpty, 6, 3, 1], 'Ball 21 (frame 10): the game is already over.'],
    [tenPin, [{ count: 11, foul: true }], '11 pins cannot fall'],
    [tenPin, [-1], '-1 is not a whole number'],
    [tenPin, [2.5], '2.5 is not a whole number'],
    [tenPin, [NaN], 'NaN is not a whole number'],
    [tenPin, [{ down: ['1'] }, { down: ['1'] }], 'pin 1 is already down'],
    [tenPin, [9, { down: ['1', '2'] }], '2 pins cannot fall when only 1 stands'],
    [tenPin, [{ down: ['2', '2'] }], 'pin 2 is named twice'],
    [tenPin, [{ down: ['A'] }], 'Ten-pin has no pin "A"'],
    [tenPin, ['7'], 'Ball 1 (frame 1): a ball is a number'],
    [tenPin, [null], 'a ball is a number'],
    [tenPin, [{}], 'a ball is a number'],
    [fivePin, [5], 'Five-pin pins differ in value'],
  ]) {
    it(`is refused: ${message}`, () => {
      expect(() => scoreLine(game, balls)).to.throw(Error, message);
    });
  }

  it('is not looked for in a game of no frames', () => {
    expect(() => scoreLine(tenPin, [], { frames: 0 })).to.throw('from 1 to 100, not 0');
  });
});

describe('the other pin games', () => {
  for (const game of [candlepin, duckpin]) {
    it(`gives ${game.title} three balls, the usual bonuses, and a plain 10 for the third`, () => {
      const line = scoreLine(game, [10, 6, 4, 3, 3, 4, 2, 0, 5]);
      expect([marks(line), totals(line)]).to.eql([
        ['X', '6 /', '3 3 4', '2 - 5'],
        [20, 33, 43, 50],
      ]);
      expect(scoreLine(game, times(12, 10))).to.include({ total: 300, complete: true });
      expect(scoreLine(game, times(10, 5, 3, 2))).to.include({ total: 100, complete: true });
    });
  }

  it('makes nine on a fresh deck a strike in no-tap, and only there', () => {
    expect(scoreLine(noTap, times(12, 9))).to.include({ total: 300, complete: true });
    const line = scoreLine(noTap, [leaving(10), 0, 9, 8, 1]);
    expect([marks(line), totals(line)]).to.eql([
      ['X', '- 9', '8 1'],
      [19, 28, 37],
    ]);
  });

  it('settles each frame at once in current-frame scoring, with no extra balls', () => {
    expect(totals(scoreLine(currentFrame, [10, 7, 3, 4, 2]))).to.eql([30, 47, 53]);
    expect(scoreLine(currentFrame, [7]).best).to.equal(287);
    expect(scoreLine(currentFrame, times(10, 10))).to.include({ total: 300, complete: true });
    expect(() => scoreLine(currentFrame, times(11, 10))).to.throw('already over');
  });
});
