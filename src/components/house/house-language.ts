import { supportedLanguage } from '../../language/languages.ts';
import { $shownHouse } from './house.ts';

/** The tag of the house's language. English if it has none, or this release lacks it. */
export function houseLanguage(): string {
  return supportedLanguage($shownHouse.get().language) ?? 'en';
}
