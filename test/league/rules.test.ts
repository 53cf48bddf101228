import fc from 'fast-check';
import { groupProblems } from '../../src/league/roster/group.ts';
import { pairUp, unpaired } from '../../src/league/files/import/pairing.ts';
import { planRoster } from '../../src/league/files/import/roster-plan.ts';
import { planScores } from '../../src/league/files/import/score-plan.ts';
import { packBalls, unpackBalls } from '../../src/league/games/packed-balls.ts';
import { findPlayers, playerProblems } from '../../src/league/roster/player.ts';
import { sampleLeague } from '../../src/league/sample/sample-league.ts';
import { teamProblems } from '../../src/league/roster/team.ts';
import { withEveryWord } from '../../src/league/problems.ts';
import { fivePin, teamTotal, tenPin } from '../../src/index.ts';
import { expect } from '../language/english.ts';

const player = (key, id, firstName, lastName) => ({ key, id, firstName, lastName });
const players = [
  player('a', 'ANN1', 'Ann', 'O’Brien'),
  player('z', '0042', 'Zoë', 'Hannah'),
  player('s', 'SAM1', 'Sam', 'Lee'),
  player('t', 'SAM2', 'Sam', 'Lee'),
  player('u', 'UMA1', 'Uma', 'Roy'),
];
const owls = { key: 'owls', name: 'Night Owls', rank: 2, members: ['a', 'z'] };
const roster = { players, teams: [owls], holds: [] };
const kinds = [tenPin, fivePin];

describe('a team’s total', () => {
  it('scales each score, then fills the empty places, dropping fractions', () => {
    expect(teamTotal([100, 101, 101])).to.equal(402);
    expect(teamTotal([150])).to.equal(600);
    expect(teamTotal([100, 101, 101], { places: 5 })).to.equal(502);
    expect(teamTotal([57, 57, 57, 57], { frames: 4 })).to.equal(4 * 142);
  });

  it('refuses what no team can have bowled', () => {
    for (const scores of [[], [1, 2, 3, 4, 5], [-1], [1.5], [NaN], ['9']]) {
      expect(() => teamTotal(scores)).to.throw(/score/);
    }
    expect(() => teamTotal([9], { frames: 0 })).to.throw(/frames/);
  });
});

describe('the rules of the roster', () => {
  const problems = (typed) =>
    playerProblems({ id: 'NEW1', firstName: 'A', lastName: 'B', ...typed }, players);

  it('take real names in any script', () => {
    for (const lastName of [
      "O'Brien",
      'Anne-Marie',
      'St. Pierre',
      '李',
      'शर्मा',
      'Zoe\u0308',
      '’t Hart',
      'a'.repeat(20),
    ]) {
      expect(problems({ lastName })).to.deep.equal({});
    }
  });

  it('give the reason beside the field of a player', () => {
    const cases = [
      ['firstName', ' ', 'Enter'],
      ['firstName', 'R2', '“2”'],
      ['lastName', '--', 'starts with'],
      ['lastName', 'a'.repeat(21), 'not 21'],
      ['lastName', `a${'.'.repeat(99)}`, 'signs'],
      ['id', '', 'Enter'],
      ['id', 'ABC', 'not 3'],
      ['id', 'ABCDE', 'not 5'],
      ['id', 'ABß', '“ß”'],
      ['id', 'ann1', 'Ann O’Brien'],
    ];
    for (const [field, typed, reason] of cases) {
      expect(problems({ [field]: typed })).to.have.keys(field);
      expect(problems({ [field]: typed })[field]).to.contain(reason);
    }
  });

  it('give the reason beside the field of a team', () => {
    const check = (typed) =>
      teamProblems({ name: 'a'.repeat(30), rank: 5, members: ['a'], ...typed }, [owls], players);
    expect(check({})).to.deep.equal({});
    const cases = [
      ['name', '', 'Enter'],
      ['name', 'Team 7', '“7”'],
      ['name', 'a'.repeat(31), 'not 31'],
      ['name', ' night   OWLS ', 'already'],
      ['rank', 0, '1 (best)'],
      ['rank', 6, '1 (best)'],
      ['rank', 1.5, 'whole'],
      ['members', [], 'at least'],
      ['members', [...'azstu'], 'not 5'],
      ['members', ['a', 'a'], 'one place'],
      ['members', ['?'], 'no longer'],
    ];
    for (const [field, typed, reason] of cases)
      expect(check({ [field]: typed })[field]).to.contain(reason);
  });

  it('name the guest at fault in a walk-in group', () => {
    const guests = [
      { firstName: 'Jo', lastName: '' },
      { firstName: '', lastName: 'Ray' },
    ];
    expect(groupProblems({ name: 'Jo’s 40th', guests }, [])).to.have.keys('guests.1.firstName');
    expect(groupProblems({ name: 'x', guests: [] }, [{ name: 'X' }])).to.have.keys(
      'name',
      'guests',
    );
  });

  it('find players by a few letters or their id, beginnings first', () => {
    const found = (typed) =>
      findPlayers(players.toReversed(), typed)
        .map(({ key }) => key)
        .join('');
    expect(['ann', 'zoe', "o'b", '004', 'lee sam2', 'q'].map(found)).to.deep.equal([
      'az',
      'z',
      'a',
      'z',
      't',
      '',
    ]);
  });

  it('hold for the sample league, which is the same every time', () => {
    const [sample, again] = [1, 2].map(() => sampleLeague(kinds, new Date(2026, 0, 1), ''));
    expect(again).to.deep.equal(sample);
    const faults = [
      ...sample.players.map((one, at) => playerProblems(one, sample.players.slice(0, at))),
      ...sample.teams.map((one, at) =>
        teamProblems(one, sample.teams.slice(0, at), sample.players),
      ),
    ];
    expect(faults.flatMap(Object.values)).to.deep.equal([]);
  });
});

