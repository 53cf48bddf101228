import { html, svg, type TemplateResult } from 'lit';
import { spacingOf } from '../../bowling/deck.ts';
import type { PinGame } from '../../bowling/pin-game.ts';

/** The deck from above, with a lamp lit for each pin that stands. */
export function pinMap({ pins }: PinGame, standing: readonly string[]): TemplateResult {
  const gap = spacingOf(pins);
  const [xs, ys] = [pins.map(({ x }) => x), pins.map(({ y }) => -y)];
  const [left, top] = [Math.min(...xs) - gap / 2, Math.min(...ys) - gap / 2];
  const box = [left, top, Math.max(...xs) + gap / 2 - left, Math.max(...ys) + gap / 2 - top];
  return html`
    <svg
      class="pins"
      viewBox=${box.join(' ')}
      role="img"
      aria-label="Standing: ${standing.join(', ')}"
    >
      ${pins.map(({ id, x, y }) => {
        const stands = standing.includes(id);
        return svg`<circle class=${stands ? 'lit' : ''} cx=${x} cy=${-y} r=${gap * (stands ? 0.4 : 0.14)} />`;
      })}
    </svg>
  `;
}
