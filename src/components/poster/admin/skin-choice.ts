import type { TemplateResult } from 'lit';
import { translated } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { Skin } from '../../../plugins/contracts.ts';
import { bundledSkins } from '../../../skins/index.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';

/** The bundled skin with an id, or else the default one. Public pages load no plugin. */
export function skinOf(id: string | undefined): Skin {
  return bundledSkins.find((skin) => skin.id === id) ?? (bundledSkins[0] as Skin);
}

/** The choice of the public pages' skin. */
export function skinChoice(
  chosen: string | undefined,
  choose: (id: string) => void,
): TemplateResult {
  const skins = bundledSkins.map(({ id, title }) => [id, say(translated(title))] as const);
  return dropDown(msg('The pages’ look'), skins, skinOf(chosen).id, choose);
}
