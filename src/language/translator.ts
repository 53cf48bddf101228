// Looks messages up with @lit/localize. An English page never loads this file.
import { msg as lookUp } from '@lit/localize/init/install.js';
import { configureReentrantLocalization } from '@lit/localize/init/reentrant.js';
import type { LocaleModule } from '@lit/localize';
import { catalogues } from 'virtual:catalogues';
import { pluginTranslation } from './plugin-translations.ts';
import type { Language } from './wording.ts';

/** Several scoreboards on one page may each have a language, so each look-up names its own. */
let asked: { tag: string; catalogue: LocaleModule } | undefined;

configureReentrantLocalization({
  sourceLocale: 'en',
  targetLocales: Object.keys(catalogues),
  getLocale: () => asked?.tag ?? 'en',
  loadLocaleSync: () => asked?.catalogue,
});

/** Translates codes by one catalogue. A message that it lacks is a plugin’s, or stays English. */
export function translatorFor(tag: string, catalogue: LocaleModule): Language['translate'] {
  const known = new Map<string, string>();
  return (code, id) => {
    let translation = known.get(id ?? code);
    if (translation === undefined) {
      asked = { tag, catalogue };
      // The placeholders stand in for the values, so that one look-up serves every later use.
      const texts = code.split(/\{\d+\}/);
      const strings = Object.assign(texts, { raw: texts });
      const values = code.match(/\{\d+\}/g) ?? [];
      translation = lookUp({ strTag: true, strings, values }, { id });
      known.set(id ?? code, translation);
    }
    return translation === code ? (pluginTranslation(code, tag) ?? code) : translation;
  };
}
