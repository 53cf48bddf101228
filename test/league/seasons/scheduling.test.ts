import { expect } from '../../language/english.ts';
import { writeXlsx } from '../../../src/league/files/xlsx/write.ts';
import { scheduleAsICalendar } from '../../../src/league/seasons/icalendar.ts';
import { scheduleTextOf } from '../../../src/league/seasons/scheduling/open.ts';
import { likelyStart, planSchedule } from '../../../src/league/seasons/scheduling/plan.ts';
import { readSchedule } from '../../../src/league/seasons/scheduling/read.ts';
import {
  losesOwnSchedule,
  swapPairs,
  swapTeams,
  whyNotRounds,
} from '../../../src/league/seasons/scheduling/rounds.ts';
import { seasonOf } from '../../../src/league/seasons/set-up.ts';
import { Book, planOf, rosterOf } from './support.ts';

const TWO_WEEKS = '1-2 3-4 5-6\n4-5 6-2 3-1';
const numbers = (round) => round.map((team) => (team === null ? '_' : team + 1)).join('');
const read = (text, size = 6, dayFirst = false) =>
  readSchedule(text, new Book(size).season, dayFirst).rows.map((row) => row.numbers.join(' '));

function plan(book, text, placing = {}) {
  const { rows } = readSchedule(text, book.season);
  return planSchedule(book, rows, { from: likelyStart(book, rows), repeat: true, ...placing });
}

describe('a league’s own schedule', () => {
  const WRITTEN = {
    'pairs alone': TWO_WEEKS,
    'week numbers': '1. 1-2 3-4 5-6\r\n2. 4-5 6-2 3-1\r\n',
    labels: 'Week 1: 1 v 2, 3 v 4, 5 v 6\nWk 2: 4 vs. 5, 6 – 2, 3v1',
    'a title, lanes and dates':
      'Mondays 2026-27, 6 teams\nWeek\tDate\t1-2\t3-4\t5-6\n1\tJan 5\t1-2\t3-4\t5-6\n2\t12 Jan 2026\t4-5\t6-2\t3-1',
    'a heading without words': ',1-2,3-4,5-6\n1/5/26,1-2,3-4,5-6\n01-12,4-5,6-2,3-1',
    'one number a cell':
      'Week;Lane 1;Lane 2;Lane 3;Lane 4;Lane 5;Lane 6\n1;1;2;3;4;5;6\n2;4;5;6;2;3;1',
    'one number a cell, with no week': '1 2 3 4 5 6\n4 5 6 2 3 1',
    'pairs that became dates': '5-Jan,2-Jan,4-Mar,6-May\n12-Jan,5-Apr,Jun-02,2026-03-01',
    'a holiday and a position round':
      '1 Jan 5 1-2 3-4 5-6\nJan 12 No bowling\n2 Jan 19 4-5 6-2 3-1\n3 Jan 26 Position round\n4 Feb 2',
  };
  for (const [way, text] of Object.entries(WRITTEN)) {
    it(`is read with ${way}`, () => expect(read(text)).to.eql(['1 2 3 4 5 6', '4 5 6 2 3 1']));
  }

  it('reads dates day first if told to, and a second team that became a year', () => {
    expect(read('1-Feb 3-Apr 5-Jun', 6, true)).to.eql(['1 2 3 4 5 6']);
    const row = '2014-01-01\t2026-02-03\t4-5 6-7 8-9 10-11 12-13';
    expect(read(row, 14)).to.eql(['1 14 2 3 4 5 6 7 8 9 10 11 12 13']);
  });

  it('is read from the sheet of a workbook that has it', async () => {
    const sheet = (name, type, rows) => ({
      name,
      columns: rows[0].map((_, at) => ({
        heading: `Lanes ${2 * at + 1}-${2 * at + 2}`,
        type,
        width: 9,
      })),
      rows,
    });
    const dates = [['2026-04-05', '2026-06-02', '2026-03-01']];
    const { bytes } = await writeXlsx(
      sheet('Notes', 'text', [['Hello']]),
      sheet('Lanes', 'date', dates),
    );
    expect(read(await scheduleTextOf(new Blob([bytes]), new Book(6).season))).to.eql([
      '4 5 6 2 3 1',
    ]);
  });

  it('refuses text that is far too long', () => {
    expect(readSchedule('1-2 3-4\n'.repeat(301), new Book(4).season).refusal).to.match(/too long/);
  });

  it('names a team that is missing or there twice, with its week', () => {
    const book = new Book(6, { positionRounds: [2] });
    expect(plan(book, '1-2 3-4 5-6\n1-2 3-4 5-1\n1-2 3-4\n1-2 3-4 5-9').faults).to.eql([
      'Week 3 (line 2): Team 1 (Team 0) is there twice. Team 6 (Team 5) is missing.',
      'Week 4 (line 3): Teams 5 (Team 4) and 6 (Team 5) are missing.',
      'Week 5 (line 4): Team 6 (Team 5) is missing. There is no team 9.',
    ]);
  });

  it('takes the next number, “bye” or nothing for the bye of an odd number', () => {
    const text = '1-6 2-3 4-5\n1-2 BYE-3 4-5\n1-2 3-5';
    const rounds = (lanes) => plan(new Book(5, { lanes }), text).rounds.slice(0, 3).map(numbers);
    expect(rounds('1-6')).to.eql(['1_2345', '12_345', '1235__']);
    expect(rounds('1-4')).to.eql(['2345', '1245', '1235']);
    expect(plan(new Book(5), text).faults).to.eql([]);
    expect(plan(new Book(5), '1-2 3-6 4-bye').faults[0]).to.match(/Team 5 .* is missing/);
  });

  it('repeats too few rows or keeps the rest, and begins where they are numbered', () => {
    const book = new Book(6, { weeks: 4 });
    const before = book.season.rounds.map(numbers);
    const [one, two] = ['123456', '456231'];
    expect(plan(book, TWO_WEEKS).rounds.map(numbers)).to.eql([one, two, one, two]);
    const kept = plan(book, '2 1-2 3-4 5-6\n3 4-5 6-2 3-1', { repeat: false });
    expect(kept.rounds.map(numbers)).to.eql([before[0], one, two, before[3]]);
    expect(plan(book, TWO_WEEKS, { from: 4 }).surplus).to.equal(1);
  });

  it('leaves a week that has scores or a ruling', () => {
    const book = new Book(6);
    book.bowl(1, 'T0', [150]);
    book.rulings.push({ week: 3, teams: ['T0', book.rival(3, 'T0')], forfeits: ['T0'] });
    const { rounds, kept } = plan(book, TWO_WEEKS);
    expect(kept).to.eql([1, 3]);
    expect(whyNotRounds(book, rounds)).to.equal(undefined);
    expect(whyNotRounds(book, rounds.with(2, swapPairs(rounds[2], 0, 1)))).to.match(/^Week 3 has/);
    expect(whyNotRounds(book, rounds.with(1, [0, 0, 1, 2, 3, 4]))).to.be.a('string');
  });

  it('swaps two teams, the one with the bye among them, or two pairs', () => {
    expect(numbers(swapTeams([0, 1, 2, 3], 1, 4))).to.equal('1534');
    expect(numbers(swapPairs([0, 1, 2, 3, null, null], 0, 2))).to.equal('__3412');
  });

  it('survives more weeks, other lanes and a team that fills the bye', () => {
    const book = new Book(5, { weeks: 5 });
    const own = { ...book.season, rounds: plan(book, '1-2 3-4 5-6\n4-5 6-2 3-1').rounds };
    const edited = (size, changes) =>
      seasonOf(planOf(size, { weeks: 5, ...changes }), rosterOf(size), own).rounds.map(numbers);
    expect(edited(5, { name: 'Tuesdays' })).to.eql(own.rounds.map(numbers));
    expect(edited(5, { weeks: 7 }).slice(5)).to.eql(['1234', '4531']);
    expect(edited(5, { lanes: '11-16' })[1]).to.equal('4531__');
    expect(edited(6).slice(0, 2)).to.eql(['123456', '453126']);
    expect([6, 7].map((size) => losesOwnSchedule(own, size))).to.eql([false, true]);
    expect(losesOwnSchedule(book.season, 7)).to.equal(false);
  });
});

