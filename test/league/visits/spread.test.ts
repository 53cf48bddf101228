import fc from 'fast-check';
import { fullName } from '../../../src/bowling/game.ts';
import {
  lanesTogether,
  namesProblem,
  readNames,
  spread,
} from '../../../src/league/visits/spread.ts';
import { expect } from '../../language/english.ts';

describe('a party that is typed at the desk', () => {
  it('is read from lines, commas, a pasted list or a spreadsheet’s columns', () => {
    const guests = readNames(' Ann ,Bob;;\r\n1. Mary Jo  Lee\n- Cy\n\nDee\tO’Neil\n007\n');
    expect(guests.map(fullName)).to.eql(['Ann', 'Bob', 'Mary Jo Lee', 'Cy', 'Dee O’Neil', '007']);
    expect(guests[2]).to.eql({ firstName: 'Mary', lastName: 'Jo Lee' });
  });

  it('has its first bad name pointed out', () => {
    expect(namesProblem(readNames('Sam, Sam B'))).to.equal(undefined);
    expect(namesProblem(readNames('Sam, sam'))).to.match(/^sam: There is already a Sam/);
    expect(namesProblem(readNames('x'.repeat(21)))).to.include('20 letters or fewer, not 21');
  });

  it('is spread evenly, with everyone placed once and in order', () => {
    const isFair = (size, lanes) => {
      const shares = spread(size, lanes);
      const places = shares.flatMap(({ first, count }) =>
        Array.from({ length: count }, (_, at) => first + at),
      );
      const counts = shares.map(({ count }) => count);
      expect(places).to.eql([...Array(size).keys()]);
      expect(Math.max(...counts) - Math.min(...counts)).to.be.below(2);
    };
    fc.assert(fc.property(fc.nat(80), fc.integer({ min: 1, max: 32 }), isFair), { seed: 16 });
  });

  it('is offered the free lanes that lie closest together', () => {
    const free = [0, 2, 3, 6, 7, 8, 9];
    expect(lanesTogether(free, 1)).to.eql([0]);
    expect(lanesTogether(free, 3)).to.eql([6, 7, 8]);
    expect(lanesTogether(free, 2, 7)).to.eql([7, 8]);
    expect(lanesTogether(free, 2, 3)).to.eql([2, 3]);
    expect(lanesTogether(free, 2, 5)).to.eql([5, 6]);
    expect(lanesTogether([1, 4], 3)).to.eql([1, 4]);
  });
});
