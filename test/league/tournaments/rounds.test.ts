import fc from 'fast-check';
import { seededRandom } from '../../../src/bowling/random.ts';
import { whyClosed, whyNotForfeit } from '../../../src/league/tournaments/entering.ts';
import { random } from '../../../src/plugins/brackets/random/index.ts';
import { ranked } from '../../../src/plugins/brackets/ranked/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { expect } from '../../language/english.ts';
import { closely, Evening, toForm } from './evening.ts';
import { fourTeamDouble } from './four-team-double.ts';

const anySeed = fc.nat();
const slot = (round, seed, attempt = 0) => ({ round, seed, attempt });

describe('a knock-out', () => {
  for (const strategy of [ranked, random]) {
    for (let size = 2; size <= 8; size++) {
      it(`of ${size} teams, ${strategy.title}, ends with one champion and fair byes`, () => {
        const someRanks = fc.array(fc.integer({ min: 1, max: 5 }), {
          minLength: size,
          maxLength: size,
        });
        const holds = fc.property(someRanks, anySeed, (ranks, seed) => {
          const evening = new Evening(strategy, ranks, seed).bowl(closely(seededRandom(seed)));
          const { champion, rounds, tournament } = evening.progress;
          expect(evening.matches).to.have.length(size - 1);
          expect(evening.losses).to.eql(ranks.map((_, team) => (team === champion ? 0 : 1)));

          let left = ranks.map((_, team) => team);
          for (const { matches } of rounds) {
            expect(matches.flatMap(({ teams }) => teams)).to.have.members(left);
            const byes = matches.filter(({ teams }) => teams.length === 1);
            expect(byes).to.have.length(left.length % 2);
            if (strategy === ranked && byes[0]) {
              const rankOf = (team) => tournament.entrants[team].rank;
              expect(rankOf(byes[0].winner)).to.equal(Math.min(...left.map(rankOf)));
            }
            left = matches.map(({ winner }) => winner);
          }
        });
        fc.assert(holds, { seed: 4, numRuns: 40 });
      });
    }
  }

  it('by rank pairs best with worst, and keeps equal ranks as they were picked', () => {
    const evening = new Evening(ranked, [3, 1, 5, 3, 2]);
    const names = evening
      .pairs(0)
      .map((teams) => teams.map((n) => evening.tournament.entrants[n].name));
    expect(names).to.eql([['T1'], ['T4', 'T2'], ['T0', 'T3']]);
  });

  it('at random gives every team its share of byes', () => {
    const byes = [0, 0, 0, 0, 0];
    for (let seed = 0; seed < 1000; seed++) byes[new Evening(random, 5, seed).pairs(0)[2][0]]++;
    for (const count of byes) expect(count).to.be.within(160, 240);
  });

  it('of six leaves three, and the one with the bye goes on by itself', () => {
    const evening = new Evening(ranked, 6).bowl(toForm, 1);
    expect(evening.pairs(1)).to.eql([[0], [1, 2]]);
    expect(evening.enter(1, 1, 500).enter(1, 2, 501).pairs(2)).to.eql([[0, 2]]);
  });

  it('keeps a team waiting whose opponent has no score yet', () => {
    const { rounds, champion } = new Evening(ranked, 2).enter(0, 0, 700).progress;
    expect(champion).to.equal(undefined);
    expect(rounds[0].matches[0].winner).to.equal(undefined);
    expect(rounds[0].matches[0].awaited).to.eql([slot(0, 1)]);
  });

  it('asks for roll-offs until they differ, and keeps them with that match', () => {
    const evening = new Evening(ranked, 4).enter(0, 0, 600).enter(0, 3, 600);
    evening.enter(0, 1, 500).enter(0, 2, 400).enter(0, 0, 40, 1).enter(0, 3, 40, 1);
    expect(evening.progress.rounds[0].matches[0].awaited).to.eql([slot(0, 0, 2), slot(0, 3, 2)]);
    const { rounds } = evening.enter(0, 0, 0, 2).enter(0, 3, 9, 2).progress;
    expect(rounds[0].matches[0].sides[1].entries.map(({ total }) => total)).to.eql([600, 40, 9]);
    expect(rounds[1].matches[0].sides).to.eql(
      [1, 3].map((seed) => ({ seed, entries: [], games: [undefined] })),
    );
    expect(evening.diagram.columns[0].boxes.map(({ out }) => out)).to.have.members([0, 2]);
  });

  it('sends a team through when the other forfeits, and lets only one forfeit', () => {
    const { progress } = new Evening(ranked, 2).enter(0, 0, 'forfeit');
    expect(progress.champion).to.equal(1);
    expect(whyNotForfeit(progress, slot(0, 1))).to.contain('T0 has already forfeited');
  });
});

