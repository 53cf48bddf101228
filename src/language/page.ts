import { loadLanguage, supportedLanguage } from './languages.ts';
import { pageLanguage, setPageLanguage } from './say.ts';

let wanted: string | undefined;

/** The language that the address asks for with `?lang=`, if it is one of ours. */
export function languageInAddress(): string | undefined {
  return supportedLanguage(new URLSearchParams(location.search).get('lang'));
}

/** Puts the page into a language. If that cannot be fetched this throws, and nothing changes. */
export async function showLanguage(tag: string): Promise<void> {
  wanted = tag;
  const language = await loadLanguage(tag);
  if (wanted !== tag || language.tag === pageLanguage().tag) return;
  setPageLanguage(language);
  document.documentElement.lang = language.tag;
  redraw(document);
}

/** Reaches every element, a plugin's too, so that none has to listen for a change of language. */
export function redraw(root: ParentNode): void {
  for (const element of root.querySelectorAll<Element & { requestUpdate?(): void }>('*')) {
    element.requestUpdate?.();
    if (element.shadowRoot) redraw(element.shadowRoot);
  }
}
