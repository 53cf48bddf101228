import { tidyName } from '../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../language/phrase.ts';

/** What is wrong with a form: a sentence for each field at fault, and nothing for the others. */
export type Problems<Field extends string = string> = Partial<Record<Field, Wording>>;

/** A record with the key that others know it by. */
export type Keyed<Data> = Data & { key: string };

/** The problems of the fields that have one. */
export function problemsOf<Field extends string>(
  checks: Record<Field, Wording | undefined>,
): Problems<Field> {
  return Object.fromEntries(Object.entries(checks).filter(([, why]) => why)) as Problems<Field>;
}

/** A tidy name with straight apostrophes, as files are read. Tablets type curly ones unasked. */
export function plainName(typed: string): string {
  return tidyName(typed).replace(/[‘’]/g, "'");
}

/** A name as it is compared: without regard to case, outer spaces or repeated spaces. */
export function comparable(name: string): string {
  return plainName(name).toUpperCase().toLowerCase();
}

/** Text as it is searched: also without accents, apostrophes or other signs. */
export function searchable(text: string): string {
  const plain = comparable(text).normalize('NFD');
  return tidyName(plain.replace(/[\u0300-\u036f']/g, '').replace(/[-.,]/g, ' '));
}

/** The items whose searchable text holds every typed word. “Team 5” is first sought as it stands. */
export function withEveryWord<Item>(
  items: readonly Item[],
  typed: string,
  textOf: (item: Item) => string,
): Item[] {
  const sought = searchable(typed);
  const words = sought.split(' ');
  const found = items.filter((item) => words.every((word) => textOf(item).includes(word)));
  // A lone digit is also in the rank or the size of most other teams.
  const whole = / \d/.test(sought) ? found.filter((item) => textOf(item).includes(sought)) : [];
  return whole.length > 0 ? whole : found;
}

/** Orders names as a phone book does, and Team 2 before Team 10. */
export const alphabetically = new Intl.Collator(undefined, { sensitivity: 'base', numeric: true })
  .compare;

/** What is wrong with a figure that must be a whole number in a range. */
export function rangeProblem(figure: number, least: number, most: number): Wording | undefined {
  const within = Number.isInteger(figure) && figure >= least && figure <= most;
  return within ? undefined : phrase(str`Enter a whole number from ${least} to ${most}.`);
}

/** The problem of a name that one of the others has. `taken` words it, given their spelling. */
export function takenName(
  name: string,
  others: readonly { name: string }[],
  taken: (name: string) => Wording,
): Wording | undefined {
  const namesake = others.find((other) => comparable(other.name) === comparable(name));
  return namesake && taken(namesake.name);
}
