import { expect } from '../../language/english.ts';
import fc from 'fast-check';
import { datesOf, isDate, tonight } from '../../../src/league/seasons/calendar.ts';
import { changeProblems } from '../../../src/league/seasons/changes.ts';
import { readLanes, writeLanes } from '../../../src/league/seasons/lanes.ts';
import { makeRounds } from '../../../src/league/seasons/schedule.ts';
import { planProblems, seasonOf } from '../../../src/league/seasons/set-up.ts';
import { Book, planOf, rosterOf } from './support.ts';

const spreadOf = (counts) => Math.max(...counts) - Math.min(...counts);
const count = (map, key) => map.set(key, (map.get(key) ?? 0) + 1);

function checkSchedule(size, sparePairs, weeks, positionRounds) {
  const lanes = `3-${2 + size - (size % 2) + 2 * sparePairs}`;
  const { season, progress } = new Book(size, { weeks, lanes, positionRounds });
  const keys = season.teams.map(({ key }) => key).sort();
  const meetings = new Map(
    keys.flatMap((a, at) => keys.slice(at + 1).map((b) => [`${a},${b}`, 0])),
  );
  const byes = new Map(keys.map((key) => [key, 0]));

  for (const week of progress.weeks) {
    const sides = week.matches.flatMap((match) => match.sides);
    const booked = [...sides.map(({ team }) => team), ...week.byes].map(({ key }) => key);
    expect(booked.sort(), 'each team once a week').to.eql(keys);
    expect(week.byes).to.have.length(size % 2);
    expect(new Set(sides.map(({ lane }) => lane)).size, 'each lane once').to.equal(sides.length);
    for (const [left, right] of week.matches.map((match) => match.sides)) {
      expect([left.lane % 2, right.lane - left.lane]).to.eql([1, 1]);
      expect(season.lanes).to.include(left.lane);
      if (!week.positionRound) count(meetings, String([left.team.key, right.team.key].sort()));
    }
    if (!week.positionRound) for (const { key } of week.byes) count(byes, key);
  }
  const whole = (weeks - positionRounds.length) % (size % 2 ? size : size - 1) === 0;
  expect(spreadOf([...meetings.values()]), 'meetings').to.equal(whole ? 0 : 1);
  expect(spreadOf([...byes.values()]), 'byes').to.be.at.most(whole ? 0 : 1);
}

describe('a schedule', () => {
  it('has each pair meet equally often in whole rounds, for every size', () => {
    for (let size = 3; size <= 32; size++) {
      const cycle = size % 2 ? size : size - 1;
      checkSchedule(size, 0, cycle * Math.floor(52 / cycle), []);
    }
  });

  it('books no team or lane twice, and cut short is out by one meeting at most', () => {
    const [size, spare, weeks] = [
      [3, 32],
      [0, 2],
      [2, 52],
    ].map(([min, max]) => fc.integer({ min, max }));
    const positions = fc.uniqueArray(fc.integer({ min: 2, max: 52 }), { maxLength: 4 });
    fc.assert(
      fc.property(size, spare, weeks, positions, (size, spare, weeks, positions) =>
        checkSchedule(
          size,
          spare,
          weeks,
          positions.filter((week) => week <= weeks),
        ),
      ),
      { seed: 8, numRuns: 60 },
    );
  });

  it('moves each team round the pairs, and from left to right', () => {
    for (let size = 3; size <= 32; size++) {
      const pairs = Math.floor(size / 2);
      const rounds = makeRounds(size, pairs, 36);
      for (let team = 0; team < size; team++) {
        const lanes = rounds.map((round) => round.indexOf(team)).filter((lane) => lane >= 0);
        const on = (test) => lanes.filter(test).length;
        const visits = Array.from({ length: pairs }, (_, pair) => on((lane) => lane >> 1 === pair));
        expect(spreadOf(visits), `pairs of team ${team} of ${size}`).to.be.at.most(4);
        expect(spreadOf([0, 1].map((side) => on((lane) => lane % 2 === side)))).to.be.at.most(2);
      }
    }
  });

  it('passes over holidays, across a change of the clocks', () => {
    const dates = datesOf({ start: '2026-03-23', weeks: 3, holidays: ['2026-03-30'] });
    expect(dates).to.eql(['2026-03-23', '2026-04-06', '2026-04-13']);
  });

  it('lets a night run past midnight', () => {
    expect(tonight(new Date(2026, 0, 6, 0, 30))).to.eql(['2026-01-05', '2026-01-06']);
    expect(tonight(new Date(2026, 0, 6, 5, 0))).to.eql(['2026-01-06']);
  });
});

describe('setting up a season', () => {
  const problems = (changes, size = 4) =>
    planProblems(planOf(size, changes), [{ name: 'Old Timers' }], rosterOf(size));

  it('reads lanes as people write them', () => {
    expect(readLanes(' 9 to 10; 1–2, 3 4').lanes).to.eql([1, 2, 3, 4, 9, 10]);
    expect(writeLanes([1, 2, 3, 4, 9, 10])).to.equal('1-4, 9-10');
  });

  it('names the field and the cause of each fault', () => {
    expect(problems({})).to.eql({});
    expect(problems({}, 2).teams).to.include('3 to 64');
    expect(problems({}, 65).teams).to.include('not 65');
    expect(problems({ name: ' old  TIMERS' }).name).to.include('already');
    expect(problems({ lanes: '1-2' }).lanes).to.equal('4 teams need 4 lanes, not 2.');
    expect(problems({ lanes: '1-5' }).lanes).to.include('Lane 5 has no lane beside it');
    expect(problems({ lanes: '1-4, 4-5' }).lanes).to.include('twice');
    expect(problems({ lanes: '1-99999999999' }).lanes).to.include('is not a lane');
    expect(problems({ holidays: ['2026-01-06'] })).to.have.keys('holidays');
    expect(problems({ positionRounds: [1] })).to.have.keys('positionRounds');
    expect(
      problems({
        games: 7,
        places: 0,
        weeks: NaN,
        time: '7pm',
        rules: { percent: 0.9, base: 301 },
      }),
    ).to.have.keys('games', 'places', 'weeks', 'time', 'percent', 'base');
    expect(['', '2026-02-30', '2026-13-01', '20260-01-01'].some(isDate)).to.equal(false);
  });

  it('changes what lies ahead, and refuses to move what has been bowled', () => {
    const book = new Book(4);
    const refused = (changes, size = 4) =>
      Object.keys(
        changeProblems(book, seasonOf(planOf(size, changes), rosterOf(size), book.season)),
      );
    expect(refused({ games: 3 }, 6)).to.eql([]);
    for (const week of [1, 2]) book.bowlWeek(week, [100, 110, 120, 130]);

    const ahead = { weeks: 9, holidays: ['2026-01-19'], positionRounds: [3], lanes: '5-8' };
    expect(refused({ ...ahead, rules: { percent: 80 } })).to.eql([]);
    expect(refused({ holidays: ['2026-01-12'] })).to.eql(['holidays']);
    expect(refused({ start: '2026-01-06' })).to.eql(['start']);
    expect(refused({ positionRounds: [2] })).to.eql(['positionRounds']);
    expect(refused({ weeks: 1 })).to.eql(['weeks']);
    expect(refused({ games: 3, places: 2 }, 5)).to.eql(['teams', 'places', 'games']);
  });
});
