import { phrase, PhraseError } from '../../../language/phrase.ts';

/** Tells a file's encoding and decodes it. Callers pass the host's `decodeText`. */
export type Decoder = (file: Uint8Array) => string;

/** A text file's characters, in any usual encoding. */
export function textOf(file: Uint8Array, decode: Decoder): string {
  try {
    return decode(file);
  } catch (cause) {
    // The decoder's own advice is about spreadsheets.
    throw new PhraseError(phrase('It is not a plain text file.'), { cause });
  }
}
