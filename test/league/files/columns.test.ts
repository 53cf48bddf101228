import { readRosterByLine } from '../../../src/league/files/index.ts';
import { readScoresWithColumns } from '../../../src/league/files/library.ts';
import { expect } from '../../language/english.ts';
import { clean, onlyProblem, utf8 } from './helpers.ts';

/** A file whose rows are all Al Ray's, on one night. */
const night = (headings, ...rows) =>
  [`Date,Bowler,${headings}`, ...rows.map((row) => `2024-02-15,Al Ray,${row}`)].join('\n');
const read = (text, options) => readScoresWithColumns(utf8(text), options);
const scoresIn = async (text, options) =>
  (await clean(read(text, options))).map(({ score }) => score);
const meaningsIn = ({ columns }) =>
  Object.fromEntries(columns.map(({ heading, meaning }) => [heading, meaning]));

describe('the games of a night', () => {
  for (const headings of [
    '1st,2nd,3rd',
    'First game,Second game,Third game',
    'First,Second,Third',
    'Game one,Game two,Game three',
    '1re partie,2e partie,3e partie',
  ]) {
    it(`are read under ${headings}, and their total is not`, async () => {
      expect(await scoresIn(night(`${headings},Total`, '90,95,100,285'))).to.eql([90, 95, 100]);
    });
  }

  it('do not take in a column of first names', async () => {
    const rows = await clean(read('Date,First,Last,1,2\n2024-02-15,Al,Ray,90,95'));
    expect(rows.map(({ bowler, score }) => `${bowler} ${score}`)).to.eql([
      'Al Ray 90',
      'Al Ray 95',
    ]);
  });

  for (const [layout, text] of Object.entries({
    'groups above the games': `,,Scratch,,With handicap\n${night('G1,G2,G1,G2', '101,102,121,122')}`,
    'the handicap first': `,,Handicap,,Scratch\n${night('G1,G2,G1,G2', '121,122,101,102')}`,
    'games above the groups': night(
      'Game 1,,Game 2,\n,,Scratch,Hdcp,Scratch,Hdcp',
      '101,121,102,122',
    ),
    'one row of headings': night('G1,G1 + hdcp,G2,G2 + hdcp', '101,121,102,122'),
    'a row for each game': night('Score,Scratch', '121,101', '122,102'),
    'rows of sums': `${night('G1,G2', '101,102')}\n2024-02-15,Hdcp,20,20\n2024-02-15,Total with handicap,121,122`,
  })) {
    it(`are read without handicap, from a file with ${layout}`, async () => {
      expect(await scoresIn(text)).to.eql([101, 102]);
    });
  }
});

describe('a blind', () => {
  for (const [sign, text] of Object.entries({
    'a letter beside the score': night('G1,G2,G3', 'a140,151,160', 'v120,120 B,A 120'),
    'an Absent column': night('G1,G2,Absent?', '140,140,Y', '151,160,N'),
    'a longer heading': night('G1,G2,Absent Y/N', '140,140,x', '151,160,'),
    'a Present column': night('G1,G2,Present', '140,140,no', '151,160,yes'),
    'a status': night('G1,G2,Status', '140,140,Blind', '151,160,paid'),
    'a column after each game': night('G1,Abs,G2,Abs', '140,Y,151,N', '160,N,140,Y'),
    'the name': `${night('G1,G2', '151,160')}\n2024-02-15,VACANT,120,120`,
  })) {
    it(`is not a game when ${sign} marks it`, async () => {
      expect(await scoresIn(text)).to.eql([151, 160]);
    });
  }

  it('is not guessed at from an unclear mark, or from a row of zeros', async () => {
    const { rows, problems } = await read(night('G1,G2,Absent', '140,140,late', '0,0,', '9,0,N'));
    expect(rows.map(({ score }) => score)).to.eql([9, 0]);
    expect(problems[0].message).to.include('“late” does not say whether the bowler was there');
    expect(problems[1].message).to.include('Every game on this row is 0');
  });
});

describe('a column in doubt', () => {
  for (const [text, question, suggested] of [
    [night('A,B,C,Total', '90,95,100,285'), '“Total” is the sum of', [90, 95, 100]],
    [night('Total', '485', '285'), 'looks like a series', undefined],
    [night('Hdcp,Total', '30,185'), 'may include the handicap', [185]],
    [night('G1,G2,G1,G2', '90,95,120,125'), '“G1” and “G1 (2)” may be the same', [90, 95]],
    [night('Game 1,Gmae 2,Game 3', '90,95,100'), '“Gmae 2” may hold scores', [90, 95, 100]],
    [night('Game 1,Last game,Total', '90,95,185'), '“Last game” may hold scores', [90, 95]],
    [night('Scores,,', '90,95,100'), '“Column D” and “Column E” may hold', [90, 95, 100]],
    [night('Score,Status', '140,A', '151,P'), '“Status” says “A”', [151]],
    [night('Score,Bowled?', '140,N', '151,Y'), 'Does “Bowled?” say who was there', [151]],
  ]) {
    it(`holds the file back, and asks: ${question}`, async () => {
      const reading = await read(text);
      expect(reading.rows).to.eql([]);
      const { code, message } = await onlyProblem(reading);
      expect(code).to.equal('column-meaning');
      expect(message).to.include(question);
      if (!suggested) return;
      expect(await scoresIn(text, { meanings: meaningsIn(reading) })).to.eql(suggested);
    });
  }

  it('is not made by one row with a comma too many', async () => {
    const text = `${night('G1,G2', '90,95', '91,96')}\n2024-02-15,Lee, Bo,100,101`;
    const { rows, problems } = await read(text);
    expect([rows.length, problems.map(({ line }) => line)]).to.eql([4, [4]]);
  });
});

