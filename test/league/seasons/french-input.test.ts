import { expect } from 'chai';
import { readLanes } from '../../../src/league/seasons/lanes.ts';
import { readSchedule } from '../../../src/league/seasons/scheduling/read.ts';
import { numberedName } from '../../../src/league/seasons/setting-up/team-numbers.ts';

describe('what a secretary types in French', () => {
  it('names a run of lanes', () => {
    expect(readLanes('1 à 4, 9 À 10')).to.eql({ lanes: [1, 2, 3, 4, 9, 10] });
  });

  it('gives a team its number', () => {
    for (const name of ['Équipe 3', 'equipe #3', 'ÉQUIPE no 3', 'Équipe nº 3']) {
      expect(numberedName(name, 3)).to.equal(name);
    }
    expect(numberedName('Équipe du 3e', 3)).to.equal('3. Équipe du 3e');
  });

  it('is a schedule, with its dates, times and byes', () => {
    const teams = [...'ABCDE'].map((name) => ({ key: name, name, members: [] }));
    const text = [
      'Semaine;Date;Heure;Allées 1-2;Allées 3-4;Allées 5-6',
      'Sem. 1;1er sept.;19 h 30;1 contre 2;3 c. 4;5-Congé',
      'Sem. 2;8 sept.;19h30;2 contre 3;Congé-4;5 c. 1',
    ].join('\n');
    const { rows } = readSchedule(text, { teams, lanes: [1, 2, 3, 4, 5, 6] });
    expect(rows).to.eql([
      { line: 2, week: 1, numbers: [1, 2, 3, 4, 5, 0] },
      { line: 3, week: 2, numbers: [2, 3, 0, 4, 5, 1] },
    ]);
  });
});
