import { html } from 'lit';
import { languageName, LANGUAGES } from '../../language/languages.ts';
import { pageLanguage } from '../../language/say.ts';

/** The tags of the languages that the page is not in. */
export function otherLanguages(): string[] {
  return LANGUAGES.filter((tag) => tag !== pageLanguage().tag);
}

/** Each of them by its own name, as a label for someone who cannot read the page. */
export function otherLanguagesLabel(): unknown {
  return otherLanguages().map((tag) => html`<span lang=${tag}>${languageName(tag)}</span> `);
}
