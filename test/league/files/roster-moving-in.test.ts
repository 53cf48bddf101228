import { planRoster } from '../../../src/league/files/import/roster-plan.ts';
import { readRosterByLine } from '../../../src/league/files/index.ts';
import { readRoster } from '../../../src/league/files/library.ts';
import { writePlayers, writeTeams } from '../../../src/league/files/write.ts';
import { madeUpId } from '../../../src/league/roster/made-up-id.ts';
import { expect } from '../../language/english.ts';
import { clean, onlyProblem, roster, utf8 } from './helpers.ts';

const NOBODY = { players: [], teams: [], holds: [] };
const smith = (more = {}) => ({ id: '', firstName: 'John', lastName: 'Smith', ...more });
const leagueOf = (players, teams = []) => ({
  players: players.map((player) => ({ ...player, key: player.id })),
  teams: teams.map(([name, ...members]) => ({ key: name, name, rank: 3, members })),
  holds: [],
});

describe('a made-up id', () => {
  it('is the initials and the lowest free number', () => {
    const zoe = { firstName: 'Émile', lastName: "'t Hart" };
    expect(madeUpId(zoe, new Set(['ET01', 'ET03']))).to.equal('ET02');
    expect(madeUpId({ firstName: '美', lastName: '李' }, new Set())).to.equal('XX01');
  });

  it('is still sound and unique once the initials have run out', () => {
    const taken = new Set<string>();
    for (let count = 0; count < 300; count++) taken.add(madeUpId(smith(), taken));
    expect([...taken].filter((id) => /^[A-Z][A-Z\d]{3}$/.test(id))).to.have.length(300);
  });
});

describe('reading a roster as a league keeps it', () => {
  it('makes up the ids that it lacks, and never one that a later row has', async () => {
    const rows = await clean(roster('Id,Name', ',Ann Lee', '-,Al Long', 'AL01,Amy Low'));
    expect(rows.map(({ id }) => id)).to.eql(['AL02', 'AL03', 'AL01']);
  });

  it('needs only names, below a title that could be a heading', async () => {
    for (const header of ['Name,Team', 'Name,Phone']) {
      const rows = await clean(roster('Players', header, 'Ann Lee,Owls'));
      expect(rows.map(({ id }) => id)).to.eql(['AL01']);
    }
    expect(await clean(roster('Bowler', 'Ann Lee', 'Bo Chen'))).to.have.length(2);
  });

  it('keeps team names as written, and tells the Average Joes from a sum', async () => {
    const teams = ["Bob's Auto", '7-10 Split', 'Got Spare?', '#1 & Co.', 'Average Joes'];
    const lines = teams.map((team) => `${team},Ann Lee`);
    const rows = await clean(roster('Team,Name', ...lines, 'Total,5', ',Team total'));
    expect(rows.map(({ team }) => team)).to.eql(teams);
  });

  it('names a team that has only a number', async () => {
    const rows = await clean(roster('Team #,Name', '7,Ann Lee', '0,Bo Chen'));
    expect(rows.map(({ team }) => team)).to.eql(['Team 7', undefined]);
  });

  it('knows the headings of member numbers and award groups', async () => {
    const files = [
      ['Member number,Name,Award group', '0012-03400,Ann Lee,Women'],
      ['USBC ID,Name,Gender', '0012-03400,Ann Lee,F'],
      ['ID #,Name,M/F', '0012-03400,Ann Lee,w'],
      ['Card #,Name,Division', '"=""0012-03400""",Ann Lee,Women'],
      ['No de membre,Nom,Catégorie', "'0012-03400,Ann Lee,Women"],
    ];
    for (const lines of files) {
      const [row] = await clean(roster(...lines));
      expect(row).to.include({ id: 'AL01', memberNumber: '0012-03400', awardGroup: 'Women' });
    }
  });

  it('reports a member number that a spreadsheet has rounded', async () => {
    const problem = await onlyProblem(roster('Card #,Name', '1.23E+11,Ann Lee'));
    expect(problem.message).to.include('rounded');
  });

  it('asks about bowlers who are numbered 1, 2, 3', async () => {
    const file = utf8('Id,Name\n1,Ann Lee\n2,Bo Chen');
    expect(await onlyProblem(readRoster(file))).to.include({ code: 'column-meaning' });
    const rows = await clean(readRosterByLine(file, { meanings: { Id: 'memberNumber' } }));
    expect(rows[1]).to.include({ id: '', memberNumber: '2' });
  });

  it('reads back what it wrote, with teams in the order of their numbers', async () => {
    const rows = ['=1+1', 'Team 2', 'Team 10'].map((team, at) =>
      smith({ id: `JS0${at}`, team, rank: 1, memberNumber: `00${at}`, awardGroup: '-18' }),
    );
    for (const format of ['csv', 'xlsx'] as const) {
      const teams = await writeTeams(rows.toReversed(), format);
      expect(await clean(readRoster(teams.bytes))).to.eql(rows);
      expect(await clean(readRoster((await writePlayers(rows, format)).bytes))).to.eql(rows);
    }
  });
});

