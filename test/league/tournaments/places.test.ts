import { expect } from 'chai';
import fc from 'fast-check';
import { seededRandom } from '../../../src/bowling/random.ts';
import { placesOf } from '../../../src/league/tournaments/places.ts';
import { doubleElimination } from '../../../src/plugins/brackets/double-elimination/index.ts';
import { seeded } from '../../../src/plugins/brackets/seeded/index.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { closely, Evening, toForm } from './evening.ts';

const places = (evening) => placesOf(evening.progress).map(({ place }) => place);

describe('final places', () => {
  it('name everyone once in every format, with one first and one second', () => {
    const formats = fc.constantFrom(...withBrackets(new Registry()).all('brackets'));
    const sizes = fc.integer({ min: 3, max: 8 });
    const holds = fc.property(formats, sizes, fc.nat(), (strategy, size, seed) => {
      const evening = new Evening(strategy, size, seed).bowl(closely(seededRandom(seed)));
      const seeds = placesOf(evening.progress).map((one) => one.seed);
      expect(seeds).to.have.members([...Array(size).keys()]);
      expect(seeds[0]).to.equal(evening.progress.champion);
      expect(places(evening).slice(0, 3)).to.eql([1, 2, 3]);
    });
    fc.assert(holds, { seed: 1, numRuns: 100 });
  });

  it('are shared by those who go out in the same round', () => {
    expect(places(new Evening(seeded, 6).bowl(toForm))).to.eql([1, 2, 3, 3, 5, 5]);
    expect(places(new Evening(doubleElimination, 8).bowl(toForm))).to.eql([1, 2, 3, 4, 5, 5, 7, 7]);
  });

  it('follow a match for third place that comes after the final', () => {
    const next = (field) => {
      const [semis, final, third] = field.past;
      if (third) return { champion: final[0].winner };
      return final
        ? { pairings: [{ teams: semis.map(({ loser }) => loser) }] }
        : seeded.next(field);
    };
    const { progress } = new Evening({ ...seeded, next }, 4).bowl(toForm);
    expect(placesOf(progress)).to.eql([0, 1, 2, 3].map((seed) => ({ seed, place: seed + 1 })));
  });

  it('wait for a champion', () => {
    expect(places(new Evening(seeded, 4).bowl(toForm, 1))).to.eql([]);
  });
});
