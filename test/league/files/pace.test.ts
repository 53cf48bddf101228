import { expect } from 'chai';
import { Pace } from '../../../src/league/files/pace.ts';

describe('the progress of a long job', () => {
  it('stays within each stage, and never goes back', async () => {
    const shares = [];
    const pace = new Pace((share) => shares.push(share));
    const [first, second] = [pace.stage(0, 0.5), pace.stage(0.5, 1)];
    for (const [stage, share] of [
      [first, 0.5],
      [first, 1.25],
      [second, 0],
      [second, 0.5],
      [second, 0.25],
    ]) {
      // A stage reports only once it has had its turn.
      await new Promise((done) => setTimeout(done, 20));
      await stage.rest(share);
    }
    expect(shares).to.eql([0.25, 0.5, 0.5, 0.75, 0.75]);
  });
});
