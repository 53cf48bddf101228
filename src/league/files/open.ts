import { phrase, type Wording } from '../../language/phrase.ts';
import { checkFileSize, wrongType } from './limits.ts';
import type { TimeSlicer } from './time-slicer.ts';
import type { Sheet } from './sheet.ts';

/** Other kinds of file, by their first bytes. */
const SIGNATURES: [RegExp, Wording][] = [
  [
    /^\xD0\xCF.\xE0\xA1\xB1/,
    phrase(
      'This is an old Excel file (.xls), or a workbook with a password, which cannot be imported.',
    ),
  ],
  [/^\s*%PDF-/, phrase('This is a PDF, which cannot be imported.')],
  [
    /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|.{4}ftyphei)/s,
    phrase('This is a picture, which cannot be imported.'),
  ],
  [/^\{\\rtf/, phrase('This is a rich text document (.rtf), which cannot be imported.')],
  [
    /^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table|meta)/i,
    phrase('This is a web page or an XML file, which cannot be imported.'),
  ],
  [
    /^(\xEF\xBB\xBF)?\s*(\[\s*)?\{\s*"/,
    phrase('This is a JSON file, such as a backup, which cannot be imported.'),
  ],
];

/** A file's sheets. Its bytes tell its format, and only that format's libraries are loaded. */
export async function openSheets(file: Uint8Array, slicer: TimeSlicer): Promise<Sheet[]> {
  checkFileSize(file.length);
  const start = String.fromCharCode(...file.subarray(0, 200));
  const other = SIGNATURES.find(([signature]) => signature.test(start));
  if (other) throw wrongType(other[1]);
  if (start.startsWith('PK\x03\x04'))
    return (await import('./xlsx/read.ts')).readXlsx(file, slicer);
  return [await (await import('./csv/read.ts')).readCsv(file, slicer)];
}
