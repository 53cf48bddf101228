import { zipSync } from 'fflate';
import { readScoreCells } from '../../../../src/league/files/index.ts';
import { readScores, readScoresWithColumns } from '../../../../src/league/files/library.ts';
import { expect } from '../../../language/english.ts';
import { clean, onlyProblem, utf8 } from '../helpers.ts';

/** A CSV file, with `|` between its lines. */
const csv = (text) => utf8(text.replaceAll('|', '\n'));
const firstNight = '2025-10-02';

/** A workbook with a sheet for each name. */
function workbook(sheets) {
  const names = Object.keys(sheets);
  const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const row = (line) => `<row>${line.split(',').map(cell).join('')}</row>`;
  const each = (draw) => names.map(draw).join('');
  const parts = [
    [
      'workbook.xml',
      `<workbook>${each((name, n) => `<sheet name="${name}" r:id="${n}"/>`)}</workbook>`,
    ],
    [
      '_rels/workbook.xml.rels',
      `<r>${each((_, n) => `<Relationship Id="${n}" Target="${n}.xml"/>`)}</r>`,
    ],
    ...names.map((name, n) => [`${n}.xml`, `<s>${sheets[name].split('|').map(row).join('')}</s>`]),
  ];
  return zipSync(Object.fromEntries(parts.map(([path, xml]) => [`xl/${path}`, utf8(xml)])));
}

const brief = ({ bowler, date, score }) => `${bowler} ${date.slice(5)} ${score}`;
const read = async (file, options) => (await clean(readScores(file, options))).map(brief);
const cellsOf = (text, options) => clean(readScoreCells(csv(text), options));

const ANN = ['Ann Lee 10-02 151', 'Ann Lee 10-02 160', 'Ann Lee 10-09 140', 'Ann Lee 10-09 172'];
const BO = ['Bo Chen 10-02 101', 'Bo Chen 10-02 102', 'Bo Chen 10-09 103', 'Bo Chen 10-09 104'];
const ROWS = 'Ann Lee,151,160,140,172|Bo Chen,101,102,103,104';

