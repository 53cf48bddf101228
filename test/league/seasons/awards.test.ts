import { expect, worded } from '../../language/english.ts';
import { awardsAfter } from '../../../src/league/seasons/awards/awards.ts';
import { gamesNeeded } from '../../../src/league/seasons/awards/rules.ts';
import {
  awardFigure,
  awardName,
  whoQualifies,
} from '../../../src/league/seasons/awards/wording.ts';
import { teamsIn } from '../../../src/league/seasons/match.ts';
import { absent, Book, bowled, person } from './support.ts';

const RULES = { oneEach: false, improvedFrom: 'entering' };

/** One list's awards by name, each as its leaders' places, first names and figures. */
const read = ({ awards }) =>
  Object.fromEntries(
    awards.map((award) => [
      awardName(award),
      award.leaders.map(
        ({ place, name, figure }) =>
          `${place} ${name.replace(' Lee', '')} ${awardFigure(award, figure)}`,
      ),
    ]),
  );
const bowlers = (book, week) => read(awardsAfter(book.progress, week).groups[0]);
const teams = (book, week) => read(awardsAfter(book.progress, week).teams);

/** A season that moved in after a week, with its bowlers' totals. */
function carry(book, week, totals, parts = [{}]) {
  const named = Object.entries(totals).map(([key, one]) => [key, { ...person(key), ...one }]);
  book.season.carried = { week, parts, bowlers: Object.fromEntries(named) };
}

describe('most improved', () => {
  it('is 5.67 for 15,810 pins in 90 games from 170, which beats 17,600 in 105 from 162', () => {
    const book = new Book(4, { weeks: 35, games: 3, entering: { a0: 170, a1: 162 } });
    carry(book, 35, { a0: { games: 90, pins: 15_810 }, a1: { games: 105, pins: 17_600 } });
    expect(bowlers(book, 35)['Most improved']).to.eql(['1 a0 +5.67', '2 a1 +5.62']);
  });

  it('is compared exactly, however it is shown', () => {
    const book = new Book(4, { weeks: 35, games: 3, entering: { a0: 170, a1: 100, a2: 150 } });
    carry(book, 35, {
      a0: { games: 90, pins: 170 * 90 + 510 },
      a1: { games: 105, pins: 100 * 105 + 595 },
      a2: { games: 100, pins: 150 * 100 + 567 },
    });
    expect(bowlers(book, 35)['Most improved']).to.eql(['1 a2 +5.67', '2 a0 +5.67', '2 a1 +5.67']);
  });

  it('starts from the first 21 games where there is no entering average, or if the league says so', () => {
    const book = new Book(4, { weeks: 8, games: 3, entering: { a1: 100 } });
    const first = { games: 20, pins: 20 * 150 };
    carry(book, 7, { a0: first, a1: first, a2: { games: 22, pins: 3000 } });
    for (const team of ['T0', 'T1', 'T2']) book.bowl(8, team, [157, 200, 200]);
    // 3,557 in 23 games is 154.65, and 3,157 in 21 is 150.33.
    expect(bowlers(book, 8)['Most improved']).to.eql(['1 a1 +54.65', '2 a0 +4.32']);
    expect(awardsAfter(book.progress, 8).unmeasured).to.eql(['a2 Lee']);
    book.season.awardRules = { ...RULES, improvedFrom: 'first games' };
    expect(bowlers(book, 8)['Most improved']).to.eql(['1 a0 +4.32', '1 a1 +4.32']);
  });
});

