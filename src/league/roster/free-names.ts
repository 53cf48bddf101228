import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { plainName } from '../problems.ts';

/** The most characters in the name of a team, a tournament or a walk-in group. */
export const LONGEST_TEAM_NAME = 30;

// Persian and some Indian scripts spell with the zero-width joiners.
const NOT_PLAIN = /[^\p{L}\p{M}\p{Join_Control} ]/u;
const NOT_FREE = /[^\p{L}\p{M}\p{Join_Control}\p{N}\p{P}\p{Sc}+=<>^~|°`´ ]/u;

const SPELLING = {
  team: {
    stray: (sign: string) => phrase(str`A team name cannot have “${sign}” in it.`),
    needsLetter: phrase('A team name needs a letter.'),
    needsLetterOrDigit: phrase('A team name needs a letter or a digit.'),
  },
  tournament: {
    stray: (sign: string) => phrase(str`A tournament’s name cannot have “${sign}” in it.`),
    needsLetter: phrase('A tournament’s name needs a letter.'),
    needsLetterOrDigit: phrase('A tournament’s name needs a letter or a digit.'),
  },
};

/** What is wrong with the name of a team or a tournament. */
export function spellingProblem(
  typed: string,
  of: keyof typeof SPELLING,
  free: boolean,
): Wording | undefined {
  const [name, words] = [plainName(typed), SPELLING[of]];
  const stray = (free ? NOT_FREE : NOT_PLAIN).exec(name)?.[0];
  if (stray) {
    const advice = free
      ? phrase('Use letters, digits and punctuation.')
      : phrase('Use letters and spaces.');
    return joined([words.stray(stray), advice]);
  }
  if (!/[\p{L}\p{N}]/u.test(name)) return free ? words.needsLetterOrDigit : words.needsLetter;
  const { length } = [...name];
  if (length <= LONGEST_TEAM_NAME) return undefined;
  return free
    ? phrase(str`Use ${LONGEST_TEAM_NAME} characters or fewer, not ${length}.`)
    : phrase(str`Use ${LONGEST_TEAM_NAME} letters and spaces or fewer, not ${length}.`);
}

/** What a name may hold, as a hint for its field. */
export function nameHint(free: boolean): Wording {
  return free
    ? phrase(str`Up to ${LONGEST_TEAM_NAME} letters, digits and signs.`)
    : phrase(str`Up to ${LONGEST_TEAM_NAME} letters and spaces.`);
}

/** Whether a name has digits or punctuation, and nothing that even a free name may not have. */
export function needsFreeNames(typed: string): boolean {
  const name = plainName(typed);
  return NOT_PLAIN.test(name) && !NOT_FREE.test(name);
}