describe('two bowlers’ two weeks', () => {
  for (const [layout, file] of Object.entries({
    'week numbers':
      'Week,Bowler,G1,G2|1,Ann Lee,151,160|1,Bo Chen,101,102|Week 2,Ann Lee,140,172|2,Bo Chen,103,104',
    'weeks written once':
      'Wk #,Bowler,G1,G2|1,Ann Lee,151,160|,Bo Chen,101,102|,Total,252,262|2,Ann Lee,140,172|,Bo Chen,103,104',
    'names written once':
      'Bowler,Date,G1,G2|"Lee, Ann",2025-10-02,151,160|,2025-10-09,140,172|,Average,145,166|"Chen, Bo",2025-10-02,101,102|,2025-10-09,103,104',
    'names on rows of their own':
      'Bowler,Week,G1,G2|Ann Lee|,1,151,160|,2,140,172|Bo Chen|,1,101,102|,2,103,104',
    'a row a game, with all else written once':
      'Week,Bowler,Game,Score|1,Ann Lee,1,151|,,2,160|,,Series,311|,Bo Chen,1,101|,,2,102|2,Ann Lee,1,140|,,2,172|,Bo Chen,1,103|,,2,104',
    'a title above each week':
      'Thursday Mixed - Week 1|Bowler,G1,G2|Ann Lee,151,160|Bo Chen,101,102||Week 2 - Position round|Bowler,G1,G2|Ann Lee,140,172|Bo Chen,103,104',
    'a title above each bowler':
      'Name:,Ann Lee|Week,G1,G2|1,151,160|2,140,172|Totals,291,332|Name:,Bo Chen|Week,G1,G2|1,101,102|2,103,104',
    'a bare name above each bowler':
      'Ann Lee|Week,G1,G2|1,151,160|2,140,172|Bo Chen|Week,G1,G2|1,101,102|2,103,104',
    'dates with no year':
      'Date,Bowler,G1,G2|2-Oct,Ann Lee,151,160|2-Oct,Bo Chen,101,102|9-Oct,Ann Lee,140,172|9-Oct,Bo Chen,103,104',
    'a block a bowler':
      'Thursday league|Name,Ann Lee|Week,1,2,3,Total|Date,2025-10-02,2025-10-09,2025-10-16|Game 1,151,140,,291|Game 2,160,172,,332|Series,311,312,0,623|Average,155,155.8,#DIV/0!||Name,"Chen, Bo"|Week,1,2|Date,2025-10-02,2025-10-09|Game 1,101,103|Game 2,102,104',
    'blocks under one row of weeks':
      ',Week 1,Week 2|Ann Lee|Game 1,151,140|Game 2,160,172|Total,311,312|Bo Chen|Game 1,101,103|Game 2,102,104',
    'blocks with the name in the corner':
      'Ann Lee,Wk 1,Wk 2|G1,151,140|G2,160,172|Bo Chen,Wk 1,Wk 2|G1,101,103|G2,102,104',
    'blocks that go on below':
      'Name: Ann Lee|Week,1|1st,151|2nd,160|Week,2|1st,140|2nd,172|Name: Bo Chen|Week,1,2|1st,101,103|2nd,102,104',
    'blocks side by side':
      'Name,Ann Lee,,,Name,Bo Chen|Week,1,2,,Week,1,2|Game 1,151,140,,Game 1,101,103|Game 2,160,172,,Game 2,102,104',
    'blocks with handicap, and of the team':
      'Name,Ann Lee|Date,45932,45939|With handicap|G1,171,160|G2,180,192|Scratch|G1,151,140|G2,160,172|Bo Chen|G1,101,103|G2,102,104|Team totals|G1,252,243|G2,262,276',
    'bare numbers for the games':
      'Bowler,Week,1,2|Ann Lee,1,151,160|Bo Chen,1,101,102|Ann Lee,2,140,172|Bo Chen,2,103,104',
    'bare numbers for the weeks': `,1,,2|Bowler,G1,G2,G1,G2|${ROWS}`,
    'the week and the game as numbers': `Bowler,1-1,1-2,2-1,2-2|${ROWS}`,
    'weeks typed over the middle of their games': `,,Week 1,,Week 2|Bowler,G1,G2,G1,G2|${ROWS}`,
    'a heading for each week’s game': `Bowler,Wk 1 G1,Wk 1 G2,Wk 2 G1,Wk 2 G2|${ROWS}`,
    'short headings': `Name,W1G1,W1G2,W2G1,W2G2|${ROWS}`,
    'the game before the week': `Name,Game 1 (week 1),Game 2 (week 1),Game 1 (week 2),Game 2 (week 2)|${ROWS}`,
    'the week on the first game only': `Name,Wk 1 G1,G2,Wk 2 G1,G2|${ROWS}`,
    'dates in the headings': `Name,2025-10-02 G1,2025-10-02 G2,2025-10-09 G1,2025-10-09 G2|${ROWS}`,
    'merged weeks, with totals':
      'Thursday league|,,Week 1,,,Week 2,,,Week 3,,,Season|Bowler,Avg,G1,G2,Tot,G1,G2,Tot,G1,G2,Tot,Total,Avg|Ann Lee,150,151,160,311,140,172,312,,,0,623,155|Bo Chen,100,101,102,203,103,104,207,,,0,410,102|Team total,,252,262,514,243,276,519,0,0,0,1033',
    'merged dates over bare numbers': `Bowler,2025-10-02,,2025-10-09,|,1,2,1,2|${ROWS}`,
    'three heading rows': `Week,1,,2|Date,2 Oct 2025,,Oct 9 2025|Bowler,G1,G2,G1,G2|${ROWS}`,
    'a date among each week’s columns':
      'Bowler,Week 1,,,Week 2|,Date,G1,G2,Date,G1,G2|Ann Lee,2025-10-02,151,160,2025-10-09,140,172|Bo Chen,2025-10-02,101,102,2025-10-09,103,104',
    'an empty corner': `,Week 1,,Week 2|,G1,G2,G1,G2|${ROWS}`,
    'a header for each half':
      'Bowler,Wk1 G1,Wk1 G2|Ann Lee,151,160|Bo Chen,101,102|Bowler,Wk2 G1,Wk2 G2|Ann Lee,140,172|Bo Chen,103,104',
    'a column a week and a row a game':
      'Bowler,,Week 1,Week 2,Avg|Ann Lee,Game 1,151,140,145|,Game 2,160,172,166|,Total,311,312|Bo Chen,Game 1,101,103|,Game 2,102,104',
    'a sheet a week': workbook({
      'Week 1': 'Bowler,G1,G2|Ann Lee,151,160|Bo Chen,101,102',
      Wk2: 'Bowler,G1,G2|Ann Lee,140,172|Bo Chen,103,104',
      'Week 3': 'Bowler,G1,G2|Ann Lee|Bo Chen',
    }),
    'a sheet a date': workbook({
      'Oct 2': 'Bowler,G1,G2|Ann Lee,151,160|Bo Chen,101,102',
      'Oct 9': 'Bowler,G1,G2|Ann Lee,140,172|Bo Chen,103,104',
    }),
    'a sheet a bowler': workbook({
      'Ann Lee': 'Week,G1,G2|1,151,160|2,140,172|Average,145,166',
      'Chen, Bo': 'Week,G1,G2|1,101,102|2,103,104',
    }),
    'a sheet a bowler, with the weeks across': workbook({
      'Ann Lee': 'Week,1,2|Game 1,151,140|Game 2,160,172',
      'Bo Chen': 'Week,1,2|Game 1,101,103|Game 2,102,104',
    }),
  })) {
    it(`are read from a file with ${layout}`, async () => {
      const bytes = typeof file === 'string' ? csv(file) : file;
      expect(await read(bytes, { firstNight })).to.have.members([...ANN, ...BO]);
    });
  }
});

