import { readRosterByLine } from '../../../src/league/files/index.ts';
import { readRoster } from '../../../src/league/files/library.ts';
import { expect } from '../../language/english.ts';
import { bytes, clean, onlyProblem, roster, utf8 } from './helpers.ts';

const HEADER = 'Id,First name,Last name,Team,Rank';
const BODY = "0007,Hélène,O'Neil,Pin Pals,2\n2E05,Jean-Luc,St. Denis,Pin Pals,2\nAB12,Chloé,Côté,,";
const TEXT = `${HEADER}\n${BODY}\n`;
const ROWS = [
  { id: '0007', firstName: 'Hélène', lastName: "O'Neil", team: 'Pin Pals', rank: 2 },
  { id: '2E05', firstName: 'Jean-Luc', lastName: 'St. Denis', team: 'Pin Pals', rank: 2 },
  { id: 'AB12', firstName: 'Chloé', lastName: 'Côté' },
];

const eachRow = (change) =>
  TEXT.trim()
    .split('\n')
    .map((line) => change(line.split(',')))
    .join('\n');
const utf16 = (text, order) =>
  Uint8Array.from(
    [...text].flatMap((sign) => order([sign.charCodeAt(0) & 255, sign.charCodeAt(0) >> 8])),
  );
const recode = (map) => bytes(TEXT.replace(/[éèô']/g, (sign) => map[sign] ?? sign));

describe('a roster as people save it', () => {
  const texts = {
    'a clean file': TEXT,
    semicolons: TEXT.replaceAll(',', ';'),
    tabs: TEXT.replaceAll(',', '\t'),
    bars: TEXT.replaceAll(',', '|'),
    'a sep= line': `sep=~\n${TEXT.replaceAll(',', '~')}`,
    'a byte order mark': `\uFEFF${TEXT}`,
    'Windows line ends': TEXT.replaceAll('\n', '\r\n'),
    'old Mac line ends': TEXT.replaceAll('\n', '\r'),
    'mixed line ends': TEXT.replace('\n', '\r\n'),
    'quotes after spaces': eachRow((cells) => cells.map((cell) => `"${cell}"`).join(', ')),
    'columns in another order': eachRow((cells) => cells.reverse().join()),
    'extra columns': eachRow((cells) => ['', ...cells, '"a, b\nc"'].join()),
    'a title full of commas above semicolons': `Players, teams, and ranks, 2024\n\n${TEXT.replaceAll(',', ';')}`,
    'a dozen titles above semicolons': `${'Our league\n'.repeat(12)}${TEXT.replaceAll(',', ';')}`,
    'empty rows': TEXT.replaceAll('\n', '\n,,,,\n  \n'),
    'a rule of dashes': `${HEADER}\n--,---,---,,-\n${BODY}`,
    'a totals row': `${TEXT}Total,3,,,4`,
    'a repeated header': TEXT.replace('AB12', `${HEADER}\nAB12`),
    'French headings': `Identifiant,Prénom,Nom,Équipe,Rang\n${BODY}`,
    'headings in two languages': `ID,First name / Prénom,Last name / Nom,Team / Équipe,Rank (1-5)\n${BODY}`,
    'other headings': `Member #,given_name,SURNAME,TeamName,Team rank\n${BODY}`,
    'separate accents and curly apostrophes': TEXT.normalize('NFD').replace("'", '’'),
    'ids kept as text': TEXT.replace('0007', '="0007"').replace('2E05', "'2E05"),
    'a rank given once': TEXT.replace('Pals,2', 'Pals,'),
    'First Last in one column': eachRow(([id, a, b, ...rest]) =>
      [id, id === 'Id' ? 'Name' : `${a} ${b}`, ...rest].join(),
    ),
    'Last, First in one column': eachRow(([id, a, b, ...rest]) =>
      [id, id === 'Id' ? 'Nom' : `"${b}, ${a}"`, ...rest].join(),
    ),
  };
  const files = {
    'UTF-16': utf16(`\uFEFF${TEXT}`, (pair) => pair),
    'UTF-16 with no mark': utf16(TEXT, (pair) => pair),
    'big-endian UTF-16': utf16(`\uFEFF${TEXT}`, (pair) => pair.reverse()),
    'Windows-1252': recode({ "'": '\x92' }),
    'Mac Roman': recode({ é: '\x8E', è: '\x8F', ô: '\x99', "'": '\xD5' }),
    'MS-DOS': recode({ é: '\x82', è: '\x8A', ô: '\x93' }),
  };
  for (const [name, text] of Object.entries(texts)) files[name] = utf8(text);
  for (const [name, file] of Object.entries(files)) {
    it(`reads the same with ${name}`, async () =>
      expect(await clean(readRoster(file))).to.eql(ROWS));
  }

  it('tells Windows from Mac by a single accent', async () => {
    const names = [
      ['René', 'Ren\xE9', 'Ren\x8E'],
      ['Émile', '\xC9mile', '\x83mile'],
      ['García', 'Garc\xEDa', 'Garc\x92a'],
      ['Müller', 'M\xFCller', 'M\x9Fller'],
      ['François', 'Fran\xE7ois', 'Fran\x8Dois'],
      ['Muñoz', 'Mu\xF1oz', 'Mu\x96oz'],
      ['Zoë', 'Zo\xEB', 'Zo\x91'],
      ["O'Hara", 'O\x92Hara', 'O\xD5Hara'],
      ['CÔTÉ', 'C\xD4T\xC9', 'C\xEFT\x83'],
    ];
    for (const [name, ...encoded] of names) {
      for (const written of encoded) {
        const [row] = await clean(readRoster(bytes(`${HEADER}\nAB12,Al,${written}`)));
        expect(row.lastName).to.equal(name);
      }
    }
  });

  it('parts long names where a person would', async () => {
    const rows = await clean(
      roster('Id,Name', 'AAA1,Mary Ann Lee', 'AAA2,Jan van der Berg', 'AAA3,"Al Ray, Jr."'),
    );
    expect(rows.map((row) => `${row.firstName}|${row.lastName}`)).to.eql([
      'Mary Ann|Lee',
      'Jan|van der Berg',
      'Al|Ray Jr.',
    ]);
  });

  it('gives a row for each team of a player, and keeps a team called Total', async () => {
    const rows = await clean(roster('Team,Id,Name', 'Total,AB12,Al Ray', 'Pin Pals,ab12,Al Ray'));
    expect(rows.map(({ id, team }) => [id, team])).to.eql([
      ['AB12', 'Total'],
      ['AB12', 'Pin Pals'],
    ]);
  });

  it('numbers rows as a spreadsheet does', async () => {
    const rows = await clean(readRosterByLine(utf8(`"A title\non two lines"\n\n${TEXT}`)));
    expect(rows.map(({ line }) => line)).to.eql([4, 5, 6]);
  });
});

describe('a faulty roster', () => {
  const faults = [
    ['42,Al,Ray', /spreadsheet.*leading zeros of 0042/],
    ['1.00E+10,Al,Ray', /spreadsheet.*into a number/],
    ['10000000000,Al,Ray', /spreadsheet.*into a number/],
    ['01-Mar,Al,Ray', /spreadsheet.*into a date/],
    ['2024-03-01,Al,Ray', /spreadsheet.*into a date/],
    ['ABCDE,Al,Ray', /^The id “ABCDE”: /],
    ['CD34,Al,', /last name is missing/],
    ['CD34,R2D2,Ray', /first name “R2D2”/],
    ['CD34,Al,Nguy?n', /lost when the file was saved/],
    ['CD34,"Al,Ray', /first name “"Al”/],
    ['CD34,Al,Ray,Aces,6', /rank “6”/],
    ['CD34,Al,Ray,Aces,top', /rank “top”/],
    ['CD34,Al,Ray,Aces ♠,1', /team “Aces ♠”/],
    ['CD34,Al,Ray,PIN PALS,3', /rank 3 here, but rank 2 on line 2/],
    ['0007,Al,Ray', /already belongs to Hélène O'Neil, on line 2/],
  ];
  for (const [line, message] of faults) {
    it(`names the fault in ${line} and reads the other rows`, async () => {
      const reading = roster(TEXT.replace('2E05', `${line}\n2E05`));
      expect((await onlyProblem(reading)).message).to.match(message);
      expect((await onlyProblem(reading)).line).to.equal(3);
      expect((await reading).rows).to.eql(ROWS);
    });
  }

  it('names the column that the header lacks', async () => {
    const problem = await onlyProblem(roster('Our league', 'Id,First name', 'AB12,Al'));
    expect(problem).to.include({ line: 2, code: 'no-header' });
    expect(problem.message).to.include('lacks Last name.');
  });

  it('says so when there is no header, or nothing else', async () => {
    expect((await onlyProblem(roster(BODY))).message).to.include('No header');
    expect((await onlyProblem(roster(HEADER))).message).to.include('nothing to import');
    expect((await onlyProblem(roster(''))).message).to.include('empty');
  });
});