describe("a file's columns", () => {
  it('are reported with their cells, and why one was passed over', async () => {
    const { columns } = await read(night('G1,G2,Series', '90,95,185', '91,95,186'));
    expect(columns.slice(2)).to.eql([
      { heading: 'G1', samples: ['90', '91'], meaning: 'score' },
      { heading: 'G2', samples: ['95'], meaning: 'score' },
      {
        heading: 'Series',
        samples: ['185', '186'],
        meaning: 'none',
        reason: 'A total, not one game',
      },
    ]);
  });

  it('take a chosen meaning from the column that had it', async () => {
    const reading = await read(night('Score,Sub', '90,Bo Lee'), { meanings: { Sub: 'name' } });
    expect(meaningsIn(reading)).to.include({ Bowler: 'none', Sub: 'name' });
    expect(reading.rows[0].bowler).to.equal('Bo Lee');
  });

  it('can be named where there is no header, and the first row is kept', async () => {
    const text = '2024-02-15,Al Ray,90\n2024-02-15,Bo Lee,95';
    expect(await onlyProblem(read(text))).to.include({ code: 'no-header' });
    const meanings = { 'Column A': 'date', 'Column B': 'name', 'Column C': 'score' };
    expect(await scoresIn(text, { meanings })).to.eql([90, 95]);
  });

  it('can be named in a roster', async () => {
    const file = utf8('Badge,Name,Squad\nAR01,Al Ray,Owls');
    expect(meaningsIn(await readRosterByLine(file))).to.eql({
      Badge: 'none',
      Name: 'name',
      Squad: 'none',
    });
    const rows = await clean(readRosterByLine(file, { meanings: { Badge: 'id', Squad: 'team' } }));
    expect(rows).to.eql([{ line: 2, id: 'AR01', firstName: 'Al', lastName: 'Ray', team: 'Owls' }]);
  });

  it('hold member numbers where they are too long to be ids', async () => {
    const rows = await clean(read(night('Player ID,Score', '1234-56700,172')));
    expect(rows).to.eql([
      { line: 2, bowler: 'Al Ray', date: '2024-02-15', score: 172, memberNumber: '1234-56700' },
    ]);
  });
});

describe('a layout that cannot be read', () => {
  for (const [text, code, cause] of [
    ['Week,Bowler,G1,G2\n1,Al Ray,90,95', 'first-night', 'week numbers'],
    ['Date: 2024-02-15\nWeek,Bowler,Score\n1,Al Ray,90\n2,Al Ray,95', 'first-night', 'each week'],
    [',Scratch\nDate,G1,G2\n2024-02-15,90,95', 'whose', 'whose scores'],
    [night('Series', '285'), 'no-header', 'adds up several games'],
    [night('G1 (hdcp),G2 (hdcp)', '190,195'), 'no-header', 'includes handicap'],
  ]) {
    it(`gives no rows, and says: ${cause}`, async () => {
      const reading = await read(text);
      expect(reading.rows).to.eql([]);
      const problem = await onlyProblem(reading);
      expect(problem.code).to.equal(code);
      expect(problem.message).to.include(cause);
    });
  }
});

describe('an unlikely date', () => {
  const text = ['2042-02-15', '2024-02-16', '1924-02-15'].reduce(
    (file, date, index) => `${file}\n${date},Al Ray,${index + 90}`,
    'Date,Bowler,Score',
  );

  it('holds its row back, though tomorrow in another time zone does not', async () => {
    const { rows, problems } = await read(text, { today: '2024-02-15' });
    expect(rows.map(({ date }) => date)).to.eql(['2024-02-16']);
    expect(problems.map(({ code, message }) => `${code}: ${message}`)).to.eql([
      'unlikely-date: The date 15 February 2042 is still to come. Is it right?',
      'unlikely-date: The date 15 February 1924 is over 50 years ago. Is it right?',
    ]);
  });

  it('is read once it is said to be right', async () => {
    const options = { today: '2024-02-15', keepUnlikelyDates: true };
    expect(await scoresIn(text, options)).to.eql([90, 91, 92]);
  });
});
