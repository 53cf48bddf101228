import { expect } from '../../language/english.ts';
import { changeProblems, hasBegun } from '../../../src/league/seasons/changes.ts';
import { planProblems, seasonOf } from '../../../src/league/seasons/set-up.ts';
import { copiedSeason, nextName, nextStart } from '../../../src/league/seasons/setting-up/copy.ts';
import {
  evenPartEnds,
  usualPlaces,
  usualWeeks,
} from '../../../src/league/seasons/setting-up/defaults.ts';
import { effectOfChange } from '../../../src/league/seasons/setting-up/effect.ts';
import {
  inNumberOrder,
  renumbered,
  numberedName,
  saysItsNumber,
} from '../../../src/league/seasons/setting-up/team-numbers.ts';
import {
  earliestWithdrawal,
  effectOfWithdrawal,
  suggestedWithdrawal,
} from '../../../src/league/seasons/withdrawal.ts';
import { pointsOf } from '../../../src/league/seasons/wording.ts';
import { fivePin } from '../../../src/plugins/pins/five-pin/index.ts';
import { Book, bowled, planOf, rosterOf } from './support.ts';

const edited = (book, changes, size = book.season.teams.length) =>
  seasonOf(planOf(size, changes), rosterOf(size), book.season);
const refused = (book, changes, size?) => changeProblems(book, edited(book, changes, size));
const effect = (book, changes) =>
  effectOfChange({ ...book.progress, records: book }, edited(book, changes));
const totals = { T3: { won: 3, lost: 0, total: 600 } };

describe('team numbers', () => {
  const order = (...names) =>
    inNumberOrder(names.map((name) => ({ name }))).map(({ name }) => name);

  it('are not written again beside a name that gives them', () => {
    const says = ['Team 3', 'Team 4', '3 Amigos'].map((name) => saysItsNumber(name, 3));
    expect(says).to.eql([true, false, false]);
    expect([numberedName('Team 3', 3), numberedName('Owls', 3)]).to.eql(['Team 3', '3. Owls']);
  });

  it('go to the teams that are named for them, with the others in the gaps', () => {
    expect(order('Zips', '#1', 'Team 4', '3 Amigos', '2 - Bob’s Auto')).to.eql([
      '#1',
      '2 - Bob’s Auto',
      '3 Amigos',
      'Team 4',
      'Zips',
    ]);
  });

  it('keep Team 2 before Team 10 where neither can have its own', () => {
    expect(order('Team 11', 'Team 10', 'Team 2')).to.eql(['Team 2', 'Team 10', 'Team 11']);
    expect(order('Team 10', 'Zips', 'Team 2')).to.eql(['Zips', 'Team 2', 'Team 10']);
  });

  it('are changed by a swap', () => {
    expect(renumbered(['a', 'b', 'c'], 'c', 1)).to.eql(['c', 'b', 'a']);
  });
});

describe('what a new season is offered', () => {
  it('is the line-up that most teams have, up to six', () => {
    const places = (...sizes) => usualPlaces(sizes.map((size) => ({ members: Array(size) })));
    expect([places(), places(5, 5, 6, 4), places(4, 5), places(9, 8, 2)]).to.eql([4, 5, 5, 6]);
  });

  it('is a length that a season can have, in parts that are as even as can be', () => {
    expect([usualWeeks(12, 1), usualWeeks(32, 0), usualWeeks(64, 0)]).to.eql([23, 31, 52]);
    expect([evenPartEnds(33, 2), evenPartEnds(34, 4)]).to.eql([[17], [9, 18, 26]]);
  });
});

describe('a season’s plan', () => {
  const problems = (changes) => planProblems(planOf(4, changes), [], rosterOf(4));

  it('takes half points, whose ties leave quarters, and nothing finer', () => {
    expect(problems({ places: 6, games: 6, rules: { bowlerGamePoints: 0.5 } })).to.eql({});
    expect(problems({ rules: { gamePoints: 0.3 } }).gamePoints).to.include('whole or half');
    expect([0.25, 12.5, 3.75, 4].map(pointsOf)).to.eql(['¼', '12½', '3¾', '4']);
  });

  it('needs a week for each part, and parts for a roll-off', () => {
    expect(problems({ partsEndAfter: [1, 2, 4], rollOff: true })).to.eql({});
    expect(problems({ partsEndAfter: [3, 3] }).partsEndAfter).to.include('second third has no');
    expect(problems({ partsEndAfter: [5], rollOff: true })).to.have.keys('partsEndAfter');
    expect(problems({ partsEndAfter: [1, 2, 3, 4] }).partsEndAfter).to.include('4 parts at most');
    expect(problems({ rollOff: true })).to.have.keys('rollOff');
    expect(problems({ partsEndAfter: [2], rollOff: true, positionRounds: [6] })).to.have.keys(
      'rollOff',
    );
  });

  it('keeps what it does not speak of, and a schedule that was set by hand', () => {
    const book = new Book(4, { entering: { a0: 150 }, partsEndAfter: [3], rollOff: true });
    Object.assign(book.season, { carried: { week: 1, parts: [totals], bowlers: {} }, note: 'Hi' });
    book.season.rounds[2] = [3, 2, 1, 0];
    expect(edited(book, {})).to.eql(book.season);
    expect(edited(book, { weeks: 9 }).rounds[2]).to.eql([3, 2, 1, 0]);
    expect(edited(book, { rollOff: false })).not.to.have.property('rollOff');
  });
});

