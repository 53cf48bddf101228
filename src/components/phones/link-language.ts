import { pageLanguage } from '../../language/say.ts';
import { houseLanguage } from '../house/house-language.ts';

/** A link for phones that opens in this page's language. In the house's own, it needs no word of it. */
export function inPageLanguage(link: string): string {
  const { tag } = pageLanguage();
  if (tag === houseLanguage()) return link;
  const address = new URL(link);
  address.searchParams.set('lang', tag);
  return address.href;
}
