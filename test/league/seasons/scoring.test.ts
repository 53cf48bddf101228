import { expect } from '../../language/english.ts';
import { bowlersAfter } from '../../../src/league/seasons/bowlers.ts';
import {
  lineUpsOf,
  onBothSides,
  whyNotLineUp,
  withPlace,
} from '../../../src/league/seasons/line-up.ts';
import { teamsIn } from '../../../src/league/seasons/match.ts';
import { matchesOn } from '../../../src/league/seasons/progress.ts';
import { standingsAfter } from '../../../src/league/seasons/standings.ts';
import { absent, Book, bowled, person, vacant } from './support.ts';

const SCRATCH = { rules: { percent: 0 } };
const handicaps = (side) => side.games[0].lines.map(({ rating }) => rating.handicap);
const pins = (side) => side.games[0].lines.map((line) => line.pins);
const standings = ({ progress: { season, weeks, latest } }) =>
  standingsAfter(season, weeks.slice(0, latest));
const rowOf = (book, key) => standings(book).find(({ team }) => team.key === key);
const recordOf = (book, key) =>
  bowlersAfter(book.progress, 6).find(({ bowler }) => bowler.key === key);

describe('averages and handicaps', () => {
  it('come from the first night itself, and after that from the weeks before', () => {
    const book = new Book(4);
    book.bowl(1, 'T0', [100, 121]);
    book.bowl(2, 'T0', [200, 200]);
    book.bowl(3, 'T0', [0, 0]);
    // 221 / 2 is 110, twice; then 621 / 4 is 155.
    expect([1, 2, 3].flatMap((week) => handicaps(book.side(week, 'T0')))).to.eql([81, 81, 40]);
  });

  it('use an entering average for as many of the bowler’s own weeks as the season says', () => {
    const book = new Book(4, { entering: { a0: 180 }, rules: { enteringWeeks: 2 } });
    book.bowl(1, 'T0', [100, 100]);
    book.bowl(2, 'T0', [[absent('a0')], [absent('a0')]]);
    for (const week of [3, 4]) book.bowl(week, 'T0', [100, 100]);
    expect([1, 2, 3, 4].flatMap((week) => handicaps(book.side(week, 'T0')))).to.eql([
      18, 18, 18, 90,
    ]);
  });

  it('score an absent bowler and a vacant place, and count neither', () => {
    const book = new Book(4, { places: 4, games: 1 });
    book.bowl(1, 'T0', [[bowled('a0', 150), bowled('b0', 5), vacant, vacant]]);
    book.bowl(2, 'T0', [[absent('a0'), absent('b0'), absent('new'), vacant]]);
    expect(pins(book.side(2, 'T0'))).to.eql([140, 0, 120, 120]);
    expect(handicaps(book.side(2, 'T0'))).to.eql([45, 175, 72, 72]);
    expect(recordOf(book, 'a0')).to.include({ games: 1, pins: 150, average: 150, highGame: 150 });
  });

  it('follow the season’s own figures for those', () => {
    const rules = { absentLess: 25, vacantScore: 100, base: 220, percent: 80 };
    const book = new Book(4, { places: 2, entering: { a0: 150 }, rules });
    book.bowl(1, 'T0', [[absent('a0'), vacant]]);
    expect(book.side(1, 'T0')).to.include({ scratch: 225, total: 225 + 56 + 96 });
  });

  it('give a substitute their own, which goes with them from team to team', () => {
    const book = new Book(4, { games: 1 });
    book.bowl(1, 'T0', [[bowled('sub', 170, 'substitute')]]);
    book.bowl(2, 'T1', [[bowled('sub', 100, 'substitute')]]);
    expect(handicaps(book.side(2, 'T1'))).to.eql([27]);
    expect(recordOf(book, 'sub')).to.include({ average: 135 }).and.not.have.property('team');
  });
});