describe('what a file lacks', () => {
  const history = csv('Week,Gm1,Gm2,SS|1,151,160,311|2,140,172,312|Total,291,332,623');

  it('is asked for at once, and no row is read until then', async () => {
    const asked = async (options) => {
      const { rows, problems } = await readScores(history, options);
      return [rows.length, ...problems.map(({ code }) => code)];
    };
    expect(await asked()).to.eql([0, 'first-night', 'whose']);
    expect(await asked({ firstNight })).to.eql([0, 'whose']);
    expect(await asked({ firstNight: '2025-02-30', bowler: 'Ann' })).to.eql([0, 'first-night']);
    expect(await read(history, { firstNight, bowler: 'Lee, Ann' })).to.eql(ANN);
  });

  it('never overrules what the file says', async () => {
    const file = csv('Week,Date,Bowler,Score|1,2025-11-06,Bo Chen,99');
    expect(await read(file, { firstNight, bowler: 'Ann Lee' })).to.eql(['Bo Chen 11-06 99']);
  });

  it('is not taken from the dates in a title', async () => {
    const file = csv('League,2025-09-04,2026-04-01|Date: 2025-10-02|Bowler,G1|Al,150');
    expect(await read(file)).to.eql(['Al 10-02 150']);
  });

  it('puts the weeks after a night off back', async () => {
    const file = csv('Week,Bowler,Score|12,Al,1|13,Al,2');
    const options = { firstNight, nightsOff: ['2025-12-25', '2026-01-01'] };
    expect(await read(file, options)).to.eql(['Al 12-18 1', 'Al 01-08 2']);
  });

  it('runs dates with no year on into the next', async () => {
    const rows = await clean(
      readScores(csv('Date,Name,Score|18-Dec,Al,1|8-Jan,Al,2'), { firstNight }),
    );
    expect(rows.map(({ date }) => date)).to.eql(['2025-12-18', '2026-01-08']);
  });

  for (const [text, cause] of [
    ['Season,Week,Bowler,Score|2023-24,1,Al,90|2024-25,1,Al,95', 'several seasons'],
    ['Bowler,Week 1,Week 2|Al,450,395', 'adds up several games'],
    ['Bowler,Week 1,,Week 2,|Al,150,160,140,130', 'Which columns are games?'],
    ['Week,Bowler,Score|1,Al,90|2,Al,95|3,Al,99|4,Al,99|,Al,95', 'The week is missing'],
    ['Week,Bowler,G1,G2|1,Al,90,91|,,90,91', 'The bowler is missing'],
    ['Week,Date,Name,Score|1,2025-10-02,Al,90|2,,Al,95', 'that of week 2'],
    ['Name,Al|Week,1|Game 1,151|Name,|Week,1|Game 1,101', 'Week 1: The bowler is missing'],
    ['Week,Bowler,Score|1,Al,90|,,91|,,92|,,273', 'bowler is missing'],
    ['Date: 2025-10-02|Bowler,G1|Al,151|Week 2|Al,140', 'that of week 2'],
    ['Bowler,Week,Code,G1|Al,1,A,140|Bo,1,,100', '“Code” says “A”'],
    ['Name,Wk1 G1,Wk2 G1|Al,90,9o', 'Week 2: Under “G1”'],
  ]) {
    it(`is not guessed at: ${cause}`, async () => {
      expect((await onlyProblem(readScores(csv(text), { firstNight }))).message).to.include(cause);
    });
  }
});

