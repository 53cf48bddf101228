import { expect } from 'chai';
import { zipSync } from 'fflate';
import { readScores } from '../../../src/league/files/library.ts';
import { clean, onlyProblem, utf8 } from './helpers.ts';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const USUAL = {
  workbook: 'xl/workbook.xml',
  sheet: ['worksheets/sheet1.xml', 'xl/worksheets/sheet1.xml'],
  strings: ['sharedStrings.xml', 'xl/sharedStrings.xml'],
};

const links = (targets) =>
  `<Relationships>${Object.entries(targets)
    .map(
      ([type, target]) => `<Relationship Id="${type}" Type="${TYPES}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

/** A workbook with one score. `sheet` and `strings` are a link's target and the part's path. */
function workbookWith(changes) {
  const { workbook, sheet, strings } = { ...USUAL, ...changes };
  const words = ['Date', 'Bowler', 'Score', '2024-02-15', 'Al Ray'];
  const cells = words.map((_, index) => `<c t="s"><v>${index}</v></c>`);
  const parts = {
    '_rels/.rels': links({ officeDocument: workbook }),
    [workbook]: `<workbook xmlns:r="${TYPES}"><sheets><sheet name="A" r:id="worksheet"/></sheets></workbook>`,
    [workbook.replace(/[^/]+$/, '_rels/$&.rels')]: links({
      worksheet: sheet[0],
      sharedStrings: strings[0],
    }),
    [sheet[1]]: `<worksheet><sheetData><row>${cells.slice(0, 3).join('')}</row><row>${cells.slice(3).join('')}<c><v>151</v></c></row></sheetData></worksheet>`,
    [strings[1]]: `<sst>${words.map((word) => `<si><t>${word}</t></si>`).join('')}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, utf8(xml)])));
}

describe("a workbook's relationships", () => {
  for (const [what, changes] of Object.entries({
    'a workbook at the root': {
      workbook: 'workbook.xml',
      sheet: ['sheet1.xml', 'sheet1.xml'],
      strings: ['sharedStrings.xml', 'sharedStrings.xml'],
    },
    'a target that starts with ./': { sheet: ['./worksheets/sheet1.xml', USUAL.sheet[1]] },
    'a target in a folder above': { sheet: ['../data/Week%201.xml', 'data/Week 1.xml'] },
    'a target from the root': { sheet: ['/xl/worksheets/sheet1.xml', USUAL.sheet[1]] },
    'shared strings under another name': { strings: ['text.xml', 'xl/text.xml'] },
  })) {
    it(`lead to ${what}`, async () => {
      expect(await clean(readScores(workbookWith(changes)))).to.eql([
        { line: 2, bowler: 'Al Ray', date: '2024-02-15', score: 151 },
      ]);
    });
  }

  for (const part of ['sheet', 'strings']) {
    it(`show that it is damaged, not empty, when the ${part} part is missing`, async () => {
      const file = workbookWith({ [part]: ['gone.xml', 'xl/other.xml'] });
      const { code, message } = await onlyProblem(readScores(file));
      expect(code).to.equal('file-type');
      expect(message).to.include('damaged');
    });
  }
});
