// The older encodings are told apart here and not by a library. On rosters, where a few letters of
// a few names are the only evidence, jschardet misreads most MS-DOS files and many from a Mac, and
// chardet knows neither encoding.

import { phrase } from '../../../language/phrase.ts';
import { wrongType } from '../limits.ts';

/** The letters from 0x80 up that code pages 437 and 850 share. Excel's "CSV (MS-DOS)" uses them. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑ';

/** Patterns that are rare in names and common in text decoded wrongly, such as “HŽl•ne”. */
const ODDITIES = [
  /[^\s -~À-ÖØ-öø-ÿŒœŠšŽž’“”«»°–—]/gu,
  /\p{Ll}(?![A-Z])\p{Lu}/gu,
  /(?<=\p{Lu})(?![A-Z])\p{Lu}(?=\p{Lu}?\p{Ll})/gu,
  /(?<!\p{Ll})(?![a-z])\p{Ll}\p{Lu}/gu,
  /(?<!\p{L})(?![a-z])\p{Ll}\p{Ll}/gu,
  /\p{L}[“”«»°–—]\p{Ll}|\p{L}{2}’(?!s\b)\p{Ll}/gu,
];

/** A text file's characters, from UTF-8, UTF-16 or one of the older Western encodings. */
export function decodeText(file: Uint8Array): string {
  const text = unicode(file) ?? western(file);
  // eslint-disable-next-line no-control-regex -- control characters are what gives a binary file away
  const controls = text.slice(0, 2000).match(/[\x01-\x08\x0E-\x19]/g) ?? [];
  if (controls.length > 4)
    throw wrongType(phrase('This is neither text nor a workbook, which cannot be imported.'));
  return text;
}

function unicode(file: Uint8Array): string | undefined {
  const wide = utf16(file);
  if (wide) return new TextDecoder(wide).decode(file);
  const marked = file[0] === 0xef && file[1] === 0xbb && file[2] === 0xbf;
  try {
    return new TextDecoder('utf-8', { fatal: !marked }).decode(file);
  } catch {
    return undefined;
  }
}

/** Without a byte order mark, UTF-16 shows by the zero in every other byte. */
function utf16(file: Uint8Array): string | undefined {
  const start = file.subarray(0, 400);
  const zeroEvery = (side: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 4;
  if ((file[0] === 0xff && file[1] === 0xfe) || zeroEvery(1)) return 'utf-16le';
  if ((file[0] === 0xfe && file[1] === 0xff) || zeroEvery(0)) return 'utf-16be';
  return undefined;
}

/** The encoding under which the accented letters look most like names. Windows wins a tie. */
function western(file: Uint8Array): string {
  const firstAccent = file.findIndex((byte) => byte > 0x7f);
  const sample = file.subarray(Math.max(0, firstAccent - 20), firstAccent + 100_000);
  const oddness = (decode: typeof windows): number => {
    const text = decode(sample);
    return ODDITIES.reduce((sum, oddity) => sum + (text.match(oddity)?.length ?? 0), 0);
  };
  const best = [windows, macRoman, dos].reduce((a, b) => (oddness(b) < oddness(a) ? b : a));
  return best(file);
}

function windows(bytes: Uint8Array): string {
  // Unless it is streaming, Node 20 reads this encoding as Latin-1, and loses ’, œ and Š.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

function macRoman(bytes: Uint8Array): string {
  return new TextDecoder('macintosh').decode(bytes);
}

function dos(bytes: Uint8Array): string {
  const high = macRoman(Uint8Array.from({ length: 128 }, (_, index) => index + 128));
  return macRoman(bytes).replace(
    /\P{ASCII}/gu,
    (sign) => DOS_LETTERS[high.indexOf(sign)] ?? '\uFFFD',
  );
}
