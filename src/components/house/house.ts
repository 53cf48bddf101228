import { atom } from 'nanostores';
import type { House } from '../../league/house/house.ts';

/** The house that the page shows. A change redraws the page, so an element need only read it. */
export const $shownHouse = atom<House>({});

/** What the page goes by. */
export function houseName(): string {
  return $shownHouse.get().name ?? 'UWOBowl';
}

/** Whether the house has a name or a logo of its own. */
export function hasOwnSign(): boolean {
  const { name, logo } = $shownHouse.get();
  return Boolean(name ?? logo);
}

/** A page's title, followed by the house's name if it has one. */
export function withHouseName(title: string): string {
  const { name } = $shownHouse.get();
  return name ? `${title} · ${name}` : title;
}
