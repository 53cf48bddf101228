import { bowlersAfter } from '../../../../src/league/seasons/bowlers.ts';
import { awaitsMoveIn, withPast } from '../../../../src/league/seasons/move-in/move-in.ts';
import { readCount, readPoints } from '../../../../src/league/seasons/move-in/totals/figures.ts';
import { progressOf } from '../../../../src/league/seasons/progress.ts';
import { expect } from '../../../language/english.ts';
import { fromTotals, smallLeague } from './support.ts';

const read = (...lines) => fromTotals(smallLeague(), lines.join('\n'));
const owls = async (...lines) => (await read(...lines)).past.carried.parts[0].Owls;
const ann = async (...lines) => (await read(...lines)).past.carried.bowlers['Ann Owl'];

describe('moving in from totals', () => {
  it('is awaited once the first night is past, until there are totals', async () => {
    const { records } = smallLeague();
    const { past } = await read('Team,Won', 'Owls,4');
    expect(awaitsMoveIn(records, '2026-01-05')).to.equal(false);
    expect(awaitsMoveIn(records, '2026-01-06')).to.equal(true);
    expect(awaitsMoveIn(withPast(records, past), '2026-01-06')).to.equal(false);
  });

  it('makes 6,930 pins in 45 games 154, and a handicap of 59 at 90% of 220', async () => {
    const league = smallLeague({ games: 3, rules: { base: 220 } });
    const { past } = await fromTotals(league, 'Week 15\nBowler,Games,Pins\nAnn Owl,45,"6,930"');
    const [first] = bowlersAfter(progressOf(withPast(league.records, past)), 15);
    expect(first).to.include({ average: 154, handicap: 59 });
  });

  it('reads figures as they are written', () => {
    const halves = ['12½', '12 ½', '12 1/2', '12.5', '12,5', '12.50'];
    expect(halves.map(readPoints)).to.eql(halves.map(() => 12.5));
    expect(['½', '12.0', '12.3', 'x', ''].map(readPoints)).to.eql([0.5, 12, NaN, NaN, NaN]);
    expect(['6,930', '6 930', '6.930', '6930.0', '69.3'].map(readCount)).to.eql([
      6930,
      6930,
      6930,
      6930,
      NaN,
    ]);
  });

  it('tells pins with handicap from scratch pins', async () => {
    const pins = { total: 1500, scratch: 1200 };
    expect(await owls('Team,W,L,Total pins,Scratch pins', 'Owls,4,2,1500,1200')).to.include(pins);
    expect(await owls('Team,W,L,Total pins,Pins+HDCP', 'Owls,4,2,1200,1500')).to.include(pins);
    expect(
      await owls(',Points,Points,Pins +,Scratch', 'Team,Won,Lost,HDCP,Pins', 'Owls,4,2,1500,1200'),
    ).to.include(pins);
  });

  it('takes Points over games won, and works out the points lost', async () => {
    expect(await owls('Team,Won,Lost,Pts', 'Owls,3,1,4.5')).to.include({ won: 4.5, lost: 1.5 });
  });

  it('finds a team by its number, and asks about an unknown name', async () => {
    const { past, teams } = await read(
      'Team #,Team,Won',
      '1,,4',
      '2,Kittens,2',
      ',Foxes,1',
      ',Totals,7',
    );
    expect(Object.keys(past.carried.parts[0])).to.eql(['Owls', 'Cats']);
    expect(teams).to.eql([
      { label: 'Kittens', shownAs: 'Kittens', team: 'Cats' },
      { label: 'Foxes', shownAs: 'Foxes', team: undefined },
    ]);
  });

  it('reads tables side by side, and passes over headings, sums and other tables', async () => {
    const { past, bowlers } = await read(
      'Team,Won,Lost,,Name,Gms,Pins,HG,HSS,HHG',
      'Owls,4,2,,Owls,8,1200',
      'Cats,2,4,,"Owl, Ann",4,600,170,320,215',
      ',,,,Vacant,4,480',
      ',,,,Team total,8,1080',
      'Lanes,Home,Away,Result',
      'Dogs,1,2',
    );
    expect(Object.keys(past.carried.parts[0])).to.eql(['Owls', 'Cats']);
    expect(bowlers.names).to.have.length(1);
    expect(past.carried.bowlers['Ann Owl']).to.include({
      highGame: 170,
      highSeries: 320,
      highGameWithHandicap: 215,
    });
  });

  it('reads on past a bowler with no games, and takes no week from a heading', async () => {
    const lines = [
      'First,Last,Team,Games,Pins,Last week',
      '',
      'Bob,Owl,Owls,,',
      'Ann,Owl,Owls,2,300',
    ];
    expect(await ann(...lines)).to.include({ games: 2 });
    expect((await read('Place,Team,Won,Last week', '1,Owls,4,3')).past.week).to.equal(2);
  });

  it('adds up a regular who also substituted, but not one who is listed twice', async () => {
    const header = 'Name,Games,Pins,High game';
    expect(await ann(header, 'Ann Owl,2,300,160', 'Ann Owl (sub),1,170,170')).to.include({
      games: 3,
      pins: 470,
      highGame: 170,
    });
    expect(await ann(header, 'Ann Owl,2,300,160', 'Ann Owl,2,300,160')).to.include({ games: 2 });
  });

  it('works out a part from the whole season', async () => {
    const text =
      'Week 3\nFirst half\nTeam,Won,Lost\nOwls,4,2\nOverall\nTeam,Won,Lost\nOwls,5.5,3.5';
    const { past } = await fromTotals(smallLeague({ partsEndAfter: [2] }), text);
    expect(past.carried.parts[1].Owls).to.include({ won: 1.5, lost: 1.5 });
  });

  it('flags what does not add up, and refuses only what cannot be', async () => {
    const odd = await read('Team,Won,Lost', 'Owls,4,3', 'Name,Games,Pins,Avg', 'Ann Owl,4,600,155');
    expect(odd.problems).to.eql({});
    expect(odd.doubts).to.include.members([
      'Owls: 4 won and 3 lost make 7, but 2 weeks are worth 6.',
      'Ann Owl: 600 pins in 4 games is an average of 150, not 155.',
    ]);
    const { problems } = await read('Name,Games,Pins', 'Ann Owl,4,6OO', 'Bob Owl,1,301');
    expect(Object.keys(problems)).to.eql(['bowlers/Ann Owl/pins', 'bowlers/Bob Owl/pins']);
  });

  it('says what a file with no totals lacks', async () => {
    expect(await read('Date,Bowler,Score', '2026-01-05,Ann Owl,150').catch(String)).to.contain(
      'Team and Won',
    );
  });
});
