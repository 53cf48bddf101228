import { css, html, nothing } from 'lit';
import { $shownHouse, hasOwnSign } from './house.ts';

/** What `houseMark` needs, beside `baseStyles`. */
export const houseMarkStyles = css`
  .house-mark {
    justify-content: center;
    padding: var(--mark-padding, 0.4rem 0.625rem);
    background: var(--surface-sunken);
    text-align: center;
    overflow-wrap: anywhere;
    --heading-size: 1.05rem;
  }
  .house-mark img {
    flex: none;
    max-width: 40%;
    max-height: var(--mark-height, 2.25rem);
    border-radius: 0.25rem;
  }
`;

/** The house's logo and name as a strip across a page, if it has either. */
export function houseMark(picture = $shownHouse.get().logo?.picture): unknown {
  if (!hasOwnSign()) return nothing;
  const { name } = $shownHouse.get();
  return html`
    <aside class="house-mark row" translate="no" aria-label=${name ?? 'UWOBowl'}>
      ${picture ? html`<img src=${picture} alt="" />` : nothing}
      ${name ? html`<span class="heading">${name}</span>` : nothing}
    </aside>
  `;
}
