import { decodeText } from '../../../league/files/csv/decode.ts';

/** A text file's characters, in any usual encoding. */
export function textOf(file: Uint8Array): string {
  try {
    return decodeText(file);
  } catch (cause) {
    // The decoder's own advice is about spreadsheets.
    throw new Error('It is not a plain text file.', { cause });
  }
}
