import type { Entrant } from '../../bowling/game.ts';
import { guestNameProblems, type NameProblems } from '../../bowling/guest-name.ts';
import { say } from '../../language/say.ts';

/** As `guestNameProblems`, in the page's language: a lounge game is given plain strings. */
export function guestNameProblemsInWords(
  name: Entrant,
  others?: readonly Entrant[],
): Partial<Record<keyof NameProblems, string>> {
  const problems = Object.entries(guestNameProblems(name, others));
  return Object.fromEntries(problems.map(([field, why]) => [field, say(why)]));
}
