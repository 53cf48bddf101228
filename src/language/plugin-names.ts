import { translated } from './phrase.ts';
import { say } from './say.ts';

type Titled = { title: string };

const englishTitles = new WeakMap<Titled, string>();

/**
 * Has a plugin's title and description read in the page's language from now on, so that no screen
 * need translate them. A frozen plugin stays as it is.
 */
export function translateNames(plugin: Titled, translate = inPageLanguage): void {
  englishTitles.set(plugin, englishTitle(plugin));
  for (const name of ['title', 'description']) {
    const { value } = (Object.getOwnPropertyDescriptor(plugin, name) ?? {}) as { value?: unknown };
    if (typeof value !== 'string') continue;
    Reflect.defineProperty(plugin, name, { get: () => translate(value) });
  }
}

/** A plugin's title as its author wrote it. Store this one, and show it with `translated`. */
export function englishTitle(plugin: Titled): string {
  return englishTitles.get(plugin) ?? plugin.title;
}

function inPageLanguage(text: string): string {
  return say(translated(text));
}
