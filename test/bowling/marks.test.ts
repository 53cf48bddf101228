import { expect } from 'chai';
import fc from 'fast-check';
import { Frame } from '../../src/bowling/frame.ts';
import { scoreLine } from '../../src/bowling/line.ts';
import { readMarks } from '../../src/bowling/marks.ts';
import { fivePin, tenPin } from '../../src/index.ts';

const read = (game, text, frames = 10) =>
  scoreLine(game, readMarks(game, text, frames), { frames });
const marksOf = (line) =>
  line.frames.map(({ balls }) => balls.map(({ mark }) => mark).join('')).join(' ');

describe('reading marks', () => {
  it('scores a ten-pin line', () => {
    const line = read(tenPin, 'X 7/ 9- X -8 8/ -6 X X X81');
    expect(line.frames.map(({ total }) => total)).to.eql([
      20, 39, 48, 66, 74, 84, 90, 120, 148, 167,
    ]);
  });

  it('reads a line however it is spaced and typed', () => {
    for (const text of ['X7/9-', 'x | 7 / | 9 –', '× 73 90', ' X,\t7/,\u00a09G ']) {
      expect(marksOf(read(tenPin, text)), text).to.equal('X 7/ 9-');
    }
  });

  it('circles a split in brackets, and knows a foul', () => {
    const line = read(tenPin, '(8)1 81 F/ 7F');
    expect(line.frames.map(({ balls }) => balls[0].split)).to.eql([true, false, false, false]);
    expect(line.total).to.equal(9 + 9 + 17 + 7);
  });

  it('scores five-pin letters, two-digit balls and fouls', () => {
    const line = read(fivePin, 'X H55 A/ C32 S52 L-2 R-- 105 XF 11');
    expect(marksOf(line)).to.equal('X H55 A/ C32 S52 L-2 R-- 10/ X A');
    expect(line.frames.slice(0, 8).map(({ total }) => total)).to.eql([
      25, 40, 65, 80, 95, 110, 123, 153,
    ]);
    expect(line.total).to.equal(153 + 26 + 11 - 15);
  });

  for (const [game, text, message] of [
    [tenPin, 'X 78', 'Frame 2: “8” cannot follow “7”.'],
    [tenPin, '/', 'Frame 1: “/” is not the mark of a first ball in ten-pin.'],
    [tenPin, '7X', '“X” cannot follow “7”'],
    [tenPin, '(9)-', '“(9)” is not'],
    [tenPin, '10 7/', 'write X or /'],
    [tenPin, '7 1- X', 'a ball is missing after “7”'],
    [tenPin, 'X'.repeat(13), '“X” comes after the last frame.'],
    [fivePin, 'A3', '“3” cannot follow “A”'],
    [fivePin, '13', '“13” is not'],
  ]) {
    it(`refuses ${text} in ${game.id}`, () => {
      expect(() => read(game, text)).to.throw(message);
    });
  }

  for (const game of [tenPin, fivePin]) {
    it(`reads back any ${game.id} sheet with the same marks, circles and totals`, () => {
      const falls = fc.array(fc.oneof(fc.nat(1023), fc.constant(1023)), {
        maxLength: 32,
        size: 'max',
      });
      const property = fc.property(falls, fc.constantFrom(4, 10), (masks, frames) => {
        const balls = [];
        for (let number = 1; number <= frames; number++) {
          const frame = new Frame(game, number === frames);
          while (!frame.closed && balls.length < masks.length) {
            balls.push({ down: frame.standing.filter((_, at) => masks[balls.length] & (1 << at)) });
            frame.bowl(balls.at(-1));
          }
        }
        const bowled = scoreLine(game, balls, { frames });
        const written = bowled.frames.map((frame) =>
          frame.balls.map(({ mark, split }) => (split ? `(${mark})` : mark)).join(''),
        );
        expect(read(game, written.join(' '), frames)).to.eql(bowled);
      });
      fc.assert(property, { seed: 5, numRuns: 200 });
    });
  }
});
