import { readRosterByLine } from '../../../src/league/files/index.ts';
import { USUAL_HOUSE_RULES } from '../../../src/league/roster/house-rules.ts';
import { findPlayers } from '../../../src/league/roster/player.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { wipeLeague } from '../../../src/storage/backup/replace.ts';
import { importRoster, previewRoster } from '../../../src/storage/files/import-export.ts';
import { teamGames } from '../../../src/storage/history/history.ts';
import { setHouseRules, widenHouseRules } from '../../../src/storage/roster/house-rules.ts';
import { saveGroup, savePlayer, saveTeam } from '../../../src/storage/roster/roster.ts';
import { expect } from '../../language/english.ts';
import { utf8 } from '../../league/files/helpers.ts';
import { undoLatest } from '../files/helpers.ts';
import { emptyStorage, failure } from '../helpers.ts';
import { addPlayer, addTeam, bowl, roster } from '../league.ts';

const FIVE = ['Ann', 'Bob', 'Cy', 'Di', 'Ed'];
const addFive = () => Promise.all(FIVE.map((name) => addPlayer('', name)));
const rowsOf = async (...lines) => (await readRosterByLine(utf8(lines.join('\n')))).rows;

describe('the house rules', () => {
  beforeEach(emptyStorage);

  it('are the usual ones until they are widened, and widening never narrows', async () => {
    const five = await addFive();
    expect((await failure(addTeam('Team 7', ...five))).fields).to.have.keys('name', 'members');
    await widenHouseRules({ teamPlayers: 6, laneBowlers: 99 });
    await widenHouseRules({ teamPlayers: 5, freeNames: true });
    const rules = { laneBowlers: 10, teamPlayers: 6, freeNames: true };
    expect((await roster()).houseRules).to.eql(rules);
    expect((await addTeam('Bob’s Auto', ...five)).name).to.equal("Bob's Auto");
    expect((await failure(addTeam('?!', ...five))).fields.name).to.include('letter or a digit');
    expect((await failure(setHouseRules({ teamPlayers: 13 }))).fields).to.have.keys('teamPlayers');
  });

  it('damage nothing when they are narrowed', async () => {
    await setHouseRules({ laneBowlers: 5, teamPlayers: 5, freeNames: true });
    const five = await addFive();
    const team = await addTeam('Team 7', ...five);
    const guests = FIVE.map((firstName) => ({ firstName, lastName: '' }));
    const group = await saveGroup({ name: 'Party', guests });
    await setHouseRules(USUAL_HOUSE_RULES);

    expect((await failure(saveTeam({ ...team, name: 'Team 8' }, team))).fields).to.have.keys(
      'name',
    );
    expect((await failure(saveGroup({ name: 'Other', guests }))).fields).to.have.keys('guests');
    await saveTeam({ ...team, rank: 1, members: team.members.toReversed() }, team);
    await saveGroup({ ...group, name: 'Big party' }, group);
    await bowl(five, 5, { team: { key: team.key, name: team.name } });
    expect((await teamGames(team.key)).map(({ score }) => score)).to.eql([5 * 50]);

    const [before, backup] = [await roster(), await makeBackup()];
    await wipeLeague();
    await (await previewRestore(backup)).restore();
    expect(await roster()).to.eql(before);
  });

  it('let twelve teams of five move in after one widening, and only once', async () => {
    const lines = [...'ABCDEFGHIJKL'].flatMap((letter, team) =>
      FIVE.map((name) => `Team ${team + 1},${name} ${letter}son`),
    );
    const rows = await rowsOf('Team,Name', ...lines);
    const { needs, newTeams } = await previewRoster(rows);
    expect([needs, newTeams]).to.eql([{ teamPlayers: 5, freeNames: true }, []]);
    await widenHouseRules(needs);
    expect((await importRoster(rows)).problems).to.eql([]);
    const moved = await roster();
    expect(moved.teams.map(({ name, members }) => [name, members.length])).to.eql(
      Array.from({ length: 12 }, (_, team) => [`Team ${team + 1}`, 5]),
    );

    await setHouseRules(USUAL_HOUSE_RULES);
    const again = await importRoster(rows.toReversed());
    expect(again)
      .to.deep.include({ knownPlayers: 60, problems: [] })
      .and.not.have.property('needs');
    expect(await roster()).to.deep.include({ players: moved.players, teams: moved.teams });
  });
});

describe('member numbers and award groups', () => {
  beforeEach(emptyStorage);
  const ann = { id: '', firstName: 'Ann', lastName: 'Lee' };

  it('are kept as text, belong to one player each, and are found', async () => {
    const first = await savePlayer({ ...ann, memberNumber: ' 0012-034 ', awardGroup: 'Women' });
    const second = await savePlayer({ ...ann, memberNumber: '', awardGroup: 'women' });
    expect(first).to.include({ id: 'AL01', memberNumber: '0012-034' });
    expect(second)
      .to.include({ id: 'AL02', awardGroup: 'Women' })
      .and.not.have.property('memberNumber');
    const { fields } = await failure(savePlayer({ ...ann, memberNumber: '0012034' }));
    expect(fields.memberNumber).to.include('Ann Lee already has');
    expect(findPlayers([first, second], '0012034')).to.eql([first]);
  });

  it('come from a later file, which erases none and can be undone', async () => {
    await savePlayer({ ...ann, awardGroup: 'Women' });
    await importRoster(await rowsOf('Name,Member number,Award group', 'Ann Lee,007,'));
    expect((await roster()).players[0]).to.include({ memberNumber: '007', awardGroup: 'Women' });
    await undoLatest();
    const [undone] = (await roster()).players;
    expect([undone.memberNumber, undone.awardGroup]).to.eql([undefined, 'Women']);
  });
});
