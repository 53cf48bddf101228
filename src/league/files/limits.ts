import { joined, phrase, PhraseError, str, type Wording } from '../../language/phrase.ts';
import { asFigure } from '../../language/values.ts';
import type { ProblemCode } from './rows.ts';

const MEGABYTE = 1_000_000;

/** The most bytes in a file. A page can compare `File.size` with it before it reads anything. */
export const LARGEST_FILE = 50 * MEGABYTE;

/** The most bytes that a workbook may unpack to. */
const LARGEST_UNPACKED = 300 * MEGABYTE;

/** The most rows that are not empty. */
const MOST_ROWS = 500_000;

/** Columns further right than this are not read. */
export const MOST_COLUMNS = 256;

/** A fault that stops a whole file from being read. */
export class Refusal extends PhraseError {
  constructor(
    readonly code: ProblemCode,
    wording: Wording,
    readonly line = 1,
  ) {
    super(wording);
  }
}

/** Refuses a file of more bytes than the limit. */
export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE) {
    throw tooLarge(
      phrase(
        str`This file is ${megabytes(bytes)} MB, and the limit is ${megabytes(LARGEST_FILE)} MB.`,
      ),
    );
  }
}

/** Refuses a workbook that unpacks to more bytes than the limit. */
export function checkUnpackedSize(bytes: number): void {
  if (bytes > LARGEST_UNPACKED) {
    throw tooLarge(
      phrase(
        str`This workbook unpacks to more than the limit of ${megabytes(LARGEST_UNPACKED)} MB.`,
      ),
    );
  }
}

/** Refuses a file of more rows than the limit. */
export function checkRowCount(rows: number): void {
  if (rows > MOST_ROWS) {
    throw tooLarge(phrase(str`This file has more than the limit of ${asFigure(MOST_ROWS)} rows.`));
  }
}

function tooLarge(reason: Wording): Refusal {
  return new Refusal('too-large', joined([reason, phrase('Split it into smaller files.')]));
}

function megabytes(bytes: number): number {
  return Math.ceil(bytes / MEGABYTE);
}

/** The refusal of a kind of file that cannot be read, after a sentence that names it. */
export function wrongType(what: Wording): Refusal {
  const cure = phrase('Save the table as an Excel workbook (.xlsx) or as CSV.');
  return new Refusal('file-type', joined([what, cure]));
}
