import { translated } from '../../language/phrase.ts';
import { pageLanguage, say } from '../../language/say.ts';
import { pluginTranslation } from '../../language/plugin-translations.ts';
import type { Named } from '../contracts.ts';

/** A plugin's English text in the page's language: by its own translations, or else by ours. */
export function inOwnWords({ translations }: Named, text: string): string {
  return pluginTranslation(text, pageLanguage().tag, [translations ?? {}]) ?? say(translated(text));
}
