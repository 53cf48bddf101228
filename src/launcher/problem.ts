import { PhraseError } from '../language/phrase.ts';

/**
 * A failure that the user can put right. The terminal shows its message, with no stack trace. One
 * that can reach a page is made of a phrase.
 */
export class Problem extends PhraseError {}

/** The code of a system error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
