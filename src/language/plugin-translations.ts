/** A plugin's own words: for each language, such as `fr`, the translation of each English text. */
export type Translations = Record<string, Record<string, string>>;

const brought: Translations[] = [];

/** Lets a plugin's translations answer for any text that the project's own files lack. */
export function addTranslations(translations: Translations): void {
  brought.push(translations);
}

/** The translation of a text, if one of these plugins, or by default any, has it in a language. */
export function pluginTranslation(text: string, tag: string, from = brought): string | undefined {
  const [language = tag] = tag.split('-');
  return from
    .flatMap((translations) => [translations[tag]?.[text], translations[language]?.[text]])
    .find((translation) => typeof translation === 'string');
}