describe('packed balls', () => {
  it('unpack to what was packed, whatever the pins are called', () => {
    const down = fc.array(fc.string({ minLength: 1, unit: 'grapheme-ascii' }));
    const ball = fc.record({ down, foul: fc.constant(true) }, { requiredKeys: ['down'] });
    const frames = fc.array(fc.array(ball, { minLength: 1 }), { minLength: 1 });
    fc.assert(
      fc.property(frames, (line) => void expect(unpackBalls(packBalls(line))).to.deep.equal(line)),
      { seed: 1 },
    );
  });
});

describe('planning a roster', () => {
  const row = (line, id, team, rank) => ({
    line,
    id,
    firstName: 'New',
    lastName: 'Comer',
    team,
    rank,
  });

  it('adds players and places, and reports the rest by line', () => {
    const plan = planRoster(
      [
        row(2, 'ANN1'),
        row(3, 'new1', 'night owls'),
        row(4, 'NEW2', 'Night Owls'),
        row(5, 'NEW3', 'Night Owls'),
        row(6, 'NEW1', 'Larks'),
        row(7, 'NEW4', 'B52'),
        { ...players[4], line: 8 },
      ],
      roster,
    );
    expect(plan.problems.map(({ line }) => line)).to.deep.equal([2, 5, 7]);
    expect(plan.newPlayers.map(({ id }) => id)).to.deep.equal(['NEW1', 'NEW2', 'NEW3', 'NEW4']);
    expect(plan.knownPlayers).to.equal(1);
    expect(plan.changedTeams[0].memberIds).to.deep.equal(['ANN1', '0042', 'NEW1', 'NEW2']);
    expect(plan.newTeams).to.deep.equal([{ name: 'Larks', rank: 3, memberIds: ['NEW1'] }]);
    expect(plan.notices.map(({ line }) => line)).to.deep.equal([6]);
  });

  it('takes a curly apostrophe and a straight one for the same', () => {
    const ann = { ...players[0], lastName: "O'Brien" };
    expect(planRoster([ann], roster)).to.deep.include({ knownPlayers: 1, problems: [] });
    const { newPlayers } = planRoster([{ ...players[0], id: 'NEW1' }], roster);
    expect(newPlayers[0].lastName).to.equal("O'Brien");
  });

  it('leaves a team in a running tournament as it is', () => {
    const holds = [{ by: 'the Cup', teams: ['owls'], fixesMembers: true }];
    const plan = planRoster([row(2, 'NEW1', 'Night Owls')], { ...roster, holds });
    expect(plan.changedTeams).to.deep.equal([]);
    expect(plan.problems[0].message).to.contain('the Cup');
  });
});

