import * as v from 'valibot';
import { tidyName } from '../../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { defineCollection } from '../records.ts';
import { logoSchema, type Logo } from './logo.ts';

/** The most characters in a centre's name. */
export const LONGEST_HOUSE_NAME = 40;

/** What the owner has said of the centre. A house that has set nothing is `{}`. */
export interface House {
  name?: string;
  logo?: Logo;
  /** A tag such as `fr-CA`. English if there is none, or this release has no such language. */
  language?: string;
  /** Whether the kiosk's first screen goes without its language button. */
  hidesSwitch?: boolean;
}

/** A field that is not as it should be is left out, and costs the house none of the others. */
function ifSound<Value>(
  schema: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Value | undefined> {
  return v.fallback(v.optional(schema), undefined);
}

const isSoundName = (name: string): boolean => name === tidyHouseName(name) && !nameProblem(name);

/** The stored shape. */
const houseSchema: v.GenericSchema<unknown, House> = v.object({
  name: ifSound(v.pipe(v.string(), v.nonEmpty(), v.check(isSoundName))),
  logo: ifSound(logoSchema),
  language: ifSound(v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Za-z\d]{2,8}){0,3}$/))),
  hidesSwitch: ifSound(v.boolean()),
});

/** One record, under `HOUSE_KEY` so that every machine means the same one. */
export const houses = defineCollection({ name: 'house', schema: houseSchema });
export const HOUSE_KEY = 'house';

/** A house from anywhere but the league's records, checked as they are. */
export function checkedHouse(value: unknown): House | undefined {
  const { success, output } = v.safeParse(houseSchema, value);
  return success ? output : undefined;
}

/** A typed name without stray spaces, or the unseen marks that come with pasted text. */
export function tidyHouseName(typed: string): string {
  const unseen = /[\p{Cc}\p{Bidi_Control}\u200b\u00ad]/gu;
  return tidyName(tidyName(typed).replace(unseen, ''));
}

/** What is wrong with a tidy name. */
export function nameProblem(name: string): Wording | undefined {
  const { length } = [...name];
  if (length <= LONGEST_HOUSE_NAME) return undefined;
  return phrase(str`Use ${LONGEST_HOUSE_NAME} characters or fewer, not ${length}.`);
}