describe('planning a roster that has no ids', () => {
  it('keeps namesakes apart by their member numbers', () => {
    const rows = [smith({ memberNumber: '1' }), smith({ memberNumber: '2' })];
    const { newPlayers } = planRoster(rows, NOBODY);
    expect(newPlayers.map(({ id }) => id)).to.eql(['JS01', 'JS02']);
    const again = planRoster(rows.toReversed(), leagueOf(newPlayers));
    expect(again).to.deep.include({ newPlayers: [], updatedPlayers: [], knownPlayers: 2 });
  });

  it('takes one name on two teams for one player, and says so', () => {
    const plan = planRoster([smith({ team: 'A', rank: 1 }), smith({ team: 'B', rank: 1 })], NOBODY);
    expect(plan.newTeams.map(({ memberIds }) => memberIds)).to.eql([['JS01'], ['JS01']]);
    expect(plan.notices[0].message).to.include('on line 2 too');
  });

  it('tells namesakes by their team, and otherwise does not guess', () => {
    const league = leagueOf([smith({ id: 'JS01' }), smith({ id: 'JS02' })], [['Owls', 'JS02']]);
    const plan = planRoster([smith({ team: 'Owls', awardGroup: 'Men' }), smith()], league);
    expect(plan.updatedPlayers.map(({ id }) => id)).to.eql(['JS02']);
    expect(plan.problems[0].message).to.include('2 players are called John Smith');
  });

  it('corrects a team member’s number, and asks before it corrects a name', () => {
    const league = leagueOf([smith({ id: 'JS01', memberNumber: '12-3' })], [['Owls', 'JS01']]);
    const renumbered = planRoster([smith({ team: 'Owls', memberNumber: '12-4' })], league);
    expect(renumbered.updatedPlayers[0]).to.include({ id: 'JS01', memberNumber: '12-4' });
    const renamed = planRoster([smith({ firstName: 'Jon', memberNumber: '123' })], league);
    expect(renamed.newPlayers).to.eql([]);
    expect(renamed.otherNames[0].inLeague.id).to.equal('JS01');
  });

  it('imports players who share a stand-in for a number without it', () => {
    const rows = ['Al', 'Bo'].map((firstName) => smith({ firstName, memberNumber: 'pending' }));
    const { newPlayers, notices } = planRoster(rows, NOBODY);
    expect(newPlayers.map(({ memberNumber }) => memberNumber)).to.eql([undefined, undefined]);
    expect(notices).to.have.length(2);
  });

  it('needs no wider rule than there is, nor one for a name that none allows', () => {
    const rows = [...'ABCDEFGHIJKLM'].map((firstName) => smith({ firstName, team: 'Owls' }));
    expect(planRoster([...rows, smith({ team: '🎳' })], NOBODY).needs).to.eql({ teamPlayers: 12 });
  });
});
