import { planScores } from '../../../../src/league/files/import/score-plan.ts';
import { tenPin } from '../../../../src/plugins/pins/ten-pin/index.ts';
import { expect } from '../../../language/english.ts';

const players = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((firstName, n) => ({
  key: firstName,
  id: `P00${n}`,
  firstName,
  lastName: 'Lee',
  memberNumber: ['1234-56700', '4321'][n],
}));

function plan(rows, teams = []) {
  const full = rows.map((row, line) => ({ line, date: '2025-10-02', score: 100, ...row }));
  return planScores(full, { players, teams, holds: [] }, { kinds: [tenPin], kind: 'ten-pin' });
}

describe('a score’s bowler', () => {
  for (const [how, rows, found] of [
    ['id before member number', [{ bowler: 'Cy Lee', id: 'P002', memberNumber: '4321' }], 'Cy'],
    ['member number, under another name', [{ bowler: 'Annie', memberNumber: '123456700' }], 'Ann'],
    ['a member number that was read as an id', [{ bowler: '4321', id: '4321' }], 'Bo'],
    ['name, where the league has no such number', [{ bowler: 'Cy Lee', id: 'ZZ99' }], 'Cy'],
    ['nothing, if the number is another’s', [{ bowler: 'Cy Lee', memberNumber: '4321' }]],
    ['nothing, if the name has another number', [{ bowler: 'Ann Lee', memberNumber: '99-1' }]],
    [
      'nothing, if the file has two of that name',
      ['77-1', '77-2'].map((memberNumber) => ({ bowler: 'Cy Lee', memberNumber })),
    ],
  ]) {
    it(`is found by ${how}`, async () => {
      const [{ player, problem }] = (await plan(rows)).names;
      expect([player?.key, problem === undefined]).to.eql([found, found !== undefined]);
    });
  }
});

describe('a game’s team', () => {
  const five = (team) => players.map(({ firstName }) => ({ bowler: `${firstName} Lee`, ...team }));
  const called = (name) => [{ key: 't', name, members: players.map(({ key }) => key) }];

  it('is found by its number in its name, or else by its members', async () => {
    expect((await plan(five({ team: '7' }), called('Team 7'))).games[0].team.name).to.equal(
      'Team 7',
    );
    expect((await plan(five({ teamNumber: 7 }), called('Owls'))).games[0].team.name).to.equal(
      'Owls',
    );
  });

  it('needs wider house rules only if the league lacks it', async () => {
    expect((await plan(five({ team: 'Team 7' }))).needs).to.eql({
      teamPlayers: 5,
      freeNames: true,
    });
    expect((await plan(five({ team: 'Team 7' }), called('Team 7'))).needs).to.eql({});
  });
});
