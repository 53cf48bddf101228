import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { asFigure } from '../../../../language/values.ts';
import { isPlayable } from './lexicon.ts';

export const LARGEST_LIST_FILE = 30_000_000;
export const MOST_WORDS = 500_000;
const MOST_LINES = 2 * MOST_WORDS;

/** A file's words in capitals, sorted, and how many of its entries could never be played. */
export interface WordList {
  words: string[];
  skipped: number;
}

/** A word as tiles spell it: in capitals, with no accents. */
export function plainWord(text: string): string {
  if (isPlayable(text)) return text.toUpperCase();
  const capitals = text.trim().normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return capitals.replaceAll('Æ', 'AE').replaceAll('Œ', 'OE');
}

/** A line's word, without quotes, further columns, or the meaning that follows one in capitals. */
function entryOf(line: string): string {
  const [cell = ''] = line.split(/[\t,;/]/, 1);
  return plainWord(/^[A-Z]+(?= .*[a-z])/.exec(cell)?.[0] ?? cell.replaceAll('"', ''));
}

/** Throws if a word list's file is too large to be read. */
export function checkListSize(bytes: number): void {
  if (bytes > LARGEST_LIST_FILE) {
    throw new PhraseError(phrase(str`The file is larger than ${LARGEST_LIST_FILE / 1e6} MB.`));
  }
}

/** Reads a list of one word a line. Throws an Error that says why, if the file is not one. */
export function readWordList(text: string): WordList {
  const tooMany = phrase(str`A list can hold ${asFigure(MOST_WORDS)} words at most.`);
  const lines = text.split(/[\r\n]+/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new PhraseError(tooMany);

  const entries = lines.map((line) => line.trim()).filter((line) => line && !line.startsWith('#'));
  if (entries.length === 0) throw new PhraseError(phrase('The file holds no words.'));
  const playable = entries.map(entryOf).filter(isPlayable);
  if (playable.length * 2 < entries.length) {
    const example = entries.find((entry) => !isPlayable(entryOf(entry)))?.slice(0, 30) ?? '';
    throw new PhraseError(
      phrase(
        str`Most of its lines are not words, such as “${example}”. A list has one word a line, of 2 to 15 letters.`,
      ),
    );
  }
  const words = new Set(playable);
  if (words.size > MOST_WORDS) throw new PhraseError(tooMany);
  return { words: [...words].sort(), skipped: entries.length - playable.length };
}
