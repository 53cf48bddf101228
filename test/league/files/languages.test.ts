import fc from 'fast-check';
import Papa from 'papaparse';
import { fullName } from '../../../src/bowling/game.ts';
import { LANGUAGES, loadLanguage } from '../../../src/language/languages.ts';
import { phrase } from '../../../src/language/phrase.ts';
import { ENGLISH, setPageLanguage } from '../../../src/language/say.ts';
import { exportPaper } from '../../../src/league/events/files/export.ts';
import { readSignUps } from '../../../src/league/events/files/read.ts';
import { writeCsv } from '../../../src/league/files/csv/write.ts';
import {
  readRosterByLine,
  readScoreRows,
  writeGames,
  writePlayers,
  writeTeams,
} from '../../../src/league/files/index.ts';
import { openSheets } from '../../../src/league/files/open.ts';
import { tableOf } from '../../../src/league/files/table-of.ts';
import { TimeSlicer } from '../../../src/league/files/time-slicer.ts';
import { writeXlsx } from '../../../src/league/files/xlsx/write.ts';
import { readTotals } from '../../../src/league/seasons/move-in/totals/tables.ts';
import { figuresAsXlsx } from '../../../src/league/seasons/sheet/workbook.ts';
import { expect } from '../../language/english.ts';
import { field } from '../events/field.ts';
import { Book } from '../seasons/support.ts';
import { games, players } from './exported-rows.ts';
import { clean, utf8 } from './helpers.ts';

/** The pseudo-locale stands for a language that the readers were not written for. */
const TAGS = [...LANGUAGES, 'en-XA'];
const KNOWN_TO_READERS = ['en', 'fr-CA'];

const format = fc.constantFrom('csv', 'xlsx');
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 19, numRuns: 16 });
const textOf = (bytes) => new TextDecoder().decode(bytes);
const gamesFile = async (rows, as) =>
  new Uint8Array(await (await writeGames([rows], as)).arrayBuffer());
const withoutLines = (rows) => rows.map(({ line: _line, ...row }) => row);

for (const tag of TAGS) {
  describe(`an export in ${tag}`, () => {
    let readers;
    beforeEach(async () => {
      setPageLanguage(await loadLanguage(tag));
      readers = await Promise.all(
        (KNOWN_TO_READERS.includes(tag) ? TAGS : [tag]).map(loadLanguage),
      );
    });
    afterEach(() => setPageLanguage(ENGLISH));

    it('imports again with the same players and teams', () =>
      check(players, format, fc.boolean(), async (plain, as, hasDetails) => {
        const details = (id) => hasDetails && { memberNumber: `77-${id}`, awardGroup: 'Aînés' };
        const rows = plain.map((row) => ({ ...row, ...details(row.id) }));
        const [all, teams] = [await writePlayers(rows, as), await writeTeams(rows, as)];
        for (const language of readers) {
          expect(withoutLines(await clean(readRosterByLine(all.bytes, { language })))).to.eql(rows);
          const members = (await readRosterByLine(teams.bytes, { language })).rows;
          expect(withoutLines(members)).to.have.deep.members(rows.filter(({ team }) => team));
        }
      }));

    it('imports again with the same games', () =>
      check(games, format, async (rows, as) => {
        const bytes = await gamesFile(rows, as);
        for (const language of readers) {
          expect(withoutLines(await clean(readScoreRows(bytes, { language })))).to.eql(rows);
        }
      }));

    it('imports again with the same lane draw', () =>
      check(fc.integer({ min: 1, max: 6 }), fc.nat(200), format, async (entrySize, seed, as) => {
        const bowlers = ['Zoé', 'Léo', 'Ann', 'Bo', 'Cy', 'Di']
          .slice(0, entrySize)
          .map((firstName, at) => ({ firstName, lastName: 'Côté', average: 60 + seed + at }));
        const entry = { name: 'Les As', bowlers, division: 1, squad: seed % 2, lane: 2 };
        const choices = { entrySize, move: 1, divisions: ['X', 'Y'], squads: ['A', 'B'] };
        const progress = field(choices, { one: [] }, { entries: { one: entry } });
        const { bytes } = await exportPaper(progress, 'lane-draw', as);
        for (const language of readers) {
          const [read] = await clean(readSignUps(bytes, choices, { language }));
          expect(read.bowlers.map(fullName)).to.eql(bowlers.map(fullName));
          expect(read).to.deep.include({ bowlers, division: 'Y', squad: 'AB'[seed % 2], lane: 2 });
          if (entrySize > 1) expect(read.name).to.equal('Les As');
        }
      }));

    it('gives a season’s standings and averages to move in from', async () => {
      const book = new Book(4);
      book.bowlWeek(1, [100, 110, 110, 130]);
      const { bytes } = await figuresAsXlsx(book.progress, 1);
      for (const language of readers) {
        const { tables } = await readTotals(bytes, language);
        expect(tables.map(({ meanings }) => meanings.join(' '))).to.eql([
          'none teamNumber team won lost unearned scratch total',
          'name none none games pins average entering none highGame highSeries',
        ]);
      }
    });
  });
}

describe('an export in French', () => {
  beforeEach(async () => setPageLanguage(await loadLanguage('fr-CA')));
  afterEach(() => setPageLanguage(ENGLISH));

  it('has French headings and words, between semicolons', async () => {
    const row = {
      date: '2026-02-01',
      id: '0042',
      bowler: 'Zoé Côté',
      score: 212,
      kind: 'five-pin',
    };
    expect(await gamesFile([{ ...row, frames: 10, random: false }], 'csv')).to.eql(
      utf8(
        '\uFEFFDate;Heure;Matricule;Quilleur;Pointage;Type de jeu;Carreaux;Équipe;Aléatoire;Clé de partie\r\n' +
          '2026-02-01;;0042;Zoé Côté;212;cinq quilles;10;;non;\r\n',
      ),
    );
  });

  it('has decimal commas in its numbers, and not in its text', async () => {
    const table = tableOf(
      '',
      [0],
      [
        ['a', 'figure', () => 2.5],
        ['b', 'money', () => '-12.50'],
        ['c', 'text', () => '1.5'],
      ],
    );
    expect(textOf((await writeCsv(table, new TimeSlicer())).bytes)).to.include('2,5;-12,50;1.5');
  });

  it('has no CSV cell that could run, whichever separator is assumed', () =>
    check(games, async (rows) => {
      const text = textOf(await gamesFile([...rows, { ...rows[0], team: 'a,=1;=2' }], 'csv'));
      for (const delimiter of [',', ';']) {
        for (const cell of Papa.parse(text, { delimiter }).data.flat())
          expect(cell).not.to.match(/^\s*[=+@-]/);
      }
    }));

  it('names its sheets in French, as far as Excel allows', async () => {
    const sheet = (name) => tableOf(name, [0], [['a', 'text', () => 'b']]);
    const { bytes } = await writeXlsx(sheet(phrase('Players')), sheet(`A/B ${'x'.repeat(40)}`));
    const names = (await openSheets(bytes, new TimeSlicer())).map(({ name }) => name);
    expect(names).to.eql(['Joueurs', `A B ${'x'.repeat(27)}`]);
  });
});
