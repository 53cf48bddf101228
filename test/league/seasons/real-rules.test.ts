import { expect } from '../../language/english.ts';
import { scoreSeason } from '../../../src/index.ts';
import { gamesToBank } from '../../../src/league/seasons/night/banking.ts';
import { standingsOf } from '../../../src/league/seasons/progress.ts';
import { championsOf } from '../../../src/league/seasons/scoring/roll-off.ts';
import { absent, Book, bowled, person, vacant } from './support.ts';

const RULES = {
  ...{ base: 220, percent: 90, enteringGames: 9, absentLess: 10, vacantScore: 120 },
  ...{ gamePoints: 1, totalPoints: 1 },
};
const THIRTY = { gamePoints: 3, totalPoints: 1, bowlerGamePoints: 1, bowlerTotalPoints: 1 };

/** A side whose bowlers are A1, A2… Each night is a bowler's games, or null for a vacant place. */
const side = (team, ...nights) => ({
  team,
  lines: nights.map((games, at) => games && { bowler: `${team}${at + 1}`, games }),
});
const five = (team, games) => side(team, ...Array(5).fill(games));
const allOf = (average) =>
  Object.fromEntries(
    [1, 2, 3, 4, 5].flatMap((n) => [`A${n}`, `B${n}`].map((name) => [name, average])),
  );
const score = (rules, weeks, more = {}) =>
  scoreSeason({ rules: { ...RULES, ...rules }, entering: allOf(150), weeks, ...more });
const row = ({ standings }, team) => standings.find((one) => one.team === team);
const points = (result, team) => ['won', 'lost', 'unearned'].map((of) => row(result, team)[of]);

describe('handicaps in a real league', () => {
  it('makes 154 and a handicap of 59 from 6,930 carried pins in 45 games', () => {
    const { bowlers } = score({}, [], { carried: { bowlers: { A1: { games: 45, pins: 6930 } } } });
    expect(bowlers.A1).to.eql({ games: 45, pins: 6930, average: 154, handicap: 59 });
  });

  it('holds a handicap to the most, unless it is set by hand', () => {
    const [left, right] = [side('A', [100]), side('B', [100])];
    right.lines[0].handicap = 70;
    const result = score({ mostHandicap: 50 }, [[[left, right]]]);
    expect([row(result, 'A').total, row(result, 'B').total]).to.eql([150, 170]);
    expect(result.bowlers.B1.handicap).to.equal(50);
  });

  it('keeps an entering average for the whole night on which its games are reached', () => {
    const night = [[side('A', [200, 200, 200]), side('B', [150, 150, 150])]];
    const totals = [1, 2, 3].map(
      (weeks) => row(score({ enteringGames: 4 }, Array(weeks).fill(night)), 'A').total,
    );
    expect(totals).to.eql([600 + 3 * 63, 1200 + 6 * 63, 1800 + 6 * 63 + 3 * 18]);
  });

  it('counts carried games toward the end of an entering average', () => {
    const carrying = (games) => ({ carried: { bowlers: { A1: { games, pins: 200 * games } } } });
    expect([8, 9].map((games) => score({}, [], carrying(games)).bowlers.A1.handicap)).to.eql([
      63, 18,
    ]);
  });

  it('gives a team one handicap from the sum of its averages, which a high average lowers', () => {
    const totalWith = (rules) => {
      const book = new Book(4, { places: 2, games: 1, entering: { a0: 210, b0: 151 }, rules });
      book.bowl(1, 'T0', [[bowled('a0', 100), bowled('b0', 100)]]);
      return book.side(1, 'T0').total - 200;
    };
    expect(totalWith({})).to.equal(44);
    expect(totalWith({ teamHandicap: true })).to.equal(35);
    expect(totalWith({ teamHandicap: true, mostHandicap: 30 })).to.equal(30);
  });

  it('scores an absent bowler at the average less a percentage, with the fraction dropped', () => {
    const book = new Book(4, {
      places: 2,
      games: 1,
      entering: { b0: 155 },
      rules: { absentPercent: 10 },
    });
    book.bowl(1, 'T0', [[bowled('a0', 100), absent('b0')]]);
    expect(book.side(1, 'T0').scratch).to.equal(100 + 139);
  });
});

