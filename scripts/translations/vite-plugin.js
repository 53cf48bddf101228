import { PSEUDO_LOCALE } from './pseudo-locale.js';

const LIST = 'virtual:catalogues';
const INLINE = 'virtual:inline-catalogues';

/** How the name of a language's built file begins. */
const CATALOGUE = 'language-';

/** Whether a built file holds a language's messages. No page fetches one before it is wanted. */
export const isCatalogue = (file) => file.startsWith(`assets/${CATALOGUE}`);

/**
 * A Vite plugin: `virtual:catalogues` loads each language's messages from a chunk of its own.
 * `virtual:inline-catalogues` holds them all, for the scoreboard's one file.
 * With `entries`, a list of source files, they are only the messages that those files can reach.
 */
export function translations({ entries, withPseudoLocale = true } = {}) {
  let made;
  async function localizer() {
    // Loaded late, since a fresh clone has no tools until its dependencies are installed.
    const { Localizer, translatedLanguages } = await import('./localizer.js');
    const { reachedFrom } = await import('./sources.js');
    const languages = [...translatedLanguages(), ...(withPseudoLocale ? [PSEUDO_LOCALE] : [])];
    return new Localizer({ languages, files: entries && reachedFrom(entries) });
  }
  return {
    name: 'translations',
    resolveId: (id) =>
      id === LIST || id === INLINE || id.startsWith(`virtual:/${CATALOGUE}`) ? `\0${id}` : null,
    async load(id) {
      if (id === `\0${INLINE}`) {
        const { inlineCatalogues } = await import('./inline-catalogues.js');
        return `export const catalogues = ${JSON.stringify(inlineCatalogues(await localizer()))};`;
      }
      if (id !== `\0${LIST}` && !id.startsWith(`\0virtual:/${CATALOGUE}`)) return null;
      const catalogues = await (made ??= localizer().then((tools) => tools.catalogues()));
      if (id !== `\0${LIST}`) return catalogues.get(id.split(CATALOGUE)[1]);
      const loaders = [...catalogues.keys()].map(
        (tag) => `'${tag}': () => import('virtual:/${CATALOGUE}${tag}')`,
      );
      return `export const catalogues = { ${loaders.join(', ')} };`;
    },
  };
}
