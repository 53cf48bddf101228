import { callOutFor } from '../../src/bowling/call-outs.ts';
import { countLine } from '../../src/bowling/line.ts';
import { fivePin, tenPin } from '../../src/index.ts';
import { five, leaving, times } from './balls.ts';
import { expect } from '../language/english.ts';

const after = (game, balls) => callOutFor(game, countLine(game, balls, 10))?.text;

describe('call-outs', () => {
  it('calls a strike and a spare, but not a third-ball clearance', () => {
    expect(after(tenPin, [10])).to.equal('STRIKE');
    expect(after(tenPin, [0, 10])).to.equal('SPARE');
    expect(after(tenPin, [{ count: 10, foul: true }])).to.equal(undefined);
    expect(after(fivePin, five('C AB DE'))).to.equal(undefined);
  });

  it('calls a turkey on the third strike in a row and each further one, the last frame included', () => {
    expect([2, 3, 4].map((count) => after(tenPin, times(count, 10)))).to.eql([
      'STRIKE',
      'TURKEY',
      'TURKEY',
    ]);
    expect(after(tenPin, [10, 10, 9, 1, 10])).to.equal('STRIKE');
    expect(after(tenPin, [...times(18, 0), 10, 10, 10])).to.equal('TURKEY');
    expect(after(tenPin, [...times(16, 0), 10, 10, 10])).to.equal('TURKEY');
  });

  it('calls a hard split when just the two outer back pins stand, once', () => {
    expect(after(tenPin, [leaving(7, 10)])).to.equal('SPLIT --> HARD');
    expect(after(tenPin, [leaving(4, 7, 10)])).to.equal(undefined);
    expect(after(fivePin, five('BCD'))).to.equal('SPLIT --> HARD');
    expect(after(fivePin, five('BC D'))).to.equal('SPLIT --> HARD');
    expect(after(fivePin, five('BCD -'))).to.equal(undefined);
  });
});
