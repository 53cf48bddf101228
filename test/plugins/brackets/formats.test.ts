import fc from 'fast-check';
import { seededRandom } from '../../../src/bowling/random.ts';
import { placesOf } from '../../../src/league/tournaments/places.ts';
import { standingsOf } from '../../../src/league/tournaments/standings.ts';
import { doubleElimination } from '../../../src/plugins/brackets/double-elimination/index.ts';
import { roundRobin } from '../../../src/plugins/brackets/round-robin/index.ts';
import { seeded } from '../../../src/plugins/brackets/seeded/index.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { expect, worded } from '../../language/english.ts';
import { closely, Evening, toForm } from '../../league/tournaments/evening.ts';

/** Bowls tournaments of every size that a format takes, with results from a seed. */
function atEverySize(strategy, numRuns, check) {
  for (let size = strategy.teams.least; size <= strategy.teams.most; size++) {
    const holds = fc.property(fc.nat(), (seed) => {
      check(new Evening(strategy, size).bowl(closely(seededRandom(seed))), size);
    });
    fc.assert(holds, { seed: size, numRuns });
  }
}

const byesIn = ({ matches }) =>
  matches.filter(({ teams }) => teams.length === 1).map(({ winner }) => winner);

describe('the bundled formats', () => {
  it('pass their checks, are added once, and begin with pairing by rank', () => {
    const plugins = withBrackets(withBrackets(new Registry()));
    expect(plugins.broken('brackets')).to.eql([]);
    expect(plugins.all('brackets').map(({ id }) => id)).to.eql([
      'ranked',
      'random',
      'seeded',
      'double-elimination',
      'round-robin',
      'stepladder',
    ]);
  });

  it('leave the id of the stepladder, and no other, to an outside format that has it', () => {
    const outside = [stepladder, seeded].map((format) => ({ ...format, title: 'Ours' }));
    const plugins = withBrackets(new Registry(), ['stepladder', 'seeded']);
    withBrackets(plugins.add('brackets', ...outside));
    expect(plugins.find('brackets', 'stepladder').title).to.equal('Ours');
    expect(plugins.find('brackets', 'seeded')).to.equal(seeded);
  });
});

describe('a seeded bracket', () => {
  it('gives every bye to the best seeds in round one, and beats all but one team once', () => {
    atEverySize(seeded, 4, ({ progress: { rounds, champion }, losses }, size) => {
      const byes = 2 ** Math.ceil(Math.log2(size)) - size;
      expect(byesIn(rounds[0])).to.have.members([...Array(byes).keys()]);
      expect(rounds.slice(1).flatMap(byesIn)).to.eql([]);
      expect(losses).to.eql(losses.map((_, seed) => Number(seed !== champion)));
    });
  });

  it('keeps the best seeds apart for as long as it can', () => {
    const evening = new Evening(seeded, 27).bowl(toForm);
    expect(evening.pairs(3)).to.eql([
      [0, 3],
      [1, 2],
    ]);
    expect(evening.pairs(4)).to.eql([[0, 1]]);
  });
});

describe('a stepladder', () => {
  it('of n has n − 1 matches, each winner meets the next seed up, and all are placed once', () => {
    atEverySize(stepladder, 10, ({ progress, matches }, size) => {
      expect(matches).to.have.length(size - 1);
      const climbers = [size - 1, ...matches.map(({ winner }) => winner)];
      expect(matches.map(({ teams }) => teams)).to.eql(
        matches.map((_, at) => [size - 2 - at, climbers[at]]),
      );
      const losers = matches.map(({ teams, winner }) => teams.find((seed) => seed !== winner));
      const order = [progress.champion, ...losers.reverse()];
      expect(order).to.have.members([...Array(size).keys()]);
      expect(placesOf(progress)).to.eql(order.map((seed, at) => ({ seed, place: at + 1 })));
    });
  });

  it('is drawn as steps that rise to the champion, from its first match on', () => {
    const { columns, champion, isLadder } = new Evening(stepladder, 5).diagram;
    expect(columns.map(({ title }) => title)).to.eql(['Match 1', 'Match 2', 'Match 3', 'Final']);
    const heights = [...columns.map(({ boxes }) => boxes[0].middle), champion.middle];
    expect(heights.slice(1).every((height, at) => height < heights[at])).to.equal(true);
    expect(isLadder).to.equal(true);
  });

  it('is a shape that another format cannot merely claim', () => {
    const { diagram } = new Evening({ ...seeded, layout: 'ladder' }, 4);
    expect(diagram).to.eql(worded(new Evening(seeded, 4).diagram));
  });
});

describe('double elimination', () => {
  it('lets nobody leave with one loss, or bowl on with two', () => {
    const endings = new Set();
    atEverySize(doubleElimination, 6, ({ progress: { champion }, losses, matches }, size) => {
      const lost = Array(size).fill(0);
      for (const { teams, winner } of matches) {
        for (const seed of teams) expect(lost[seed]).to.be.below(2);
        lost[teams.find((seed) => seed !== winner)]++;
      }
      expect(losses.filter((_, seed) => seed !== champion)).to.eql(Array(size - 1).fill(2));
      endings.add(losses[champion]);
    });
    expect([...endings]).to.have.members([0, 1]);
  });
});

describe('a round robin', () => {
  it('has each pair meet once, shares out the byes, and crowns a team with the most wins', () => {
    atEverySize(roundRobin, 1, ({ progress, matches }, size) => {
      const meetings = matches
        .filter(({ section }) => !section)
        .map(({ teams }) => teams.toSorted().join());
      expect(meetings).to.have.length((size * (size - 1)) / 2);
      expect(new Set(meetings).size).to.equal(meetings.length);
      const byes = progress.rounds.filter((round) => !round.matches[0].section).flatMap(byesIn);
      expect(byes).to.have.members(size % 2 ? [...Array(size).keys()] : []);
      const [first, ...rest] = standingsOf(progress);
      expect(first.seed).to.equal(progress.champion);
      expect(first.won).to.be.at.least(Math.max(...rest.map(({ won }) => won)));
    });
  });

  it('places the beaten finalist second, whichever of three level teams that is', () => {
    for (const finalist of [1, 2]) {
      const evening = new Evening(roundRobin, 3);
      evening.bowl(({ round, seed }) => {
        if (round >= 3) return [0, finalist].includes(seed) ? 600 - seed : 300;
        const pair = evening.pairs(round).find((teams) => teams.includes(seed));
        // The finalist has the fewest pins.
        return (pair.includes((seed + 1) % 3) ? 500 : 400) - Number(seed === finalist);
      });
      const places = standingsOf(evening.progress).map(({ seed }) => seed);
      expect(places).to.eql([0, finalist, 3 - finalist]);
    }
  });

  it('has teams that are level at the top play off, outside the standings', () => {
    const evening = new Evening(roundRobin, 3);
    // Each team beats the next, and the last beats the first.
    evening.bowl(({ round, seed }) => {
      const pair = evening.pairs(round).find((teams) => teams.includes(seed));
      return pair.includes((seed + 1) % 3) ? 500 : 400;
    });
    const { progress } = evening;
    expect(progress.rounds.slice(3).map(({ title }) => title)).to.eql([
      'Play-off 1',
      'Play-off final',
    ]);
    expect(standingsOf(progress).map(({ won, lost, pins }) => [won, lost, pins])).to.eql(
      Array(3).fill([1, 1, 900]),
    );
  });
});
