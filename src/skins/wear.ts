import { atom } from 'nanostores';
import type { Skin } from '../plugins/contracts.ts';
import roles from './roles.css?inline';

/** The role tokens of every skin, each bound on `[data-skin='<id>']`. */
export const skinRoles = new CSSStyleSheet();

/** The pictures of the skin being worn. Elements that draw them list it among their styles. */
export const skinArt = new CSSStyleSheet();

/** The id of the skin being worn. */
export const $wornSkin = atom<string | undefined>(undefined);

/** Dresses the page in the chosen skin, or in the first if that one is gone. */
export function wearSkin(skins: readonly Skin[], chosen: string | undefined): void {
  const skin = skins.find(({ id }) => id === chosen) ?? skins[0];
  skinRoles.replaceSync([roles, ...skins.map((each) => each.roles)].join('\n'));
  skinArt.replaceSync(skin?.art ?? '');
  if (!document.adoptedStyleSheets.includes(skinRoles)) {
    document.adoptedStyleSheets.push(skinRoles, skinArt);
  }
  document.documentElement.dataset.skin = skin?.id ?? '';
  $wornSkin.set(skin?.id);
}
