/** The most characters in a first or a last name. */
export const LONGEST_NAME = 20;

/** A typed name without stray spaces, its accents composed. */
export function tidyName(typed: string): string {
  return typed.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** What is wrong with a guest's name, by field. Guests may use nicknames, so any sign will do. */
export function guestNameProblems(name: { firstName: string; lastName: string }): {
  firstName?: string;
  lastName?: string;
} {
  const firstName = tidyName(name.firstName) ? tooLong(name.firstName) : 'Enter a first name.';
  const lastName = tooLong(name.lastName);
  return { ...(firstName && { firstName }), ...(lastName && { lastName }) };
}

function tooLong(typed: string): string | undefined {
  const { length } = [...tidyName(typed)];
  return length > LONGEST_NAME ? `Use ${LONGEST_NAME} letters or fewer, not ${length}.` : undefined;
}
