import { inLineOrder } from '../../../../src/components/files/admin/findings.ts';
import { tenPin } from '../../../../src/index.ts';
import { planScores } from '../../../../src/league/files/import/score-plan.ts';
import { expect } from '../../../language/english.ts';
import { scores } from '../helpers.ts';

const roster = {
  players: [
    { key: 'a', id: 'ANN1', firstName: 'Ann', lastName: 'Lee' },
    { key: 'b', id: 'BOC1', firstName: 'Bo', lastName: 'Chen' },
  ],
  teams: [{ key: 'owls', name: 'Owls', rank: 2, members: ['a', 'b'] }],
  holds: [],
};

/** The plan for one night of the Owls, from the columns that follow Date, Team and Bowler. */
async function night(columns, ...lines) {
  const rows = lines.map((line) => `2025-01-09,Owls,${line}`);
  const reading = await scores(`Date,Team,Bowler,${columns}`, ...rows);
  return planScores(reading.rows, roster, { kinds: [tenPin], kind: 'ten-pin' });
}

const totals = ({ lines }) => lines.map(({ total }) => total);
const teamGames = ({ games }) => games.filter(({ team }) => team).map(totals);

describe('a team’s games in a file of scores', () => {
  it('go by the column, when a bowler missed a game', async () => {
    const plan = await night('Game 1,Game 2,Game 3', 'Ann Lee,101,102,abs', 'Bo Chen,,202,203');
    expect(teamGames(plan)).to.eql([[102, 202]]);
    expect(plan.games.flatMap(totals)).to.have.members([101, 102, 202, 203]);
  });

  it('go by the number in a Game column', async () => {
    const plan = await night('Game #,Score', 'Ann Lee,1,101', 'Ann Lee,2,102', 'Bo Chen,2,202');
    expect(teamGames(plan)).to.eql([[102, 202]]);
  });

  it('keep their order past a score that is refused', async () => {
    const plan = await night(
      'Score',
      ...[320, 102, 103].map((score) => `Ann Lee,${score}`),
      ...[201, 202, 203].map((score) => `Bo Chen,${score}`),
    );
    expect(teamGames(plan)).to.eql([
      [102, 202],
      [103, 203],
    ]);
  });

  it('are not guessed at, when nothing says which game was missed', async () => {
    const plan = await night('Score', 'Ann Lee,101', 'Ann Lee,102', 'Bo Chen,202');
    expect(teamGames(plan)).to.eql([]);
    expect(plan.games.map(totals)).to.eql([[101], [102], [202]]);
    expect(plan.notices[0].message).to.contain('Game column');
  });

  it('list an unknown bowler once, however many games their line has', async () => {
    const plan = await night('Game 1,Game 2', 'Cy Who,101,102');
    expect(inLineOrder(plan.problems)).to.eql([
      { line: 2, message: 'No league player is called Cy Who.' },
    ]);
  });
});