describe('bowlers’ points', () => {
  it('makes three games of five against five worth 30', () => {
    const result = score(THIRTY, [[[five('A', [160, 160, 160]), five('B', [150, 150, 150])]]]);
    expect([points(result, 'A'), points(result, 'B')]).to.eql([
      [30, 0, 0],
      [0, 30, 0],
    ]);
  });

  it('sets place against place with handicap, and splits a tie', () => {
    const entering = { A1: 150, A2: 150, B1: 200, B2: 150 };
    const rules = { ...THIRTY, gamePoints: 0, totalPoints: 0, bowlerTotalPoints: 0 };
    const result = score(rules, [[[side('A', [160], [140]), side('B', [200], [140])]]], {
      entering,
    });
    expect(points(result, 'A')).to.eql([1.5, 0.5, 0]);
  });

  it('has a place opposite a blind bowl its average less 10, and the blind lose', () => {
    const rules = { gamePoints: 0, totalPoints: 0, bowlerGamePoints: 1, bowlerTotalPoints: 1 };
    const result = score(rules, [[[side('A', [140, 139]), side('B', ['absent', 'absent'])]]]);
    expect([points(result, 'A'), points(result, 'B')]).to.eql([
      [1, 0, 2],
      [0, 3, 0],
    ]);
  });

  it('gives the points of two blinds to the team that wins', () => {
    const result = score(THIRTY, [[[side('A', [160], null), side('B', [150], null)]]]);
    expect(points(result, 'A')).to.eql([8, 0, 0]);
  });

  it('lets a season set the blind’s own score against the bowler', () => {
    const rules = {
      gamePoints: 0,
      totalPoints: 0,
      bowlerGamePoints: 1,
      oppositeBlindLess: undefined,
    };
    const book = new Book(4, { games: 1, entering: { a0: 150 }, rules });
    book.bowl(1, 'T0', [141]);
    book.bowl(1, book.rival(1, 'T0'), [[vacant]]);
    expect([book.side(1, 'T0').points, book.side(1, 'T0').lost]).to.eql([0, 1]);
  });
});

describe('earning the points', () => {
  const night = five('A', [144, 138, 140]);

  it('earns two games and the total with 720, 690 and 700, where five bowlers of 150 need 700', () => {
    expect(row(score({ earnLess: 10 }, [[[night]]]), 'A')).to.eql({
      ...{ team: 'A', won: 3, lost: 0, unearned: 1, total: 2110 + 15 * 63 },
    });
  });

  it('does the same against a forfeit, whose bowlers keep their games and whose team keeps no pins', () => {
    const result = score({ earnLess: 10 }, [
      [[night, { ...five('B', [200, 200, 200]), forfeit: true }]],
    ]);
    expect(points(result, 'A')).to.eql([3, 0, 1]);
    expect(row(result, 'B')).to.include({ won: 0, lost: 4, total: 0 });
    expect(result.bowlers.B1).to.include({ games: 3, average: 200 });
  });

  it('gives a forfeit, and nothing for a bye, where points are not earned', () => {
    const forfeit = { team: 'B', lines: [], forfeit: true };
    expect(points(score({}, [[[night, forfeit]]]), 'A')).to.eql([4, 0, 0]);
    expect(points(score({}, [[[night]]]), 'A')).to.eql([0, 0, 0]);
  });

  it('earns nothing with blinds alone', () => {
    expect(points(score({ earnLess: 10 }, [[[five('A', ['absent'])]]]), 'A')).to.eql([0, 0, 2]);
  });

  it('puts a bye on a free pair, or on any lane if the season has none', () => {
    const lanesOfBye = (lanes) => {
      const { matches, byes } = new Book(3, { lanes, rules: { earnLess: 10 } }).progress.weeks[0];
      expect(byes).to.eql([]);
      return matches.map(({ bye, sides }) => [bye, sides[0].lane]);
    };
    expect(lanesOfBye('1-4')).to.eql([
      [false, 1],
      [true, 3],
    ]);
    expect(lanesOfBye('1-2')).to.eql([
      [false, 1],
      [true, 0],
    ]);
  });
});

