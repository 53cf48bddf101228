import type { Value } from './wording.ts';

/** An English message with values in it. */
export interface Template<Held = Value> {
  code: string;
  values: readonly Held[];
}

/** For the translator: an `id` for words that have two meanings, and a `desc` of what they mean. */
export interface MessageOptions {
  id?: string;
  desc?: string;
}

/** Tags a message that holds values, as in msg(str`Lane ${lane}`). */
export function str<Held extends unknown[]>(
  strings: TemplateStringsArray,
  ...values: Held
): Template<Held[number]> {
  return { code: strings.reduce((code, next, at) => `${code}{${at - 1}}${next}`), values };
}

/** A message with or without values, as a template. */
export function asTemplate<Held>(message: string | Template<Held>): Template<Held> {
  return typeof message === 'string' ? { code: message, values: [] } : message;
}
