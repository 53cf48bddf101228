// The edge, where words are put on in the page's language. Pure code uses phrase.ts instead.
import { asTemplate, type MessageOptions, type Template } from './template.ts';
import { languageOf, partsOf, wordingOf, wordsOf, type Language, type Value } from './wording.ts';

/** The language of the source. */
export const ENGLISH = languageOf('en');

let current = ENGLISH;

/** The language that words are put on in. */
export function pageLanguage(): Language {
  return current;
}

/** Changes the language of all that is said from now on. `showLanguage` also redraws the page. */
export function setPageLanguage(language: Language): void {
  current = language;
}

/** The words for a phrase, a number or a list. Text stays as it is, and nothing stays nothing. */
export function say(value: Value): string;
export function say(value: Value | undefined): string | undefined;
export function say(value: Value | undefined): string | undefined {
  return value === undefined ? undefined : wordsOf(value, current);
}

/** A message, translated. Call it when drawing, since the language may change after a file loads. */
export function msg(message: string | Template, options?: MessageOptions): string {
  return say({ ...asTemplate(message), id: options?.id });
}

/** As `msg`, for a sentence that holds a link or other markup. Draw what it gives in a template. */
export function msgParts(message: Template<unknown>, options?: MessageOptions): unknown[] {
  return partsOf({ ...message, id: options?.id }, current, (value) =>
    value && typeof value === 'object' && '_$litType$' in value ? value : say(value as Value),
  );
}

/** Why something failed: translated if a `PhraseError` was thrown, and otherwise as it came. */
export function sayError(error: unknown): string {
  return say(wordingOf(error));
}
