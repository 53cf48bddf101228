// How a launcher, a host and their pages tell each other what is wrong: in English for programs and
// the terminal, with the phrase beside it for a page to word.
import { inEnglish, type Wording } from '../../language/phrase.ts';

/** What an answer says is wrong, if anything is. */
export interface Trouble {
  /** In English. */
  problem?: string;
  wording?: Wording;
}

/** Both fields of a trouble. Without a wording both are undefined, and so clear an earlier one. */
export function troubleOf(wording: Wording | undefined): Trouble {
  return { problem: wording && inEnglish(wording), wording };
}

/** A phrase from outside, if it can be worded and its English is the text. Otherwise the text. */
export function ifItSays(wording: Wording | undefined, english: string): Wording {
  try {
    return wording && inEnglish(wording) === english ? wording : english;
  } catch {
    return english;
  }
}

/** What a page shows of a trouble. */
export function troubleIn(answer: Trouble | undefined): Wording | undefined {
  return answer?.wording ?? answer?.problem;
}
