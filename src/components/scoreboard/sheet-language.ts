import { catalogues } from 'virtual:inline-catalogues';
import { ENGLISH } from '../../language/say.ts';
import { languageOf, type Language } from '../../language/wording.ts';

/** An element, and then the host of each shadow root that it is within. */
export function withHosts(element: Element): Element[] {
  const root = element.getRootNode();
  return [element, ...(root instanceof ShadowRoot ? withHosts(root.host) : [])];
}

const [known, tags] = [new Map<string, Language>(), Object.keys(catalogues)];

/** The language that the nearest `lang` asks for, if this file holds it, and otherwise English. */
export function languageAround(element: Element): Language {
  const nearest = withHosts(element)
    .map((each) => each.closest('[lang]'))
    .find(Boolean);
  const asked = nearest?.getAttribute('lang')?.toLowerCase() ?? '';
  const tag =
    tags.find((each) => each.toLowerCase() === asked) ??
    [ENGLISH.tag, ...tags].find((each) => each.split('-')[0] === asked.split('-')[0]);
  const messages = tag && catalogues[tag];
  if (!messages) return ENGLISH;
  const language = known.get(tag) ?? languageOf(tag, (code, id) => messages[id ?? code] ?? code);
  known.set(tag, language);
  return language;
}
