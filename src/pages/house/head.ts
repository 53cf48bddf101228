import { $shownHouse, houseName } from '../../components/house/house.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';

/** The titles of the pages that set none of their own, by file. */
const TITLES: Record<string, (name: string) => string> = {
  kiosk: (name) => name,
  scoreboard: (name) => msg(str`Overhead · ${name}`),
  join: (name) => msg(str`Join · ${name}`),
  trust: (name) => msg(str`Set up https · ${name}`),
};

/** The page's file without its ending, which some hosts leave out. */
export const PAGE = location.pathname.replace(/.*\/|\.html$/g, '');

const tabIcon = document.querySelector<HTMLLinkElement>('link[rel=icon]');
const usualIcon = tabIcon?.href ?? '';
const homeScreenIcon = Object.assign(document.createElement('link'), { rel: 'apple-touch-icon' });

/** Gives the browser's tab the house's name and icon, in the page's language. */
export function dressHead(): void {
  const title = TITLES[PAGE]?.(houseName());
  if (title) document.title = title;
  const icon = $shownHouse.get().logo?.icon;
  if (tabIcon) tabIcon.href = icon ?? usualIcon;
  if (icon) document.head.appendChild(homeScreenIcon).href = icon;
  else homeScreenIcon.remove();
}
