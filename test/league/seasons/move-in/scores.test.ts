import { teamsIn } from '../../../../src/league/seasons/match.ts';
import { expect, worded } from '../../../language/english.ts';
import { fromScores, leagueOf, smallLeague } from './support.ts';

const read = (lines, answers, league = smallLeague()) =>
  fromScores(league, lines.join('\n'), answers);
const HEADER = 'Week,Team,Bowler,Game 1,Game 2';
const night = (team, more = '', week = 1) =>
  ['Ann', 'Bob'].map((name) => `${week},${team}s,${name} ${team},150,160${more}`);
const met = ({ progress }, week = 1) =>
  progress.weeks[week - 1].matches.map((match) => teamsIn(match).join());
const lineUps = ({ past }, team) =>
  past.cards
    .filter((card) => card.team === team)
    .map(({ lines }) => lines.map(({ as, key = '' }) => `${as} ${key}`.trim()).join());

describe('moving in from every score', () => {
  for (const [column, cells] of [
    ['Opponent', ['Cats', '1', 'Hens', 'Dogs']],
    ['Match', ['A', 'A', 'B', 'B']],
    ['Lanes', ['1-2', '1-2', '3-4', '3-4']],
  ]) {
    it(`pairs the teams by a column headed ${column}`, async () => {
      const rows = ['Owl', 'Cat', 'Dog', 'Hen'].flatMap((team, at) => night(team, `,${cells[at]}`));
      const plan = await read([`${HEADER},${column}`, ...rows]);
      expect([met(plan), plan.pairedByFile, plan.notices]).to.eql([
        ['Owls,Cats', 'Dogs,Hens'],
        [1],
        [],
      ]);
    });
  }

  it('pairs by the schedule otherwise, and a position round by the standings', async () => {
    const rows = [1, 2].flatMap((week) =>
      ['Owl', 'Cat', 'Dog', 'Hen'].flatMap((team) => night(team, '', week)),
    );
    const league = smallLeague({ positionRounds: [2] });
    const plan = await read([HEADER, ...rows.with(2, '1,Cats,Ann Cat,200,200')], {}, league);
    expect(plan.pairedBySchedule).to.eql([1, 2]);
    expect(met(plan)[0]).to.equal('Owls,Hens');
    expect(met(plan, 2)[0]).to.match(/^Cats/);
  });

  it('takes a missing team for a forfeit and a missing match as postponed, until told otherwise', async () => {
    const { gaps } = await read([HEADER, ...night('Owl')]);
    expect(gaps.map(({ outcome }) => outcome)).to.eql(['forfeit', 'later']);
    const { progress } = await read([HEADER, ...night('Owl')], {
      outcomes: { [gaps[0].id]: 'later' },
    });
    expect(progress.weeks[0].matches.map(({ postponed }) => postponed)).to.eql([true, true]);
  });

  it('scores a bye that was bowled, and tells of one that was not', async () => {
    const teams = ['Owl', 'Cat', 'Dog'].map((one) => ({
      name: `${one}s`,
      members: [`Ann ${one}`, `Bob ${one}`],
    }));
    const league = leagueOf(teams, { places: 2, rules: { earnLess: 10 } });
    const match = (week) => [...night('Owl', ',Cats', week), ...night('Cat', ',Owls', week)];
    const plan = await read(
      [`${HEADER},Opponent`, ...match(1), ...night('Dog', ',Bye'), ...match(2)],
      {},
      league,
    );
    expect(plan.progress.weeks[0].matches.find(({ bye }) => bye).sides[0].points).to.equal(3);
    expect(plan.notices[0].message).to.contain('Dogs had the bye in week 2');
  });

  it('keeps places when a substitute comes on, and makes an unlisted member absent', async () => {
    const plan = await read([
      HEADER,
      '1,Owls,Ann Owl,150,',
      '1,Owls,Bob Owl,150,150',
      '1,Owls,Sam Spare,,140',
      '1,Cats,Bob Cat,150,150',
    ]);
    expect(lineUps(plan, 'Owls')).to.eql([
      'regular Ann Owl,regular Bob Owl',
      'substitute Sam Spare,regular Bob Owl',
    ]);
    expect(lineUps(plan, 'Cats')[0]).to.equal('absent Ann Cat,regular Bob Cat');
    expect(plan.notices[0].message).to.contain('Ann Cat counts as absent');
  });

  it('finds teams without a Team column, and asks where a substitute could be either’s', async () => {
    const lines = (...names) => [
      'Date,Bowler,Game 1,Game 2',
      ...names.map((name) => `2026-01-06,${name},150,150`),
    ];
    const plain = await read(lines('Ann Owl', 'Bob Owl', 'Sam Spare', 'Bob Hen'));
    expect([lineUps(plain, 'Hens')[0], plain.teams]).to.eql([
      'substitute Sam Spare,regular Bob Hen',
      [],
    ]);
    const { teams } = await read(lines('Ann Owl', 'Sam Spare', 'Bob Hen'));
    expect(teams).to.eql([
      { label: 'Sam Spare in week 1', shownAs: 'Sam Spare in week 1', team: 'Owls' },
    ]);
  });

  it('waits until an unknown name is added, matched or left out', async () => {
    const lines = [HEADER, '1,Owls,Zoe New,150,150', '1,Owls,Bob Owl,150,150'];
    expect((await read(lines)).needsAnswers).to.equal(true);
    const added = await read(lines, { addUnknown: true });
    expect([added.needsAnswers, added.bowlers.newcomers[0].id]).to.eql([false, 'ZN01']);
    const left = await read(lines, { matches: { 'Zoe New': null } });
    expect(lineUps(left, 'Owls')[0]).to.equal('vacant,regular Bob Owl');
  });

  it('offers the file’s entering averages, and its handicaps where they differ', async () => {
    const lines = [
      `${HEADER},Avg,Hdcp`,
      '1,Owls,Ann Owl,150,160,170,27',
      '1,Owls,Bob Owl,150,160,180,20',
    ];
    expect(await read(lines)).to.include({ enteringOffered: 2, needsAnswers: true });
    const { past, needsAnswers } = await read(lines, { takeEntering: true, keepHandicaps: true });
    expect([past.entering, needsAnswers]).to.eql([{ 'Ann Owl': 170, 'Bob Owl': 180 }, false]);
    expect(past.handicaps).to.eql([{ week: 1, team: 'Owls', player: 'Bob Owl', handicap: 20 }]);
  });

  it('takes no entering average or handicap from a sheet that gives only today’s', async () => {
    const plan = await read([
      `${HEADER},Avg,Hdcp`,
      '1,Owls,Ann Owl,150,150,160,36',
      '2,Owls,Ann Owl,170,170,160,36',
    ]);
    expect([plan.enteringOffered, plan.otherHandicaps]).to.eql([0, []]);
  });

  it('names what the season has no room for', async () => {
    const { problems } = await read([
      HEADER,
      ...night('Owl'),
      '1,Owls,Sam Spare,99,99',
      '21,Cats,Ann Cat,99,99',
    ]);
    expect([...new Set(worded(problems).map(({ message }) => message))]).to.eql([
      'The season has 20 weeks, and so no week 21.',
      'Owls has more than 2 bowlers in week 1.',
    ]);
  });
});
