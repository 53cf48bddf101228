import { houseLanguage } from '../../components/house/house-language.ts';
import { $shownHouse, houseName } from '../../components/house/house.ts';
import { languageInAddress, redraw, showLanguage } from '../../language/page.ts';
import { askHost, keepLooking } from '../house/ask-host.ts';

/** Gives a phone the house's name, logo and language, as the host has them now and from now on. */
export async function showHouse(): Promise<void> {
  keepLooking(look);
  await look();
}

async function look(): Promise<void> {
  const house = await askHost();
  if (house !== undefined && JSON.stringify(house ?? {}) !== JSON.stringify($shownHouse.get())) {
    const before = houseName();
    $shownHouse.set(house ?? {});
    if (document.title === before) document.title = houseName();
    redraw(document);
  }
  const language = languageInAddress() ?? houseLanguage();
  // A language that cannot be fetched leaves the page as it is.
  await showLanguage(language).catch(() => undefined);
}
