import { expect } from 'chai';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { writeGames, writePlayers, writeTeams } from '../../../src/league/files/index.ts';
import { readRoster, readScores } from '../../../src/league/files/library.ts';
import { game, games, players } from './exported-rows.ts';
import { clean, utf8 } from './helpers.ts';

const check = (arbitrary, test) =>
  fc.assert(fc.asyncProperty(arbitrary, test), { seed: 7, numRuns: 50 });

const bytesOf = async (file) => new Uint8Array(await file.arrayBuffer());
const gamesFile = async (rows, format) =>
  bytesOf(await writeGames([rows.slice(0, 2), [], rows.slice(2)], format));

for (const format of ['csv', 'xlsx']) {
  describe(`an export as ${format}`, () => {
    it('reads again with the same players', () =>
      check(players, async (rows) => {
        expect(await clean(readRoster((await writePlayers(rows, format)).bytes))).to.eql(rows);
      }));

    it('reads again with the same teams', () =>
      check(players, async (rows) => {
        const read = await readRoster((await writeTeams(rows, format)).bytes);
        expect(read.rows).to.have.deep.members(rows.filter(({ team }) => team));
      }));

    it('reads again with the same games', () =>
      check(games, async (rows) => {
        const read = await clean(readScores(await gamesFile(rows, format)));
        expect(read).to.eql(rows.map((row, index) => ({ line: index + 2, ...row })));
      }));

    it('puts more games than a file takes into a zip of files, which each read again', async () => {
      const rows = fc.sample(game, { seed: 2, numRuns: 9 });
      const pages = [rows.slice(0, 2), rows.slice(2, 5), rows.slice(5), []];
      const file = await writeGames(pages, format, 'all', 4);
      expect(file.name).to.equal('all.zip');
      const parts = unzipSync(await bytesOf(file));
      expect(Object.keys(parts)).to.eql([`all-part-01.${format}`, `all-part-02.${format}`]);
      const read = await Promise.all(Object.values(parts).map((part) => clean(readScores(part))));
      const numbered = (some) => some.map((row, index) => ({ line: index + 2, ...row }));
      expect(read).to.eql([rows.slice(0, 5), rows.slice(5)].map(numbered));
    });

    it('holds 50,000 games, which are read with progress while other tasks run', async () => {
      const some = fc.sample(game, { seed: 1, numRuns: 500 });
      const rows = Array.from({ length: 50_000 }, (_, index) => some[index % 500]);
      const bytes = await gamesFile(rows, format);
      const shares = [];
      const seenByTimer = new Set();
      const timer = setInterval(() => seenByTimer.add(shares.length));
      const read = await clean(readScores(bytes, { onProgress: (share) => shares.push(share) }));
      clearInterval(timer);
      expect(read).to.have.length(50_000);
      expect(read.at(-1)).to.eql({ line: 50_001, ...some.at(-1) });
      expect(shares).to.eql(shares.toSorted((a, b) => a - b));
      expect(shares.at(-1)).to.equal(1);
      expect(seenByTimer.size).to.be.above(1);
    });
  });
}

describe('an export in a spreadsheet', () => {
  it('has no CSV cell that could run, whichever separator is assumed', () =>
    check(games, async (rows) => {
      const text = strFromU8(await gamesFile(rows, 'csv'));
      for (const delimiter of [',', ';']) {
        for (const cell of Papa.parse(text, { delimiter }).data.flat())
          expect(cell).not.to.match(/^\s*[=+@-]/);
      }
    }));

  it('marks CSV as UTF-8 and ends its lines as Windows does', async () => {
    const { bytes } = await writePlayers(
      [{ id: '0042', firstName: 'Zoë', lastName: 'Ray' }],
      'csv',
    );
    expect(bytes).to.eql(utf8('\uFEFFId,First name,Last name,Team,Rank\r\n0042,Zoë,Ray,,\r\n'));
  });

  /** The elements that match a selector, in one part of a workbook of players. */
  async function workbookOf(rows) {
    const parts = unzipSync((await writePlayers(rows, 'xlsx')).bytes);
    const parse = (part) => new DOMParser().parseFromString(strFromU8(parts[part]), 'text/xml');
    return (part, selector) => [...parse(`xl/${part}.xml`).querySelectorAll(selector)];
  }

  it('keeps ids and would-be formulas as text in a workbook', async () => {
    const find = await workbookOf([{ id: '0042', firstName: '=1+1', lastName: 'Ray' }]);
    const strings = find('sharedStrings', 'si').map((string) => string.textContent);
    const cells = find('worksheets/sheet1', 'row[r="2"] c[t="s"]');
    expect(cells.map((cell) => strings[cell.textContent])).to.eql(['0042', '=1+1', 'Ray']);
  });

  it('formats the whole id column as Text, even with no players', async () => {
    const find = await workbookOf([]);
    const style = find('worksheets/sheet1', 'col')[0].getAttribute('style');
    const format = find('styles', 'cellXfs xf')[style].getAttribute('numFmtId');
    expect(find('styles', `numFmt[numFmtId="${format}"]`)[0].getAttribute('formatCode')).to.equal(
      '@',
    );
  });
});

describe('a long CSV file', () => {
  it('keeps cells of several lines whole, and counts empty rows, wherever they fall', async () => {
    const row = 'Al,2024-02-15,100,"a note\n\nof three lines"\n\n';
    const rows = await clean(readScores(utf8(`Bowler,Date,Score,Note\n${row.repeat(20_000)}`)));
    expect(rows.map(({ line }) => line)).to.eql(
      Array.from({ length: 20_000 }, (_, index) => 2 + 2 * index),
    );
  });
});
