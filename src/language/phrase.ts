// How rules, machines and storage say things: as a code and its values, with no words yet.
import { ENGLISH, say } from './say.ts';
import { asTemplate, type MessageOptions, type Template } from './template.ts';
import { wordsOf, type Coded, type Value, type Wording } from './wording.ts';

export { str } from './template.ts';
export { wordingOf } from './wording.ts';
export type { Wording };

/**
 * A message that takes its words when it is shown. A Lit template can draw it as it is. One that
 * has been through JSON or a worker is plain data, and must be given to `say`.
 */
export class Phrase implements Coded {
  declare readonly code: string;
  declare readonly values: readonly Value[];
  declare readonly id?: string;
  declare readonly options?: object;

  constructor(coded: Omit<Coded, 'toString'>) {
    Object.assign(this, coded);
  }

  toString(): string {
    return say(this);
  }

  /**
   * Lit draws an iterable's text in place. For any other object it makes a new text node on every
   * update, which a screen reader would announce again in a live region.
   */
  *[Symbol.iterator](): Iterator<string> {
    yield say(this);
  }
}

/** Makes a phrase of an English message, as in phrase(str`Enter ${most} or less.`). */
export function phrase(message: string | Template, options?: MessageOptions): Phrase {
  return new Phrase({ ...asTemplate(message), ...(options?.id && { id: options.id }) });
}

/** Has English that must stay a string, such as a plugin's title, put in the translators' files. */
export function translatable(text: string): string {
  return text;
}

/** The phrase for text that `translatable` has marked. Any other text is shown as it is. */
export function translated(text: string): Phrase {
  return new Phrase({ code: text, values: [] });
}

/** Whole sentences or labels, one after another. Those that are missing are left out. */
export function joined(parts: readonly (Wording | undefined | false)[], between = ' '): Phrase {
  const values = parts.filter((part): part is Wording => Boolean(part));
  return new Phrase({ code: values.map((_, at) => `{${at}}`).join(between), values });
}

/** The English for something, as a program or a terminal is given it. */
export function inEnglish(value: Value, locale = ENGLISH.locale): string {
  return wordsOf(value, { ...ENGLISH, locale });
}

/** A failure that the user may be told of, with `sayError`. Its `message` is always English. */
export class PhraseError extends Error {
  constructor(
    readonly wording: Wording,
    options?: ErrorOptions,
  ) {
    super(inEnglish(wording), options);
  }
}