describe('planning scores', () => {
  const plan = (rows, choices) =>
    planScores(
      rows.map(([bowler, score, more], line) => ({
        line,
        bowler,
        score,
        date: '2025-01-09',
        ...more,
      })),
      roster,
      { kinds, kind: 'ten-pin', ...choices },
    );
  const bowlers = ({ games }) =>
    games.map(({ lines }) => lines.map((line) => line.playerKey).join(''));

  it('matches names loosely, but never guesses between two', async () => {
    const rows = [
      ['ANN OBRIEN', 1],
      ['zoe hannah', 1],
      ['Sam Lee', 1],
      ['Sam Lee', 1, { id: 'sam2' }],
      ['Umma Roy', 1],
      ['Uma Roy', 1, { id: 'ANN1' }],
    ];
    const first = await plan(rows);
    expect(bowlers(first)).to.deep.equal(['a', 'z', 't']);
    expect(first.problems.map(({ line }) => line)).to.deep.equal([2, 4, 5]);
    expect(first.names[4].suggestions).to.deep.equal([players[4]]);
    const settled = await plan(rows, {
      matches: { 'Sam Lee': 's', 'Umma Roy': null, 'Uma Roy (ANN1)': 'u' },
    });
    expect([bowlers(settled).join(''), settled.problems]).to.deep.equal(['azstu', []]);
  });

  it('asks for the kind, and refuses a score that it cannot give', async () => {
    expect((await plan([['Uma Roy', 1]], { kind: undefined })).needsKind).to.equal(true);
    const { problems } = await plan([
      ['Uma Roy', 301],
      ['Uma Roy', 450, { kind: 'five-pin' }],
      ['Uma Roy', 121, { frames: 4 }],
      ['Uma Roy', 1, { kind: 'boules' }],
      ['Uma Roy', 1, { frames: 7 }],
    ]);
    expect(problems.map(({ line }) => line)).to.deep.equal([0, 2, 3, 4]);
  });

  it('makes a team game of each round of a night that exactly the team bowled', async () => {
    const game = (gameNumber) => ({ team: 'Night Owls', gameNumber });
    const night = await plan([
      ['ANN1', 1, game(1)],
      ['ANN1', 2, game(2)],
      ['ANN1', 3, game(3)],
      ['0042', 4, game(1)],
      ['0042', 5, game(2)],
    ]);
    expect(bowlers(night)).to.deep.equal(['az', 'az', 'a']);
    expect(night.games.map((game) => game.team?.key)).to.deep.equal(['owls', 'owls', undefined]);
    expect(night.notices).to.have.length(1);
  });

  it('tells equal scores apart by their times, where both have one', async () => {
    const at = async (...times) =>
      (await plan(times.map((time) => ['Uma Roy', 99, { time }]))).games;
    const stored = (await at('19:00', undefined)).map((game, key) => ({
      ...game,
      key: String(key),
    }));
    const newTimes = async (...times) =>
      (await pairUp(await at(...times), stored, {})).pairs.flatMap((pair) =>
        unpaired(pair).map(() => pair.game.time),
      );
    expect(await newTimes(undefined, '19:00')).to.deep.equal([]);
    expect(await newTimes('20:00', '21:00', '19:00')).to.deep.equal(['21:00']);
  });
});

describe('searching for a numbered team', () => {
  it('does not take a rank or a size for its number', () => {
    const texts = ['team 3 rank 5', 'team 5 rank 3', 'owls rank 5'];
    const found = (typed) => withEveryWord(texts, typed, (text) => text);
    expect(found('Team 5')).to.eql(['team 5 rank 3']);
    expect(found('owls 5')).to.eql(['owls rank 5']);
  });
});