describe('a change to a season', () => {
  it('renumbers its teams only until it has begun, which a pre-bowl does', () => {
    const book = new Book(4);
    const teams = ['T1', 'T0', 'T2', 'T3'];
    expect([hasBegun(book), refused(book, { teams })]).to.eql([false, {}]);
    const game = { week: 5, team: 'T0', game: 1, bowler: bowled('a0', 99), score: 99 };
    Object.assign(book, { banked: [game] });
    expect(refused(book, { teams }).teams).to.include('keep their numbers');
    expect(refused(book, { weeks: 4 })).to.have.keys('weeks');
  });

  it('leaves the weeks, parts and teams of carried totals alone', () => {
    const book = new Book(4, { partsEndAfter: [2] });
    book.season.carried = { week: 4, parts: [totals, totals], bowlers: {} };
    expect(refused(book, { partsEndAfter: [2, 4], teams: ['T1', 'T0', 'T2', 'T3'] })).to.eql({});
    for (const partsEndAfter of [[], [3], [2, 3]]) {
      expect(refused(book, { partsEndAfter })).to.have.keys('partsEndAfter');
    }
    expect(refused(book, { weeks: 3, kind: fivePin })).to.have.keys('weeks', 'kind');
    expect(refused(book, { weeks: 4, rollOff: true })).to.have.keys('rollOff');
    expect(refused(book, {}, 3).teams).to.include('Team 3 cannot leave');
    expect(earliestWithdrawal(book, 'T0')).to.equal(5);
  });

  it('neither makes a roll-off of a week that was bowled, nor undoes one', () => {
    const book = new Book(4, { weeks: 3, partsEndAfter: [1], rollOff: true });
    book.bowlWeek(1, [100, 110, 120, 130]);
    book.bowlWeek(2, [200, 110, 120, 100]);
    expect(refused(book, { weeks: 2 }).rollOff).to.include('cannot become the roll-off');
    expect(refused(book, { weeks: 4, partsEndAfter: [2] })).to.eql({});
    book.bowlWeek(3, [100, 110, 120, 130]);
    expect(refused(book, { weeks: 4 }).rollOff).to.include('stays the roll-off');
    expect(refused(book, { weeks: 3, partsEndAfter: [], rollOff: false })).to.have.keys(
      'rollOff',
      'partsEndAfter',
    );
  });

  it('says whose points and handicaps it changes, and who leads a new part', () => {
    const book = new Book(4, { entering: { a0: 150, a1: 150, a2: 150, a3: 150 } });
    book.bowlWeek(1, [130, 110, 120, 100]);
    expect(effect(book, { time: '20:00' })).to.eql({
      moves: [],
      leaders: [],
      handicaps: 0,
      toBeEarned: 0,
    });
    const [{ from, to }] = effect(book, { rules: { gamePoints: 2 } }).moves;
    expect([to.team.key, from.won, to.won]).to.eql(['T0', 3, 5]);
    expect(effect(book, { rules: { percent: 80 } }).handicaps).to.equal(4);
    const { leaders } = effect(book, { partsEndAfter: [3] });
    expect(leaders.map(({ part, leader }) => [part.name, leader.team.key])).to.eql([
      ['First half', 'T0'],
    ]);
  });

  it('counts the byes that were given and would have to be earned', () => {
    const book = new Book(3, { rules: { byePoints: 2 } });
    book.bowlWeek(1, [130, 110, 120]);
    const { toBeEarned, moves } = effect(book, { rules: { earnLess: 10 } });
    expect([toBeEarned, moves.find(({ from }) => from.won === 2).to.won]).to.eql([1, 0]);
  });
});

describe('a withdrawal where byes are earned', () => {
  it('is suggested after a forfeit that the other team has yet to bowl for', () => {
    const book = new Book(4, { rules: { earnLess: 10 } });
    book.rulings.push({ week: 2, teams: ['T0', book.rival(2, 'T0')], forfeits: ['T0'] });
    expect(suggestedWithdrawal(book, 'T0')).to.equal(3);
  });

  it('cannot be undone without saying what its opponents earned', () => {
    const book = new Book(4, { rules: { earnLess: 10 } });
    const rival = book.rival(1, 'T0');
    book.season.teams[0].withdrawnFrom = 1;
    book.bowl(1, rival, [150, 150]);
    const [{ from, to }] = effectOfWithdrawal(book, 'T0').points;
    expect([to.team.key, from.won, to.won]).to.eql([rival, 3, 0]);
  });
});

describe('a copy of a season', () => {
  it('enters its bowlers on their final averages, and keeps the schedule but not the totals', () => {
    const book = new Book(4, { entering: { a0: 150, b0: 99, gone: 120 } });
    book.bowl(2, 'T0', [170, 181]);
    book.season.rounds[2] = [3, 2, 1, 0];
    book.season.carried = { week: 1, parts: [totals], bowlers: {} };
    const copy = copiedSeason(planOf(4), rosterOf(4), book.progress);
    expect(copy.entering).to.eql({ a0: 175, b0: 99 });
    expect([copy.rounds, copy.carried]).to.eql([book.season.rounds, undefined]);
    expect(copiedSeason(planOf(4, { kind: fivePin }), rosterOf(4), book.progress).entering).to.eql(
      {},
    );
  });

  it('is named and dated to follow it', () => {
    const names = ['Mixed 2025-26', '2026 Fall', 'Mixed 08/09', 'Mixed', 'Mixed 2'];
    expect(names.map(nextName)).to.eql([
      'Mixed 2026-27',
      '2027 Fall',
      'Mixed 09/10',
      'Mixed 2',
      'Mixed 3',
    ]);
    const { season } = new Book(4);
    expect(['2026-01-20', '2026-09-01'].map((today) => nextStart(season, today))).to.eql([
      '2026-02-16',
      '2026-09-07',
    ]);
  });
});