describe('points and standings', () => {
  it('give points for each game and the total, and split them on a tie', () => {
    const book = new Book(4, { rules: { percent: 0, gamePoints: 1, totalPoints: 3 } });
    const rival = book.rival(1, 'T0');
    book.bowl(1, 'T0', [150, 140]);
    book.bowl(1, rival, [150]);
    expect(book.side(1, 'T0').won).to.eql([0.5, undefined, undefined]);
    expect(book.progress.latest).to.equal(0);
    book.bowled.push({ ...book.bowled.at(-1), game: 2, lines: [bowled('x', 139)] });
    expect(rowOf(book, 'T0')).to.include({ won: 4.5, lost: 0.5, place: 1 });
    expect(rowOf(book, rival)).to.include({ won: 0.5, lost: 4.5 });
  });

  it('part level teams by total pins, and let those level on both share a place', () => {
    const book = new Book(4, SCRATCH);
    for (const [team, score] of [
      ['T0', 150],
      ['T1', 160],
    ]) {
      book.bowl(1, book.rival(1, team), [100, 100]);
      book.bowl(1, team, [score, score]);
    }
    expect(
      standings(book)
        .map(({ team, place }) => [team.key, place])
        .join(' '),
    ).to.equal('T1,1 T0,2 T2,3 T3,3');
  });

  it('carry a corrected week through to a later week’s handicap and points', () => {
    const book = new Book(4);
    book.bowlWeek(1, [150, 150, 150, 150]);
    book.bowlWeek(2, [150, 150, 150, 150]);
    expect(book.side(2, 'T0').points).to.equal(1.5);
    book.bowl(1, 'T0', [130], book.typed);
    expect(handicaps(book.side(2, 'T0'))).to.eql([54]);
    expect(book.side(2, 'T0').points).to.equal(3);
  });

  it('give a bye its points once its week has been bowled', () => {
    const book = new Book(3, { rules: { byePoints: 2 } });
    const [{ key }] = book.progress.weeks[0].byes;
    expect(rowOf(book, key).won).to.equal(0);
    book.bowlWeek(1, [100, 110, 120]);
    expect(rowOf(book, key)).to.include({ won: 2, lost: 0, matches: 0 });
  });

  it('give every point to the team that did not forfeit, and none if both did', () => {
    const book = new Book(4, SCRATCH);
    const [one, other] = book.progress.weeks[0].matches.map(teamsIn);
    book.rulings.push(
      { week: 1, teams: one, forfeits: [one[0]] },
      { week: 1, teams: other, forfeits: other },
    );
    book.bowl(1, one[1], [90, 90]);
    expect(rowOf(book, one[1])).to.include({ won: 3, lost: 0, total: 180 });
    for (const key of [one[0], ...other]) expect(rowOf(book, key)).to.include({ won: 0, lost: 3 });
  });

  it('do not jump ahead to a week for which only a forfeit is known', () => {
    const book = new Book(4);
    const teams = teamsIn(book.match(5, 'T0'));
    book.rulings.push({ week: 5, teams, forfeits: ['T0'] });
    expect(book.progress.latest).to.equal(0);
  });

  it('offer a postponed match on its new date only', () => {
    const book = new Book(4);
    const teams = teamsIn(book.match(1, 'T0'));
    book.rulings.push({ week: 1, teams, postponed: { to: '2026-01-08' }, forfeits: [] });
    expect(matchesOn(book.progress, ['2026-01-08']).map(teamsIn)).to.eql([teams]);
    expect(matchesOn(book.progress, ['2026-01-05']).flatMap(teamsIn)).to.have.members(['T1', 'T2']);
  });

  it('keep what a withdrawn team bowled, list it last, and turn its matches into byes', () => {
    const book = new Book(4, { rules: { percent: 0, byePoints: 1 } });
    book.bowlWeek(1, [200, 110, 120, 130]);
    const rival = book.rival(2, 'T0');
    book.season.teams[0].withdrawnFrom = 2;
    expect(book.progress.weeks[1].byes.map(({ key }) => key)).to.eql([rival]);
    expect(standings(book).at(-1))
      .to.include({ won: 3, total: 400 })
      .and.not.have.property('place');
  });

  it('pair a position round by the standings, and keep the pairs once they have bowled', () => {
    const book = new Book(4, { ...SCRATCH, positionRounds: [2] });
    const pairs = () => book.progress.weeks[1].matches.map((match) => teamsIn(match).sort().join());
    expect(book.progress.weeks[1].provisional).to.equal(true);
    book.bowlWeek(1, [200, 180, 120, 130]);
    expect(book.progress.weeks[1].provisional).to.equal(false);
    expect(pairs()).to.eql(['T0,T1', 'T2,T3']);

    book.bowl(1, 'T1', [10, 10], book.typed);
    expect(pairs()).to.eql(['T0,T2', 'T1,T3']);
    book.bowl(2, 'T0', [100]);
    book.typed = [];
    expect(pairs()).to.eql(['T0,T2', 'T1,T3']);
  });
});

describe('a line-up', () => {
  const { season } = new Book(4, { places: 2, rules: { substitutes: 1 } });
  const why = (places, theirs = []) =>
    whyNotLineUp(season, places, { name: 'Owls', places: theirs });

  it('is refused with the reason', () => {
    const [ann, sub, other] = [
      bowled('Ann'),
      bowled('Sue', 0, 'substitute'),
      bowled('Al', 0, 'substitute'),
    ];
    expect(why([ann, sub])).to.equal(undefined);
    expect(why([ann, sub], [bowled('Sue')])).to.include('Sue Lee is down for Owls');
    expect(why([ann, absent('Ann')])).to.include('only one place');
    expect(why([sub, other])).to.include('1 substitute');
    expect(why([absent('Ann'), vacant])).to.include('At least one');
    expect(why([ann, sub, vacant])).to.include('room for 2, not 3');
  });

  it('starts someone who is on both teams on one side only', () => {
    const book = new Book(4, { places: 2 });
    const [left, right] = book.match(1, 'T0').sides.map(({ team }) => team);
    right.members[0] = left.members[0];
    const [ours, theirs] = lineUpsOf(book.season, book.match(1, 'T0'), () => undefined);
    expect(ours.map(({ key }) => key)).to.eql(left.members.map(({ key }) => key));
    expect(theirs).to.eql([{ as: 'regular', ...right.members[1] }, vacant]);
  });

  it('changes the order when someone in it is picked for another place', () => {
    const [ann, bob] = ['Ann', 'Bob'].map((key) => ({ as: 'regular', ...person(key) }));
    expect(withPlace([ann, bob], 0, bob)).to.eql([bob, ann]);
  });

  it('shows up someone whom two cut-off lanes both put down', () => {
    const book = new Book(4);
    for (const team of teamsIn(book.match(1, 'T0'))) book.bowl(1, team, [[bowled('Sue', 99)]]);
    expect(onBothSides(book.match(1, 'T0'))).to.eql(['Sue Lee']);
  });
});
