import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { phrase, type Wording } from '../../../language/phrase.ts';
import { checkUnpackedSize, wrongType } from '../limits.ts';
import type { TimeSlicer } from '../time-slicer.ts';

/** A workbook's XML files, in chunks, by their paths in lower case. */
export type Parts = Map<string, Uint8Array[]>;

/** Other kinds of zip file, by a path that they hold. */
const OTHER_ZIPS: [RegExp, Wording][] = [
  [/^content\.xml$/, phrase('This is an OpenDocument file (.ods), which cannot be imported.')],
  [/^index(\.zip$|\/.*\.iwa$)/, phrase('This is an Apple Numbers file, which cannot be imported.')],
  [
    /^xl\/workbook\.bin$/,
    phrase('This is an Excel binary workbook (.xlsb), which cannot be imported.'),
  ],
  [/^word\//, phrase('This is a Word document, which cannot be imported.')],
  [/^ppt\//, phrase('This is a PowerPoint presentation, which cannot be imported.')],
];

/** A part can have any name, so only what is plainly not XML is left packed. */
const NOT_XML = /\.(png|jpe?g|gif|bmp|tiff?|emf|wmf|bin)$/;

/** Deflate shrinks a thousandfold at most, so one slice is quick to unpack whatever it holds. */
const SLICE = 8_000;

/** Unpacks a workbook, unless it is too large or another kind of zip file. */
export async function unpack(file: Uint8Array, slicer: TimeSlicer): Promise<Parts> {
  checkContents(file);
  const parts: Parts = new Map();
  let unpacked = 0;
  const zip = new Unzip((entry) => {
    const path = pathOf(entry.name);
    if (NOT_XML.test(path)) return;
    const chunks: Uint8Array[] = [];
    parts.set(path, chunks);
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      chunks.push(chunk);
      // Counted again, since the sizes that the file states may be wrong.
      checkUnpackedSize((unpacked += chunk.length));
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < file.length; at += SLICE) {
    zip.push(file.subarray(at, at + SLICE), at + SLICE >= file.length);
    await slicer.pause(at / file.length);
  }
  return parts;
}

/** Checks the names and sizes in the zip's directory, before anything is unpacked. */
function checkContents(file: Uint8Array): void {
  const paths: string[] = [];
  let stated = 0;
  unzipSync(file, {
    filter({ name, originalSize }) {
      paths.push(pathOf(name));
      checkUnpackedSize((stated += originalSize));
      return false;
    },
  });
  const other = OTHER_ZIPS.find(([pattern]) => paths.some((path) => pattern.test(path)));
  if (other) throw wrongType(other[1]);
  if (!paths.some((path) => path === '_rels/.rels' || path === 'xl/workbook.xml')) {
    throw wrongType(phrase('This is a zip archive, which cannot be imported.'));
  }
}

/** A part's name as `Parts` has it. Names are URI references, relative to the part `base`. */
export function pathOf(name: string, base = ''): string {
  return new URL(name.replaceAll('\\', '/'), `file:///${base}`).pathname.slice(1).toLowerCase();
}