describe('the awards', () => {
  /** Their handicaps are 0, 45 and 90. */
  function oneNight(changes = {}) {
    const book = new Book(4, { entering: { a0: 200, a1: 150, a2: 100 }, ...changes });
    book.bowl(1, 'T0', [250, 190]);
    book.bowl(1, 'T1', [180, 180]);
    book.bowl(1, 'T2', [110, 170]);
    return book;
  }

  it('rank games, series and averages, scratch and with handicap, and pins over average', () => {
    expect(bowlers(oneNight(), 1)).to.eql({
      'High average, scratch': ['1 a0 220.00', '2 a1 180.00', '3 a2 140.00'],
      'High series, scratch': ['1 a0 440', '2 a1 360', '3 a2 280'],
      'High game, scratch': ['1 a0 250', '2 a1 180', '3 a2 170'],
      'High average, with handicap': ['1 a2 230.00', '2 a1 225.00', '3 a0 220.00'],
      'High series, with handicap': ['1 a2 460', '2 a1 450', '3 a0 440'],
      'High game, with handicap': ['1 a2 260', '2 a0 250', '3 a1 225'],
      'Most improved': ['1 a2 +40.00', '2 a1 +30.00', '3 a0 +20.00'],
      'Series over average': ['1 a2 +80', '2 a1 +60', '3 a0 +40'],
      'Game over average': ['1 a2 +70', '2 a0 +50', '3 a1 +30'],
    });
  });

  it('pass a winner over for all later ones, where a bowler gets only one', () => {
    const book = oneNight();
    book.season.awardRules = { ...RULES, oneEach: true };
    expect(bowlers(book, 1)).to.eql({
      'High average, scratch': ['1 a0 220.00', '2 a1 180.00', '3 a2 140.00'],
      'High series, scratch': ['1 a1 360', '2 a2 280'],
      'High game, scratch': ['1 a2 170'],
    });
  });

  it('are given in each award group, and to those in none', () => {
    const book = oneNight();
    book.season.awardGroups = { a1: 'Women', a2: 'Juniors' };
    const { groups } = awardsAfter(book.progress, 1);
    expect(groups.map((group) => [group.name, ...read(group)['High game, scratch']])).to.eql([
      ['Juniors', '1 a2 170'],
      ['Women', '1 a1 180'],
      ['Other bowlers', '1 a0 250'],
    ]);
  });

  it('need two thirds of the schedule unless set, and a share of that in mid-season', () => {
    const book = new Book(4, { weeks: 32, games: 3 });
    const needs = (weeks) => weeks.map((week) => gamesNeeded(book.season, week));
    expect(needs([1, 14, 32])).to.eql([2, 28, 64]);
    expect(whoQualifies(book.season, awardsAfter(book.progress, 14))).to.equal(
      'A bowler needs 28 games so far, a fair share of the 64 needed by the end.',
    );
    book.bowl(1, 'T0', [300]);
    book.bowl(1, 'T1', [100, 100]);
    expect(bowlers(book, 1)['High game, scratch']).to.eql(['1 a1 100']);
    book.season.awardRules = { ...RULES, leastGames: 48 };
    expect(needs([1, 16, 32])).to.eql([1, 24, 48]);
  });

  it('count no blind, only a whole night as a series, and nothing over a first night’s average', () => {
    const book = new Book(4, { entering: { a1: 290 } });
    book.bowl(1, 'T0', [250, 240]);
    book.bowl(1, 'T1', [[bowled('a1', 260)], [absent('a1')]]);
    const awards = bowlers(book, 1);
    expect(awards['High game, scratch']).to.eql(['1 a1 260', '2 a0 250']);
    expect(awards['High series, scratch']).to.eql(['1 a0 490']);
    expect(awards).to.not.have.any.keys('Game over average', 'Most improved');
  });

  it('count a forfeit’s games for its bowlers, and not for the team', () => {
    const book = oneNight();
    book.rulings.push({ week: 1, teams: teamsIn(book.match(1, 'T0')), forfeits: ['T0'] });
    expect(bowlers(book, 1)['High game, scratch'][0]).to.equal('1 a0 250');
    expect(teams(book, 1)['Team high game, scratch']).to.eql(['1 Team 1 180', '2 Team 2 170']);
  });

  it('count carried games and highs', () => {
    const book = new Book(4);
    const team = { won: 3, lost: 0, total: 500, highSeries: 401 };
    const highs = { highGame: 231, highSeriesWithHandicap: 480 };
    carry(book, 2, { a0: { games: 4, pins: 600, ...highs } }, [{ T0: team }]);
    book.bowl(3, 'T0', [180, 180]);
    expect(bowlers(book, 3)).to.deep.include({
      'High average, scratch': ['1 a0 160.00'],
      'High average, with handicap': ['1 a0 205.00'],
      'High game, scratch': ['1 a0 231'],
      'High series, with handicap': ['1 a0 480'],
    });
    expect(teams(book, 3)['Team high series, scratch']).to.eql(['1 Team 0 401']);
  });

  it('are final before the roll-off, which changes none', () => {
    const book = new Book(4, { weeks: 3 });
    Object.assign(book.season, { partsEndAfter: [1], rollOff: true });
    book.bowlWeek(1, [200, 100, 100, 100]);
    book.bowlWeek(2, [100, 250, 100, 100]);
    const before = awardsAfter(book.progress, 2);
    book.bowlWeek(3, [300, 299, 298, 297]);
    expect(book.progress.latest).to.equal(3);
    expect(awardsAfter(book.progress, 3)).to.eql(worded(before)).and.include({ final: true });
  });
});
