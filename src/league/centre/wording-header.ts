// A call or an answer whose body is an English sentence carries the phrase in a header.
import { phrase, PhraseError, type Wording } from '../../language/phrase.ts';
import { ifItSays } from './trouble.ts';

export const WORDING_HEADER = 'uwobowl-wording';

/** The headers that go with the English of a wording. */
export function wordingHeaders(wording: Wording): Record<string, string> {
  if (typeof wording === 'string') return {};
  return { [WORDING_HEADER]: encodeURIComponent(JSON.stringify(wording)) };
}

/** The phrase in a header. Without one that can be worded, it is the English. */
export function wordingFrom(header: unknown, english: string): Wording {
  try {
    return ifItSays(JSON.parse(decodeURIComponent(header as string)) as Wording, english);
  } catch {
    return english;
  }
}

/** The error for an answer in plain text that says no. */
export async function failureIn(response: Response): Promise<PhraseError> {
  const why = wordingFrom(response.headers.get(WORDING_HEADER), await response.text());
  return new PhraseError(why || phrase('The launcher has refused.'));
}
