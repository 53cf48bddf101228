import { expect } from 'chai';
import { readScores } from '../../../src/league/files/library.ts';
import { clean, onlyProblem, scores, utf8 } from './helpers.ts';

const dated = (dates, options) =>
  readScores(
    utf8(['Bowler,Date,Score', ...dates.map((date) => `Al,"${date}",100`)].join('\n')),
    options,
  );
const datesOf = async (...args) => (await clean(dated(...args))).map(({ date }) => date);
const withColumn = (heading, cells) =>
  scores(`Bowler,Date,Score,${heading}`, ...cells.map((cell) => `Al,2024-02-15,100,"${cell}"`));
const valuesOf = async (field, heading, cells) =>
  (await clean(withColumn(heading, cells))).map((row) => row[field]);

describe('a file of scores', () => {
  it('gives only the fields that it has, and keeps two equal scores', async () => {
    const row = { bowler: 'Al Ray', date: '2024-02-15', score: 150 };
    const rows = await clean(
      scores('Name,Date,Score', 'Al Ray,2024-02-15,150', '"Ray, Al",2024-02-15,150.0'),
    );
    expect(rows).to.eql([
      { line: 2, ...row },
      { line: 3, ...row },
    ]);
  });

  it('reads every field in French', async () => {
    const rows = await clean(
      scores(
        'Matricule;Prénom;Nom;Date;Heure;Pointage;Jeu;Carreaux;Équipe;Aléatoire',
        '0007;Luc;Côté;15 févr. 2024;19 h 30;210,00;Cinq quilles;4;Les As;FAUX',
      ),
    );
    expect(rows).to.eql([
      {
        line: 2,
        id: '0007',
        bowler: 'Luc Côté',
        date: '2024-02-15',
        time: '19:30',
        score: 210,
        kind: 'five-pin',
        frames: 4,
        team: 'Les As',
        random: false,
      },
    ]);
  });

  it('gives a row for each game of a league sheet, and none for its sums', async () => {
    const rows = await clean(
      scores(
        'Thursday League',
        'Date:,15/02/2024',
        'Team #,Bowler,Avg,Game 2,Game 1,Game 3,Total',
        '1,Al Ray,150,102,101,103,306',
        '1,Average Joe,140,abs,0,-,0',
        '1,Bo Lee,120,,,,0',
        ',Handicap,,20,20,20,60',
        ',Team total,,122,121,123,366',
      ),
    );
    expect(rows.map(({ bowler, score }) => `${bowler} ${score}`)).to.eql([
      'Al Ray 101',
      'Al Ray 102',
      'Al Ray 103',
      'Average Joe 0',
    ]);
    expect(rows[0]).to.eql({
      line: 4,
      bowler: 'Al Ray',
      date: '2024-02-15',
      score: 101,
      teamNumber: 1,
      gameNumber: 1,
    });
  });

  it('passes over totals, and takes the score without its handicap', async () => {
    const rows = await clean(
      scores(
        'Date,Bowler,Score (with handicap),Scratch',
        '2024-02-15,Al,130,100',
        ',Al Total,130,100',
        'Total,,130,100',
      ),
    );
    expect(rows.map(({ score }) => score)).to.eql([100]);
  });

  it('reads times as people write them', async () => {
    const cells = ['19:30', '7:30 PM', '7.30pm', '19h30', '1930', '19:30:00', '0.8125'];
    expect(await valuesOf('time', 'Time', cells)).to.eql(cells.map(() => '19:30'));
    expect(await valuesOf('time', 'Time', ['12 a.m.', '12:05 pm', '9:05:07', ''])).to.eql([
      '00:00',
      '12:05',
      '09:05:07',
      undefined,
    ]);
  });

  it('reads kinds of game as people write them', async () => {
    const kinds = {
      '10 Pin': 'ten-pin',
      'Tenpin bowling': 'ten-pin',
      10: 'ten-pin',
      '5-pin': 'five-pin',
      Candlepins: 'candlepin',
      'Duck pin': 'duckpin',
      '9 pin no tap': 'no-tap',
      'Nine Pin': 'nine-pin',
    };
    expect(await valuesOf('kind', 'Kind', Object.keys(kinds))).to.eql(Object.values(kinds));
  });

  it('takes Type or Game for the kind only where the cells say so', async () => {
    expect(await valuesOf('kind', 'Type', ['5 pin', '10'])).to.eql(['five-pin', 'ten-pin']);
    expect(await valuesOf('kind', 'Type', ['League'])).to.eql([undefined]);
    expect(await valuesOf('kind', 'Game', ['5'])).to.eql([undefined]);
  });

  const faults = [
    ['Al,2024-02-15,', /score is missing/],
    ['Al,2024-02-15,-5', /“-5” is not a whole number/],
    ['Al,2024-02-15,150.5', /“150.5” is not a whole number/],
    ['Al,2024-02-15,#REF!', /“#REF!” is not a whole number/],
    ['Al,2024-02-15,612', /more than one game/],
    [',2024-02-15,100', /bowler is missing/],
    ['Al,,100', /date is missing/],
    ['Al,2023-02-29,100', /not a date/],
    ['Al,15-Feb,100', /has no year/],
    ['Al,########,100', /Widen/],
    ['Al,2024-02-15,100,25:00', /not a time/],
    ['Al,2024-02-15,100,,42', /spreadsheet.*0042/],
  ];
  for (const [line, message] of faults) {
    it(`names the fault in ${line} and reads the other rows`, async () => {
      const reading = scores('Bowler,Date,Score,Time,Id', line, 'Bo,2024-02-15,99');
      expect((await onlyProblem(reading)).message).to.match(message);
      expect((await reading).rows.map(({ line }) => line)).to.eql([3]);
    });
  }
});

describe('a column of dates', () => {
  it('reads each form that has one meaning', async () => {
    const cells = [
      '2024-03-05',
      '2024/3/5',
      '20240305',
      '45356',
      '5-Mar-24',
      'Tuesday, March 5th, 2024',
      'mar. 5 mars 2024',
      'le 5 mars 2024',
      '05MAR2024',
      'Mar 5, 2024',
    ];
    expect(await datesOf(cells)).to.eql(cells.map(() => '2024-03-05'));
  });

  it('takes the time from a date that has one', async () => {
    const rows = await clean(
      dated([
        '2024-02-15T19:30:00-05:00',
        '2/15/24 7:30 PM',
        '45337.8125',
        '15 février 2024 à 19 h 30',
      ]),
    );
    for (const row of rows) expect(row).to.include({ date: '2024-02-15', time: '19:30' });
  });

  it('lets one date settle the order of all', async () => {
    expect(await datesOf(['03/04/2024', '13.04.2024'])).to.eql(['2024-04-03', '2024-04-13']);
    expect(await datesOf(['03/04/99', '4-13-2024'])).to.eql(['1999-03-04', '2024-04-13']);
  });

  it('asks once where nothing settles it, and follows the answer', async () => {
    const cells = ['03/03/2024', '03/04/2024', '05/06/2024'];
    const problem = await onlyProblem(dated(cells));
    expect(problem).to.include({ line: 3, code: 'date-order' });
    expect(problem.message).to.include('3 April 2024 or 4 March 2024');
    expect((await dated(cells)).rows).to.have.length(1);
    expect(await datesOf(cells, { dateOrder: 'dmy' })).to.eql([
      '2024-03-03',
      '2024-04-03',
      '2024-06-05',
    ]);
    expect(await datesOf(cells, { dateOrder: 'mdy' })).to.eql([
      '2024-03-03',
      '2024-03-04',
      '2024-05-06',
    ]);
  });

  it('asks where the dates disagree, then names those that do not fit', async () => {
    const cells = ['13/04/2024', '04/13/2024'];
    expect(await onlyProblem(dated(cells))).to.include({ code: 'date-order' });
    expect(await onlyProblem(dated(cells, { dateOrder: 'dmy' }))).to.eql({
      line: 3,
      message: '“04/13/2024” is not a date with the day first.',
    });
  });
});
