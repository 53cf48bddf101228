// The house on paper. Each printed page has a style sheet of its own, so these bring their styles.
import { html, nothing } from 'lit';
import { $shownHouse } from './house.ts';

// Not translated: styles.
const NAME =
  "display: block; color: #14284b; font: 700 8.5pt / 1.25 Helvetica, Arial, 'Liberation Sans', sans-serif; letter-spacing: 0.1em; text-transform: uppercase; overflow-wrap: anywhere";

/** The house's logo, at most so many millimetres high, if it has one. */
export function printedLogo(millimetres: number): unknown {
  const { logo } = $shownHouse.get();
  if (!logo) return undefined;
  // Not translated: styles.
  const size = `flex: none; max-height: ${millimetres}mm; max-width: ${millimetres * 2.5}mm; border-radius: 1mm`;
  return html`<img src=${logo.picture} alt="" .style=${size} />`;
}

/** The house's name as a line over a title, if it has one. */
export function printedName(): unknown {
  const { name } = $shownHouse.get();
  return name ? html`<span translate="no" .style=${NAME}>${name}</span>` : nothing;
}

/** A sheet's title, with the house's logo beside it and its name over it, in little more room. */
export function underLetterhead(title: unknown, millimetres = 11): unknown {
  const { name, logo } = $shownHouse.get();
  if (!name && !logo) return title;
  // Not translated: styles.
  const [row, rest] = [
    'display: flex; align-items: center; gap: 3mm; min-width: 0',
    'min-width: 0',
  ];
  return html`
    <div .style=${row}>
      ${printedLogo(millimetres)}
      <div .style=${rest}>${printedName()} ${title}</div>
    </div>
  `;
}
