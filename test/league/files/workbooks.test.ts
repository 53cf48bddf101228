import { expect } from 'chai';
import { readRoster, readScores } from '../../../src/league/files/library.ts';
import { clean, fixture } from './helpers.ts';

const summary = ({ bowler, date, time, score }) =>
  [bowler, date, time, score].filter(Boolean).join(' ');

describe('a workbook made by another program', () => {
  it('finds the roster behind a sheet of notes, with merged teams and formatted ids', async () => {
    const { rows, problems } = await readRoster(await fixture('roster.xlsx'));
    expect(rows).to.eql([
      { id: '0007', firstName: 'Hélène', lastName: "O'Neil", team: 'Pin Pals', rank: 2 },
      { id: '0042', firstName: 'Jean-Luc', lastName: 'St. Denis', team: 'Pin Pals', rank: 2 },
    ]);
    expect(
      problems.map(({ line, message }) => [
        line,
        /spreadsheet .*(zeros|number|date)/.exec(message)[1],
      ]),
    ).to.eql([
      [6, 'zeros'],
      [7, 'number'],
      [8, 'date'],
    ]);
  });

  for (const name of ['weeks.xlsx', 'weeks-1904.xlsx']) {
    it(`reads dates, times, formulas and each week's tab in ${name}`, async () => {
      const { rows, problems } = await readScores(await fixture(name));
      expect(rows.map(summary)).to.eql([
        'Al Ray 2024-02-01 19:30 101',
        'Al Ray 2024-02-01 19:30 102',
        'Bo Lee 2024-02-08 103',
      ]);
      expect(problems.map(({ message }) => message)).to.satisfy(
        ([cell, sheet, ...rest]) =>
          /^Sheet “Week 2”: .*#DIV\/0!/.test(cell) &&
          /“Best & worst” was not read/.test(sheet) &&
          rest.length === 0,
      );
    });
  }

  it('reads what a spreadsheet program saved', async () => {
    const rows = await clean(readScores(await fixture('gnumeric.xlsx')));
    expect(rows.map(summary)).to.eql(['Chloé Côté 2024-02-15 19:30 188']);
  });

  it('warns of dates whose day and month the spreadsheet may have swapped', async () => {
    const { rows, problems } = await readScores(await fixture('half-dates.xlsx'));
    expect(rows.map(summary)).to.eql(['Al Ray 2024-02-15 120']);
    expect(problems[0].message).to.include('swapped day and month in 2 August 2024');
  });
});
