/** The tag of accented and lengthened English, as Android and Chromium use it. */
export const PSEUDO_LOCALE = 'en-XA';

/** Digits, signs and single letters do not grow, so words grow by more than the whole's 40%. */
const LONGER_BY = 0.44;

// All are in Latin-1, so that each skin's own fonts draw them.
const ACCENTED = { a: 'á', e: 'é', i: 'î', o: 'ô', u: 'ü', y: 'ý' };

/**
 * Text with every vowel accented, and 40% longer. Each word is changed by itself, so a test can
 * find any part of a message by its English.
 */
export function pseudo(text) {
  return text.replace(/[A-Za-z]{2,}/g, (word) => {
    const accented = word.replace(/[aeiouy]/gi, (vowel) => {
      const small = vowel.toLowerCase();
      return vowel === small ? ACCENTED[small] : ACCENTED[small].toUpperCase();
    });
    // A word also makes up for the space or the sign that follows it.
    const more = Math.round((word.length + 1) * LONGER_BY);
    const filler = ''.padEnd(more, 'ñéï');
    return accented + (word === word.toUpperCase() ? ''.padEnd(more, 'ÑÉ') : filler);
  });
}
