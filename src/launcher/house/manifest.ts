import display from '../../../public/display.webmanifest?raw';
import kiosk from '../../../public/manifest.webmanifest?raw';
import { loadLanguage, supportedLanguage } from '../../language/languages.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { wordsOf } from '../../language/wording.ts';
import type { House } from '../../league/house/house.ts';
import { sizeOf } from '../../league/house/logo.ts';

/** The manifest of the kiosk's app or the display's, with a house's name, language and icon. */
export async function manifestOf(
  { name = 'UWOBowl', language, logo }: House,
  isDisplay: boolean,
  iconAddress: string,
): Promise<object> {
  const loaded = await loadLanguage(supportedLanguage(language) ?? 'en');
  const words = (wording: Wording): string => wordsOf(wording, loaded);
  const icons = logo && [
    { src: iconAddress, sizes: sizeOf(logo.icon).join('x'), type: 'image/png' },
  ];
  const ofDisplay = {
    name: words(phrase(str`${name} display`)),
    short_name: words(phrase('Scoreboard')),
    description: words(phrase('An overhead screen for a bowling centre’s lanes')),
  };
  const ofKiosk = {
    name,
    short_name: name,
    description: words(phrase('A touchscreen scoring kiosk for bowling centres and clubs')),
    shortcuts: [
      { name: words(phrase('Admin')), url: 'admin.html' },
      { name: words(phrase('Overhead screen')), url: 'scoreboard.html' },
    ],
  };
  const usual = JSON.parse(isDisplay ? display : kiosk) as object;
  return {
    ...usual,
    lang: loaded.tag,
    ...(isDisplay ? ofDisplay : ofKiosk),
    ...(icons && { icons }),
  };
}