describe('a season in parts', () => {
  function halves(changes = {}) {
    const book = new Book(4, { weeks: 5, rules: { percent: 0 } });
    Object.assign(book.season, { partsEndAfter: [2], rollOff: true, ...changes });
    return book;
  }
  const names = (teams) => teams.map(({ key }) => key);
  const champions = ({ progress }) => names(championsOf(progress.season, progress.weeks));
  const leader = (book, part) => standingsOf(book.progress, part)[0];
  const FIRST_HALF = [200, 150, 140, 130];

  it('starts points and pins again, and pairs a position round by the current part', () => {
    const book = halves({ positionRounds: [4] });
    for (const week of [1, 2]) book.bowlWeek(week, FIRST_HALF);
    book.bowlWeek(3, [100, 110, 120, 190]);
    expect(leader(book, 0)).to.deep.include({ won: 6, total: 800 });
    expect(leader(book, 1)).to.deep.include({ team: book.season.teams[3], won: 3, total: 380 });
    expect(book.progress.weeks[3].matches[0].sides[0].team.key).to.equal('T3');
  });

  it('sets the winners against each other, and counts the roll-off for nothing else', () => {
    const book = halves();
    for (const week of [1, 2]) book.bowlWeek(week, FIRST_HALF);
    for (const week of [3, 4]) book.bowlWeek(week, [100, 110, 120, 190]);
    const before = standingsOf(book.progress);
    expect([book.rival(5, 'T0'), champions(book)]).to.eql(['T3', []]);
    book.bowlWeek(5, [170, 0, 0, 171]);
    expect(champions(book)).to.eql(['T3']);
    expect(standingsOf(book.progress)).to.eql(before);
  });

  it('takes no pre-bowl for the roll-off until its teams are known', () => {
    const book = halves();
    const open = () => gamesToBank(book.progress, { week: 5, team: 'T0', bowler: person('a0') });
    for (const week of [1, 2]) book.bowlWeek(week, FIRST_HALF);
    expect(open()).to.eql([]);
    for (const week of [3, 4]) book.bowlWeek(week, [100, 110, 120, 190]);
    expect(open()).to.eql([1, 2]);
  });

  it('needs no roll-off for a team that won every part', () => {
    const book = halves();
    for (const week of [1, 2, 3]) book.bowlWeek(week, FIRST_HALF);
    expect(champions(book)).to.eql([]);
    book.bowlWeek(4, FIRST_HALF);
    expect([book.progress.weeks[4].matches, champions(book)]).to.eql([[], ['T0']]);
  });

  it('parts three winners by their pins', () => {
    const book = halves({ weeks: 4, partsEndAfter: [1, 2] });
    for (const week of [1, 2, 3]) book.bowlWeek(week, [100, 100, 100, 100].with(week, 200));
    for (const [team, pins] of [
      ['T1', 150],
      ['T2', 140],
      ['T3', 160],
    ])
      book.bowl(4, team, [pins, pins]);
    expect(champions(book)).to.eql(['T3']);
  });
});

describe('a banked game', () => {
  const banked = (key, score) => ({
    ...{ week: 1, team: 'T0', game: 1, score, date: '2026-01-02' },
    bowler: { as: 'regular', ...person(key) },
  });

  it('begins no night, and then stands in its bowler’s place', () => {
    const book = Object.assign(new Book(4, { places: 2, games: 1 }), {
      banked: [banked('a0', 180)],
    });
    expect(book.match(1, 'T0').begun).to.equal(false);
    book.bowl(1, 'T0', [[absent('a0'), bowled('b0', 100)]]);
    expect(book.side(1, 'T0').games[0].lines.map(({ pins }) => pins)).to.eql([180, 100]);
  });

  it('makes the team’s game once every place has one', () => {
    const book = new Book(4, { places: 2, games: 1 });
    book.banked = [banked('b0', 100), banked('a0', 180)];
    expect(book.side(1, 'T0').games[0].lines.map(({ pins }) => pins)).to.eql([180, 100]);
  });

  it('does not move the season on to a week whose bye was pre-bowled', () => {
    const book = new Book(3, { games: 1, rules: { earnLess: 10 } });
    const week = book.progress.weeks.findLast(({ number }) => book.match(number, 'T0').bye).number;
    book.banked = [{ ...banked('a0', 180), week }];
    expect([book.match(week, 'T0').decided, book.progress.latest]).to.eql([true, 0]);
  });

  it('leaves a position round’s pairing open', () => {
    const book = new Book(4, { games: 1, positionRounds: [3] });
    book.banked = [{ ...banked('a0', 180), week: 3 }];
    expect(book.progress.weeks[2].provisional).to.equal(true);
  });
});

describe('a season given as plain data', () => {
  it('takes any name as a name', () => {
    const line = (bowler) => [{ bowler, games: [100] }];
    const week = [
      [
        { team: 'bye', lines: line('constructor') },
        { team: '__proto__', lines: line('__proto__') },
      ],
    ];
    const { standings, bowlers } = score({}, [week], { entering: {} });
    expect(standings.map(({ team, won }) => [team, won])).to.eql([
      ['bye', 1],
      ['__proto__', 1],
    ]);
    expect(Object.keys(bowlers)).to.have.members(['constructor', '__proto__']);
  });

  it('names what makes no sense', () => {
    expect(() => score({}, [[[side('A', [1])], [side('A', [1])]]])).to.throw(
      'A is in week 1 twice',
    );
    expect(() => score({}, [[[side('A', [-1])]]])).to.throw(RangeError, 'A score of A1 in week 1');
    expect(() => score({ percent: undefined }, [])).to.throw(RangeError, 'The rule percent');
    expect(() => score({ partsEndAfter: [3, 2] }, [])).to.throw(RangeError, 'not 3, 2');
  });
});
