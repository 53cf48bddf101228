import { expect } from 'chai';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { LARGEST_FILE } from '../../../src/league/files/index.ts';
import { readRoster, readScores } from '../../../src/league/files/library.ts';
import { bytes, fixture, onlyProblem, utf8 } from './helpers.ts';

/** A zip file's numbers for its methods of packing. */
const [STORED, DEFLATED] = [0, 8];

/** The browser deflates many times faster than fflate. */
async function deflatedZeros(megabytes) {
  const { readable, writable } = new CompressionStream('deflate-raw');
  const writer = writable.getWriter();
  const megabyte = new Uint8Array(1_000_000);
  for (let count = 0; count < megabytes; count++) writer.write(megabyte);
  writer.close();
  return new Uint8Array(await new Response(readable).arrayBuffer());
}

/** A workbook whose table of contents states `size`. Its content is already packed by `method`. */
function stating(size, content, method) {
  const file = zipSync({ 'xl/workbook.xml': content }, { level: 0 });
  const view = new DataView(file.buffer);
  const contents = view.getUint32(file.length - 6, true);
  for (const place of [8, contents + 10]) view.setUint16(place, method, true);
  view.setUint32(contents + 24, size, true);
  return file;
}

describe('a file that cannot be imported', () => {
  const others = {
    '.xls': bytes('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1'),
    '.ods': zipSync({ 'content.xml': utf8('<a/>') }),
    Numbers: zipSync({ 'Index/Document.iwa': utf8('a') }),
    'zip archive': zipSync({ 'roster.csv': utf8('a') }),
    PDF: utf8('%PDF-1.7'),
    picture: bytes('\x89PNG\r\n'),
    'web page': utf8('<html><table>'),
    backup: utf8('{ "format": 1 }'),
    'neither text': Uint8Array.from({ length: 200 }, (_, index) => index),
  };
  for (const [name, file] of Object.entries(others)) {
    it(`is refused as ${name}`, async () => {
      const { code, message } = await onlyProblem(readScores(file));
      expect(code).to.equal('file-type');
      expect(message).to.include(name);
    });
  }

  it('is called damaged when a workbook is cut short', async () => {
    const file = (await fixture('roster.xlsx')).subarray(0, 3000);
    expect((await onlyProblem(readRoster(file))).message).to.include('damaged');
  });

  const large = {
    bytes: [() => new Uint8Array(LARGEST_FILE + 1), '50 MB'],
    rows: [() => utf8('a\n'.repeat(500_001)), '500,000 rows'],
    'stated unpacked bytes': [() => stating(2_000_000_000, utf8('<a/>'), STORED), '300 MB'],
    'real unpacked bytes': [async () => stating(10, await deflatedZeros(301), DEFLATED), '300 MB'],
  };
  for (const [name, [make, limit]] of Object.entries(large)) {
    it(`is refused past the limit on ${name}`, async () => {
      const { code, message } = await onlyProblem(readRoster(await make()));
      expect(code).to.equal('too-large');
      expect(message).to.include(limit);
    });
  }

  it('gives rows or problems, and never throws, whichever bytes are spoilt', async () => {
    const files = [
      await fixture('weeks.xlsx'),
      utf8('Name,Date,Score\n"Ray, Al",2/15/24 7pm,100\n'),
    ];
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    const property = fc.asyncProperty(fc.nat(1), changes, async (which, spoilt) => {
      const file = files[which].slice();
      for (const [place, byte] of spoilt) file[place % file.length] = byte;
      const { rows, problems } = await readScores(file);
      expect(rows.length + problems.length).to.be.above(0);
    });
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });
});