describe('a correction', () => {
  it('at random puts the new winner in the old one’s place, and moves nobody else', () => {
    const holds = fc.property(fc.integer({ min: 3, max: 8 }), anySeed, (size, seed) => {
      const evening = new Evening(random, size, seed).bowl(toForm, 1);
      const before = evening.pairs(1);
      const [was, now] = evening.pairs(0)[0].toSorted();
      const swapped = before.map((teams) => teams.map((team) => (team === was ? now : team)));
      expect(evening.enter(0, now, 900).pairs(1)).to.eql(swapped);
      expect(evening.enter(0, now, 1).pairs(1)).to.eql(before);
    });
    fc.assert(holds, { seed: 4 });
  });

  it('by rank gives the round that the right score would have given', () => {
    const evening = new Evening(ranked, 6).bowl(toForm, 1);
    expect(evening.enter(0, 5, 900).pairs(1)).to.eql([[1], [2, 5]]);
  });

  it('is allowed until a score of the next round is in', () => {
    const evening = new Evening(ranked, 4).bowl(toForm, 1);
    expect(whyClosed(evening.progress, slot(0, 3))).to.equal(undefined);
    expect(whyClosed(evening.enter(1, 0, 1).progress, slot(0, 3))).to.contain('(Final) has begun');
  });
});

describe('two machines that close the same round', () => {
  it('make the same draws under the same ids', () => {
    const one = new Evening(random, 7, 99).bowl(toForm);
    const other = new Evening(random, 7, 99).bowl(({ seed }) => 50 - seed);
    expect([...one.draws]).to.eql([...other.draws]);
  });
});

describe('the bracket contract', () => {
  it('carries a format in which a loser plays on', () => {
    expect(new Registry().add('brackets', fourTeamDouble).broken('brackets')).to.eql([]);
    const lengths = new Set();
    const holds = fc.property(anySeed, (seed) => {
      const evening = new Evening(fourTeamDouble, 4).bowl(closely(seededRandom(seed)));
      const { champion } = evening.progress;
      expect(evening.losses[champion]).to.be.below(2);
      expect(evening.losses.filter((_, team) => team !== champion)).to.eql([2, 2, 2]);
      lengths.add(evening.matches.length);
    });
    fc.assert(holds, { seed: 4 });
    expect([...lengths]).to.have.members([6, 7]);
  });

  it('sets a broken strategy aside with its reason', () => {
    const broken = [
      { ...ranked, teams: { least: 1, most: 8 } },
      { ...ranked, layout: 'spiral' },
      { ...ranked, next: undefined },
    ] as never[];
    expect(
      new Registry()
        .add('brackets', ...broken)
        .broken('brackets')
        .map(({ reason }) => reason),
    ).to.eql([
      'teams needs a least and a most, from 2 to 32.',
      'layout must be one of redrawn, fixed, table, ladder.',
      'It needs a next function.',
    ]);
  });

  for (const [teams, reason] of [
    [[0, 0], 'It put a team in a round twice.'],
    [[0, 7], 'It named an unknown team.'],
    [[0], 'It made no match.'],
  ]) {
    it(`refuses a draw: ${reason}`, () => {
      const evening = new Evening({ ...ranked, next: () => ({ pairings: [{ teams }] }) }, 2);
      expect(() => evening.progress).to.throw(`“By rank” could not draw round 1. ${reason}`);
    });
  }
});
