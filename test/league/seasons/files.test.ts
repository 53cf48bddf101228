import { expect, worded } from '../../language/english.ts';
import Papa from 'papaparse';
import { scheduleAsICalendar } from '../../../src/league/seasons/icalendar.ts';
import { teamsIn } from '../../../src/league/seasons/match.ts';
import { sheetAsCsv } from '../../../src/league/seasons/sheet-csv.ts';
import { weeklySheet } from '../../../src/league/seasons/weekly-sheet.ts';
import { Book } from './support.ts';

const NOW = new Date('2026-01-01T12:00:00Z');
const linesOf = (book, team) =>
  scheduleAsICalendar(book.progress, NOW, team).replaceAll('\r\n ', '').split('\r\n');
const valuesOf = (lines, name) =>
  lines.filter((line) => line.startsWith(`${name}:`)).map((line) => line.slice(name.length + 1));

describe('the schedule as a calendar', () => {
  it('has an event for each match, or for each of one team’s', () => {
    const book = new Book(5, { weeks: 5, holidays: ['2026-01-12'] });
    expect(new Set(valuesOf(linesOf(book), 'UID')).size).to.equal(10);
    expect(valuesOf(linesOf(book, 'T0'), 'DTSTART')).to.eql(
      ['20260119', '20260126', '20260202', '20260209'].map((date) => `${date}T190000`),
    );
  });

  it('moves a postponed match under the same id', () => {
    const book = new Book(4);
    const before = valuesOf(linesOf(book), 'UID');
    const teams = teamsIn(book.match(1, 'T0'));
    book.rulings.push({ week: 1, teams, postponed: { to: '2026-01-08' }, forfeits: [] });
    expect(valuesOf(linesOf(book), 'UID')).to.eql(before);
    expect(valuesOf(linesOf(book, 'T0'), 'DTSTART')[0]).to.equal('20260108T190000');
  });

  it('gives each event of a later export a higher sequence, so that calendars take its date', () => {
    const book = new Book(4);
    const sequences = (now) =>
      valuesOf(scheduleAsICalendar(book.progress, now).split('\r\n'), 'SEQUENCE').map(Number);
    const before = sequences(NOW);
    book.season.holidays = ['2026-01-12'];
    const after = sequences(new Date(NOW.getTime() + 1000));
    expect(after).to.have.length(12);
    expect(Math.min(...after))
      .to.be.above(Math.max(...before))
      .and.below(2 ** 31);
  });

  it('names no team in a position round that is not settled', () => {
    const book = new Book(4, { positionRounds: [6] });
    expect(valuesOf(linesOf(book), 'SUMMARY').at(-1)).to.equal('3rd place v 4th place');
    expect(valuesOf(linesOf(book, 'T0'), 'SUMMARY').at(-1)).to.equal('Position round');
  });

  it('keeps a name as text, in lines of at most 75 bytes', () => {
    const book = new Book(4);
    book.season.name = `A;B,C\\\r\nEND:VEVENT ${'é🎳'.repeat(20)}`;
    const raw = scheduleAsICalendar(book.progress, NOW).split('\r\n');
    expect(Math.max(...raw.map((line) => new TextEncoder().encode(line).length))).to.be.at.most(75);
    expect(raw.every((line) => line.isWellFormed())).to.equal(true);
    expect(valuesOf(linesOf(book), 'X-WR-CALNAME')).to.eql([
      `A\\;B\\,C\\\\ END:VEVENT ${'é🎳'.repeat(20)}`,
    ]);
  });
});

describe('the weekly sheet', () => {
  it('shows an earlier week as it stood then', () => {
    const book = new Book(4);
    book.bowlWeek(1, [100, 110, 120, 130]);
    const then = weeklySheet(book.progress, 1);
    book.bowlWeek(2, [300, 10, 10, 10]);
    const now = weeklySheet(book.progress, 1);
    for (const part of ['standings', 'averages', 'awards'])
      expect(now[part]).to.eql(worded(then[part]));
  });

  it('as CSV has every part, and no cell that a spreadsheet would run', async () => {
    const book = new Book(3, { name: '=1+1' });
    book.bowlWeek(1, [100, 110, 110]);
    const { bytes } = await sheetAsCsv(weeklySheet(book.progress, 1));
    const rows = Papa.parse(new TextDecoder().decode(bytes)).data;
    expect(rows[0]).to.eql(["'=1+1, week 1"]);
    expect(rows.map(([first]) => first)).to.include.members([
      ...['Standings', 'Results of week 1', 'Lanes for week 2', 'Averages', 'Season highs', 'Bye'],
    ]);
    expect(rows).to.deep.include(['1', 'Team 1', '1.5', '1.5', '220', '382']);
  });
});
