/** A failure that the user can put right. It is shown as its message, with no stack trace. */
export class Problem extends Error {}

/** The code of a system error, such as `EADDRINUSE`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
