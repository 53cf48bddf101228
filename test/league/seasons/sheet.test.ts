import { expect, worded } from '../../language/english.ts';
import { TimeSlicer } from '../../../src/league/files/time-slicer.ts';
import { readXlsx } from '../../../src/league/files/xlsx/read.ts';
import { recapsOf } from '../../../src/league/seasons/sheet/recap.ts';
import { bowlerRows, marksIn } from '../../../src/league/seasons/sheet/week-games.ts';
import { figuresAsXlsx } from '../../../src/league/seasons/sheet/workbook.ts';
import { sheetWeeks, weeklySheet } from '../../../src/league/seasons/weekly-sheet.ts';
import { strFromU8, unzipSync } from 'fflate';
import { absent, Book, bowled, person, vacant } from './support.ts';

const banked = (key, game, score, team = 'T0') => {
  return {
    week: 1,
    team,
    game,
    score,
    date: '2026-01-02',
    bowler: { as: 'regular', ...person(key) },
  };
};
const keysOf = (teams) => teams.map(({ key }) => key);

describe('a weekly sheet', () => {
  it('has the part’s standings beside the whole’s, and the champion after the roll-off', () => {
    const book = new Book(4, { weeks: 3, rules: { percent: 0 } });
    Object.assign(book.season, { partsEndAfter: [1], rollOff: true });
    book.bowlWeek(1, [290, 100, 100, 100]);
    book.bowlWeek(2, [100, 250, 110, 120]);
    book.bowlWeek(3, [150, 160]);
    const [first, second, last] = [1, 2, 3].map((week) => weeklySheet(book.progress, week));
    expect([first.part.name, first.whole]).to.eql(['First half', undefined]);
    expect(second.standings[0]).to.include({ won: 3, total: 500 });
    expect(second.whole.find(({ team }) => team.key === 'T0').total).to.equal(780);
    expect(keysOf(second.partWinners[0].teams)).to.eql(['T0']);
    expect([second, last].map(({ champions }) => keysOf(champions))).to.eql([[], ['T1']]);
  });

  it('has its own week’s note, and the holidays still to come', () => {
    const book = new Book(4, { holidays: ['2026-01-12', '2026-02-02'] });
    book.season.notes = { 1: 'Fees are due' };
    const [one, two] = [1, 2].map((week) => weeklySheet(book.progress, week));
    expect([one.note, one.holidays]).to.eql(['Fees are due', ['2026-01-12', '2026-02-02']]);
    expect([two.note, two.holidays]).to.eql(['', ['2026-02-02']]);
  });

  it('is offered from the last week that was carried in', () => {
    const book = new Book(4);
    book.season.carried = { week: 3, parts: [{}], bowlers: {} };
    book.bowlWeek(4, [100, 110, 120, 130]);
    expect(sheetWeeks(book.progress)).to.eql([3, 4]);
  });

  it('marks each game that was not simply bowled, and gives a place’s points to whoever had it', () => {
    const rules = { percent: 0, bowlerGamePoints: 1, bowlerTotalPoints: 2 };
    const book = new Book(4, { places: 3, entering: { b0: 150 }, rules });
    book.banked = [banked('a0', 1, 200), banked('a0', 2, 90)];
    book.handicaps = [{ week: 1, team: 'T0', player: 'a0', handicap: 5 }];
    book.bowl(1, 'T0', [
      [absent('a0'), absent('b0'), vacant],
      [absent('a0'), bowled('Sue', 170, 'substitute'), vacant],
    ]);
    const others = ['x', 'y', 'z'].map((key) => bowled(key, 130));
    book.bowl(1, book.rival(1, 'T0'), [others, others]);
    const rows = bowlerRows(book.side(1, 'T0'));
    const shown = rows.map(({ name, games, series, points }) => [
      name,
      ...games.map((game) => game && `${game.mark ?? ''}${game.pins}`),
      ...[series, points],
    ]);
    expect(shown).to.eql([
      ['a0 Lee', 'p200', 'p90', 290, 3],
      ['b0 Lee', 'a140', undefined, 140, 0],
      ['Sue Lee', undefined, '170', 170, 3],
      ['Vacant', 'v120', 'v120', 240, 0],
    ]);
    expect(marksIn(rows)).to.eql(['a', 'v', 's', 'p', 'h']);
  });
});

describe('a recap sheet', () => {
  const teamOn = (book, week, name, saved) =>
    recapsOf(book.progress, book.progress.weeks[week - 1], saved)
      .pairs.flatMap(({ teams }) => teams)
      .find((team) => worded(team.name) === name);

  it('has the line-up with its handicaps and banked games, and no figures for a newcomer', () => {
    const book = new Book(4, { places: 3, entering: { a0: 150, b0: 190, a1: 100 } });
    book.banked = [banked('b0', 2, 201)];
    const team = teamOn(book, 1, 'Team 0');
    expect(team.rows.map(({ name, handicap, games }) => [name, handicap, games[1]])).to.eql([
      ['a0 Lee', 45, undefined],
      ['b0 Lee', 9, { pins: 201, mark: 'p' }],
      ['Vacant', 72, { pins: 120, mark: 'v' }],
    ]);
    expect(team).to.include({ number: 1, handicap: 126, earns: false });
    const withNewcomer = teamOn(book, 1, 'Team 1');
    expect([withNewcomer.handicap, withNewcomer.rows[1].handicap]).to.eql([undefined, undefined]);
  });

  it('follows a line-up that a lane has saved, and lists the other members', () => {
    const book = new Book(4, { entering: { a0: 150 } });
    const saved = [{ week: 1, team: 'T0', places: [{ as: 'regular', ...person('b0') }] }];
    const { rows, reserves } = teamOn(book, 1, 'Team 0', saved);
    expect(rows[0].name).to.equal('b0 Lee');
    expect(reserves.map(({ name, handicap }) => [name, handicap])).to.eql([['a0 Lee', 45]]);
  });

  it('says what a bye must bowl: 700 for five bowlers of 150', () => {
    const book = new Book(3, { places: 5, rules: { earnLess: 10 } });
    const { team } = book.progress.weeks[0].matches.find(({ bye }) => bye).sides[0];
    team.members = [...'vwxyz'].map(person);
    book.season.entering = Object.fromEntries(team.members.map(({ key }) => [key, 150]));
    expect(teamOn(book, 1, team.name)).to.include({ earns: true, toEarn: 700 });
  });

  it('names nobody in a position round that is not settled', () => {
    const book = new Book(4, { positionRounds: [2] });
    expect(teamOn(book, 2, '1st place').rows).to.eql([]);
  });
});

describe('a season’s workbook', () => {
  it('has standings, averages and awards, with halves and hundredths as numbers', async () => {
    const book = new Book(3, { games: 3, rules: { totalPoints: 2 }, entering: { a1: 100 } });
    book.season.teams[1].name = '=1+1';
    for (const team of ['T1', 'T2']) book.bowl(1, team, [105, 106, 106]);
    book.season.entering.a2 = 100;
    const { bytes } = await figuresAsXlsx(book.progress, 1);
    const sheets = await readXlsx(bytes, new TimeSlicer());
    expect(sheets.map(({ name }) => name)).to.eql(['Standings', 'Averages', 'Awards']);
    const [standings, , awards] = sheets.map(({ rows }) => rows.map(({ cells }) => cells));
    expect(standings[1]).to.eql(['1', '2', '=1+1', '2.5', '2.5', '0', '317', '587']);
    expect(awards.find((row) => row[1] === 'Most improved')).to.include('5.67');
    const xml = strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']);
    expect(xml).to.include('<v>2.5</v>').and.not.include('<f>');
  });
});
