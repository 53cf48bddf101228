import { catalogues } from 'virtual:catalogues';
import { ENGLISH } from './say.ts';
import { languageOf, type Language } from './wording.ts';

/** Accented and lengthened English, by which tests find untranslated or clipped text. */
const PSEUDO_LOCALE = 'en-XA';

/** The tags of the languages that a user is offered. */
export const LANGUAGES = ['en', ...Object.keys(catalogues).filter((tag) => tag !== PSEUDO_LOCALE)];

/** The tag of the language that suits a request, such as `fr` or `fr-BE`, if there is one. */
export function supportedLanguage(asked: string | null | undefined): string | undefined {
  const wanted = asked?.toLowerCase() ?? '';
  return (
    Object.keys(catalogues).find((tag) => tag.toLowerCase() === wanted) ??
    LANGUAGES.find((tag) => tag.split('-')[0] === wanted.split('-')[0])
  );
}

/** Fetches a language's messages. English, and a tag that has no file, need none. */
export async function loadLanguage(tag: string): Promise<Language> {
  const load = catalogues[tag];
  if (!load) return ENGLISH;
  const [{ translatorFor }, catalogue] = await Promise.all([import('./translator.ts'), load()]);
  return languageOf(tag, translatorFor(tag, catalogue));
}

/** What a language calls itself, as a label: “Français”. */
export function languageName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag.split('-', 1).join()) ?? tag;
  return name.replace(/./, (first) => first.toUpperCase());
}