describe('the cells of a league’s sheet', () => {
  it('keep what past scores leave out, and need no first night', async () => {
    const text =
      'Week,Team #,Team,Member No,Bowler,Avg,90% HCP,G1,G2|3,7,Owls,1234-56700,"Lee, Ann",150.6,63,a140,162|,,,,Bo Chen (sub),,,101,|,,,,VACANT,,,120,120';
    const cells = await cellsOf(text);
    const night = { week: 3, team: 'Owls', teamNumber: 7 };
    const ann = { line: 2, row: 0, bowler: 'Ann Lee', memberNumber: '1234-56700', ...night };
    const vacant = { line: 4, row: 2, bowler: '', ...night, status: 'vacant', score: 120 };
    const bo = { line: 3, row: 1, bowler: 'Bo Chen', substitute: true, ...night };
    expect(cells).to.eql([
      { ...ann, average: 150, handicap: 63, game: 1, status: 'absent', score: 140 },
      { ...ann, average: 150, handicap: 63, game: 2, status: 'bowled', score: 162 },
      { ...bo, game: 1, status: 'bowled', score: 101 },
      { ...vacant, game: 1 },
      { ...vacant, game: 2 },
    ]);
    const { rows, blinds } = await readScoresWithColumns(csv(text), { firstNight });
    expect([rows.map(brief), blinds]).to.eql([['Ann Lee 10-16 162', 'Bo Chen 10-16 101'], 3]);
  });

  it('carry a team down past a bowler who has no scores', async () => {
    const cells = await cellsOf('Team,Name,Wk1 G1,Wk2 G1|1,Al,90,|,Bo,91,abs|2,Cy,,|,Di,92,93');
    expect(cells.map((cell) => `${cell.teamNumber} ${cell.bowler} ${cell.status}`)).to.eql([
      '1 Al bowled',
      '1 Bo bowled',
      '1 Bo absent',
      '2 Di bowled',
      '2 Di bowled',
    ]);
  });

  it('take a team from a title between the rows', async () => {
    const cells = await cellsOf("Team 7|Name,Wk1 G1,Wk1 G2|Al,90,|Team: Bob's Auto|Bo,91,");
    expect(cells.map(({ team }) => team)).to.eql(['Team 7', "Bob's Auto"]);
  });

  it('number their games from 1', async () => {
    const games = async (text) => (await cellsOf(text)).map(({ game }) => game);
    expect(await games('Week,Name,Game,Score|1,Al,0,90|1,Al,1,91')).to.eql([1, 2]);
    expect(await games('Week,Name,Score|1,Al,90|1,Bo,80|1,Al,91')).to.eql([1, 1, 2]);
  });

  for (const text of ['Sub?|1,Al,90,Y', 'Status|1,Al,90,Sub', 'Sub for|1,Al,90,Bo Chen']) {
    it(`mark a substitute by ${text}`, async () => {
      const [cell] = await cellsOf(`Week,Name,Score,${text}`);
      expect(cell).to.include({ bowler: 'Al', substitute: true });
    });
  }

  it('ask who bowled a score that is marked as a substitute’s', async () => {
    const text = 'Week,Name,G1,G2|1,Al,90,s150';
    expect(await onlyProblem(readScoreCells(csv(text)))).to.include({ code: 'sub-marks' });
    const who = async (subMarks) => (await cellsOf(text, { subMarks })).map(({ bowler }) => bowler);
    expect(await who('row-bowler')).to.eql(['Al', 'Al']);
    expect(await who('someone-else')).to.eql(['Al', 'Substitute for Al']);
  });

  it('ask whether the names under Sub are those who bowled', async () => {
    const text = 'Week,Name,Score,Sub|1,Al,90,Bo Chen';
    expect(await onlyProblem(readScoreCells(csv(text)))).to.include({ code: 'column-meaning' });
    const [cell] = await cellsOf(text, { meanings: { Sub: 'substituteName' } });
    expect(cell).to.include({ bowler: 'Bo Chen', substitute: true });
  });
});
