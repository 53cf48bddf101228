import { savedAverage } from '../../../src/league/history/summary.ts';
import { perfectScore } from '../../../src/bowling/line.ts';
import {
  placesIn,
  savedEntry,
  scoreProblem,
  typedEntry,
} from '../../../src/league/tournaments/entering.ts';
import { planProblems } from '../../../src/league/tournaments/set-up.ts';
import { ranked } from '../../../src/plugins/brackets/ranked/index.ts';
import { fivePin } from '../../../src/plugins/pins/five-pin/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { expect } from '../../language/english.ts';
import { rosterOf } from './evening.ts';

function totalOf(scores, frames = 10, handicaps = []) {
  const members = scores.map((_, n) => ({
    playerKey: '',
    firstName: 'A',
    lastName: '',
    handicap: handicaps[n],
  }));
  return typedEntry({ teamKey: '', name: '', rank: 1, members }, scores, frames).total;
}

describe('a team’s typed scores', () => {
  it('are scaled from four frames, and fill empty places with the average', () => {
    expect(totalOf([100, 101, 101])).to.equal(402);
    expect(totalOf([150])).to.equal(600);
    expect(totalOf([57, 57, 57, 57], 4)).to.equal(4 * 142);
  });

  it('are filled up to the largest team of the tournament, if that has more than four', () => {
    const teamOf = (size) => ({ teamKey: 't', members: Array(size).fill({ firstName: 'A' }) });
    const cup = (...sizes) => ({ kind: { id: 'ten-pin' }, entrants: sizes.map(teamOf) });
    expect([placesIn(cup(1, 3)), placesIn(cup(3, 5))]).to.eql([4, 5]);
    expect(typedEntry(teamOf(3), [100, 101, 101], 10, 5).total).to.equal(502);

    const lines = Array(5).fill({ firstName: 'A', total: 100, forTeam: true });
    const game = { key: 'g', kind: 'ten-pin', frames: 10, team: { key: 't' }, lines };
    expect(savedEntry(teamOf(5), cup(5, 6), game).total).to.equal(600);
    expect(savedEntry(teamOf(4), cup(4, 4), game)).to.equal(undefined);
  });

  it('get their handicaps after scaling and before places are filled', () => {
    expect(totalOf([57, 40], 4, [10, 63])).to.equal(152 + 163 + 2 * 157);
  });

  it('are whole numbers, up to the most that the game allows', () => {
    expect([perfectScore(tenPin, 10), perfectScore(fivePin, 10), perfectScore(tenPin, 4)]).to.eql([
      300, 450, 120,
    ]);
    for (const sound of ['0', '300', ' 87 ', '007'])
      expect(scoreProblem(sound, 300)).to.equal(undefined);
    for (const bad of ['301', '-1', '1.5', '1e2', '0x10', 'ten', '1 2']) {
      expect(scoreProblem(bad, 300), bad).to.equal('A score is a whole number from 0 to 300.');
    }
    expect(scoreProblem(' ', 300)).to.equal('Enter a score.');
  });
});

describe('a plan for a tournament', () => {
  const roster = rosterOf(Array(9).fill(1));
  const keys = roster.teams.map(({ key }) => key);
  const plan = {
    name: 'Coupe d Été',
    rules: tenPin,
    strategy: ranked,
    teams: ['t0', 't1'],
    drawSeed: 0,
  };
  const problems = (changes) =>
    planProblems({ ...plan, ...changes }, [{ name: 'Spring Cup' }], roster);

  it('is sound with letters of any script, 30 of them, and 8 teams', () => {
    expect(problems({})).to.eql({});
    expect(problems({ name: 'ж'.repeat(30), teams: keys.slice(1) })).to.eql({});
  });

  for (const [changes, field, words] of [
    [{ name: '   ' }, 'name', 'Enter a name'],
    [{ name: 'Cup 2026' }, 'name', 'cannot have “2”'],
    [{ name: 'a'.repeat(31) }, 'name', 'not 31'],
    [{ name: ' spring   CUP ' }, 'name', 'already a tournament called Spring Cup'],
    [{ teams: ['t0'] }, 'teams', 'at least 2'],
    [{ teams: keys }, 'teams', 'at most 8 teams, not 9'],
    [{ teams: ['t0', 't0'] }, 'teams', 'only once'],
    [{ teams: ['t0', 'gone'] }, 'teams', 'no longer in the league'],
  ] as const) {
    it(`is refused: ${words}`, () => {
      expect(problems(changes)).to.have.all.keys(field);
      expect(problems(changes)[field]).to.contain(words);
    });
  }
});

describe('a player’s saved average', () => {
  it('leaves out short, random and other games, and drops the fraction', () => {
    const result = (score, more = {}) => ({
      score,
      kind: 'ten-pin',
      frames: 10,
      random: false,
      ...more,
    });
    const others = [{ frames: 4 }, { random: true }, { kind: 'five-pin' }].map((more) =>
      result(9, more),
    );
    expect(savedAverage([result(150), result(151), ...others] as never, 'ten-pin')).to.equal(150);
    expect(savedAverage(others as never, 'ten-pin')).to.equal(undefined);
  });
});