describe('a calendar', () => {
  const events = (book, team) =>
    scheduleAsICalendar(book.progress, new Date(0), team).split('BEGIN:VEVENT').slice(1);

  it('has a bye that is bowled, which is not cancelled and may have no lanes', () => {
    const byes = events(new Book(3, { weeks: 3, rules: { earnLess: 10 } }), 'T0').filter((one) =>
      one.includes('its bye'),
    );
    expect(byes).to.have.length(1);
    expect(byes[0]).to.include('STATUS:CONFIRMED').and.not.include('LOCATION');
  });

  it('calls off a forfeit only for the team that need not bowl', () => {
    const book = new Book(4, { rules: { earnLess: 10 } });
    const rival = book.rival(1, 'T0');
    book.rulings.push({ week: 1, teams: ['T0', rival], forfeits: ['T0'] });
    expect(events(book, 'T0')[0]).to.include('STATUS:CANCELLED');
    expect(events(book, rival)[0]).to.include('STATUS:CONFIRMED');
  });

  it('leaves out carried weeks, and holds the night of the roll-off for every team', () => {
    const book = new Book(4, { weeks: 5 });
    const carried = { week: 2, parts: [{}], bowlers: {} };
    Object.assign(book.season, { partsEndAfter: [2], rollOff: true, carried });
    const all = events(book, 'T3');
    expect(all).to.have.length(3);
    expect(all[2]).to.include('SUMMARY:Roll-off').and.include('STATUS:TENTATIVE');
  });
});
