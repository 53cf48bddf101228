import { fullName } from '../../../../src/bowling/game.ts';
import { groupNamed } from '../../../../src/league/events/files/groups.ts';
import { signUpMeanings } from '../../../../src/league/events/files/headings.ts';
import { readSignUps } from '../../../../src/league/events/files/read.ts';
import { tableOf } from '../../../../src/league/files/table-of.ts';
import { writeXlsx } from '../../../../src/league/files/xlsx/write.ts';
import { expect } from '../../../language/english.ts';
import { clean, utf8 } from '../../files/helpers.ts';

const rules = (entrySize, more = {}) => ({ entrySize, divisions: [], squads: [], ...more });
const read = (event, lines, options) => readSignUps(utf8(lines.join('\n')), event, options);
const singles = (...lines) => read(rules(1), lines);
const doubles = (...lines) => read(rules(2), lines);

const brief = ({ bowlers }) =>
  bowlers.map((one) => [fullName(one), one.average].filter(Boolean).join(' ')).join(' & ');
const entries = async (reading) => (await clean(reading)).map(brief);
const faults = async (reading) =>
  (await reading).problems.map(({ line, message }) => `${line} ${message}`);

describe('a sign-up sheet', () => {
  const PAIRS = ['Ann Lee 150 & Bo Chen 160', 'Cy Ray 170 & Di Ray 180'];
  const LAYOUTS = {
    'partner columns':
      'Name,Avg,Partner,Partner’s average|Ann Lee,150,Bo Chen,160|Cy Ray,170,Di Ray,180',
    'repeated headings':
      'Name;Avg;Name;Avg|Lee, Ann;150,7;Chen, Bo;1,60E+02|Ray, Cy;170;Ray, Di;180',
    'numbered bowlers under titles':
      'Bowlers|Name:,Spring Open||#,Bowler 1,Avg,Bowler 2,Avg,Team avg|1,Ann Lee,150,Bo Chen,160,310|2,Cy Ray,170,Di Ray,180,350|3,,,,,|Total,,320,,340,660',
    'a header of two rows':
      'Bowler 1,,Bowler 2,|Name,Avg,Name,Avg|Ann Lee,150,Bo Chen,160|Cy Ray,170,Di Ray,180',
    'both in one cell': 'Bowlers,Averages|Ann Lee / Bo Chen,150/160|Cy & Di Ray,170 & 180',
    'names with commas between':
      'Names,Avg|"Ann Lee, Bo Chen","150, 160"|"Cy Ray, Di Ray","170, 180"',
    'averages after the names':
      'Player A,Player B|Ann Lee (150),Bo Chen (160)|Cy Ray 170,Di Ray - 180',
    'a row a bowler, by team':
      'Pair #,First name,Last name,Average|1,Ann,Lee,150|2,Cy,Ray,170|1,Bo,Chen,160|2,Di,Ray,180',
    'a team written once':
      'Team,Name,Avg|Average Joes,Ann Lee,150|,Bo Chen,160|Owls,,|,Cy Ray,170|,Di Ray,180',
    'rows that follow each other': 'Name,Avg|Ann Lee,150|Bo Chen,160||Cy Ray,170|Di Ray,180',
    'both partners signing up':
      'Name,Avg,Partner|Ann Lee,150,Bo Chen|Cy Ray,170,Di Ray|bo chen,160,ann lee|Di Ray,180,Cy Ray',
    French:
      'Prénom;Nom;Moyenne;Partenaire;Moyenne du partenaire|Ann;Lee;150;Bo Chen;160|Cy;Ray;170;Di Ray;180',
    'a form with an ID and a Name of its own':
      'ID,Start time,Completion time,Email,Name,Name2,What is your league average?,Who is your partner?,Partner average (best guess)|1,1/2/27 9:00,1/2/27 9:01,anonymous,,Ann Lee,about 150,Bo Chen,160 (2026)|2,1/2/27 9:00,1/2/27 9:01,anonymous,,Cy Ray,170,Di Ray,~180',
  };
  for (const [name, file] of Object.entries(LAYOUTS)) {
    it(`reads pairs from ${name}`, async () => {
      const found = await entries(doubles(...file.split('|')));
      expect(found.map((one) => one.toLowerCase())).to.eql(PAIRS.map((one) => one.toLowerCase()));
    });
  }

  it('tells a bowler’s columns from those of other people and things', () => {
    const headings = {
      'Your full name (first and last)': 'name',
      'Emergency contact name': 'none',
      'League name': 'none',
      'Average over 3 games': 'average',
      'Current average': 'none',
      'Partner’s phone': 'none',
      'Partner 1 name (First)': 'firstName2',
      'Partner 1 name (Last)': 'lastName2',
      'Third bowler': 'name3',
      'Bowler #3 USBC ID': 'id3',
      'Team name': 'team',
      'Which squad would you like?': 'squad',
    };
    expect(signUpMeanings(Object.keys(headings))).to.eql(Object.values(headings));
  });

  it('takes a sender’s latest answer in either order, and keeps no address', async () => {
    const header = 'Timestamp,Email Address,Your name,Average';
    const answers = [
      '2027-01-02 9:00,ann@x.org,Ann Lee,105',
      '2027-01-03 9:00,Ann@x.org,Ann Lee,150',
    ];
    for (const rows of [answers, answers.toReversed()]) {
      const reading = singles(header, ...rows, '2027-01-04 9:00,other@x.org,Ann Lee,190');
      expect(await entries(reading)).to.eql(['Ann Lee 150', 'Ann Lee 190']);
      expect(JSON.stringify((await reading).rows)).to.not.include('@');
    }
  });

  it('never guesses at an average, a partner or the pairs of an uneven list', async () => {
    const { rows } = await singles('Name,Avg', 'A Lee,150-160', 'B Lee,new', 'C Lee,0', 'D Lee,-5');
    expect(rows.map(brief)).to.eql(['A Lee', 'B Lee', 'C Lee', 'D Lee']);
    const alone = doubles('Name,Partner', 'Ann Lee,TBD', 'Bo Chen,need a partner', 'Cy Ray,');
    expect((await alone).rows).to.eql([]);
    expect(await faults(alone)).to.have.length(3);
    expect((await doubles('Name', 'Ann Lee', 'Bo Chen', 'Cy Ray')).rows).to.eql([]);
    const commas = doubles('Team;Name', 'Owls;Van Dyke, Mary Ann', 'Owls;No, Jin');
    expect(await entries(commas)).to.eql(['Mary Ann Van Dyke & Jin No']);
  });

  it('says who is left out, and why', async () => {
    const lines = ['Ann Lee,150,', 'Bo Chen,160,Cancelled', ',170,', 'Waiting list', 'Di Ray,180,'];
    expect(await faults(singles('Name,Avg,Status', ...lines))).to.eql([
      '3 This row is marked “Cancelled”.',
      '4 The name is missing.',
      '6 This row is on the waiting list.',
    ]);
    const long = singles('Name,Avg', ...Array(2001).fill('Ann Lee,150'));
    expect((await long).problems[0].code).to.equal('too-large');
  });

  it('asks about a list without headings, and about bowlers that it would pass over', async () => {
    for (const lines of [
      ['Ann Lee', 'Bo Chen'],
      ['Ann Lee,150', 'Bo Chen,160'],
    ]) {
      const { columns, problems } = await singles(...lines);
      expect(problems[0].code).to.equal('column-meaning');
      const meanings = Object.fromEntries(columns.map((one) => [one.heading, one.meaning]));
      const found = await entries(read(rules(1), lines, { meanings }));
      expect(found).to.eql(lines.map((line) => line.replace(',', ' ')));
    }
    const [fault] = await faults(singles('Name,Avg,Name,Avg', 'Ann Lee,150,Bo Chen,160'));
    expect(fault).to.include('“Name (2)” names more bowlers');
  });

  it('takes squads and divisions from tabs and from lines of their own', async () => {
    const sheet = (name, ...rows) =>
      tableOf(name, rows, [
        ['Name', 'text', (row) => row[0]],
        ['Avg', 'number', (row) => row[1]],
      ]);
    const { bytes } = await writeXlsx(
      sheet('Squad A', ['Women'], ['Ann Lee', 150], ['Men'], ['Bo Chen', 160]),
      sheet('Squad B', ['Lane Ray', 170]),
    );
    const event = rules(1, { squads: ['A', 'B'], divisions: ['Men', 'Women'] });
    const rows = await clean(readSignUps(bytes, event));
    expect(rows.map((row) => [brief(row), row.squad, row.division].join())).to.eql([
      'Ann Lee 150,Squad A,Women',
      'Bo Chen 160,Squad A,Men',
      'Lane Ray 170,Squad B,',
    ]);
  });

  it('finds the division or squad that a cell can only mean', () => {
    const among = (names, ...cells) => cells.map((cell) => groupNamed(cell, names) ?? '?').join('');
    expect(among(['Men', 'Women'], 'F', 'm', "women's", 'Mixed')).to.equal('101?');
    expect(among(['A', 'B'], 'Squad B - 1 pm', 'a', 'A or B', 'not A')).to.equal('10??');
    expect(among(['10 am', '1 pm'], '10:00 AM', '1pm', '11 am')).to.equal('01?');
  });
});
