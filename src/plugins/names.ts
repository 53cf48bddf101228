import { translated } from '../language/phrase.ts';
import { say } from '../language/say.ts';
import type { Named } from './contracts.ts';

/**
 * Has a plugin's title and description read in the page's language from now on, so that no screen
 * need translate them. A frozen plugin stays as it is.
 */
export function translateNames(plugin: Named, translate = inPageLanguage): void {
  for (const name of ['title', 'description']) {
    const { value } = (Object.getOwnPropertyDescriptor(plugin, name) ?? {}) as { value?: unknown };
    if (typeof value !== 'string') continue;
    Reflect.defineProperty(plugin, name, { get: () => translate(value) });
  }
}

function inPageLanguage(text: string): string {
  return say(translated(text));
}
