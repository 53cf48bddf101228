import { html, nothing } from 'lit';
import { $shownHouse } from '../house.ts';
import { otherLanguagesLabel } from '../other-languages.ts';

/** Until the house has a language: a way to its setting, for an owner who cannot read the page. */
export function languageLink(): unknown {
  if ($shownHouse.get().language) return nothing;
  return html`<a class="button" href="#house">${otherLanguagesLabel()}</a>`;
}
