import { html, svg, type TemplateResult } from 'lit';
import type { PinGame } from '../../bowling/pin-game.ts';
import { deckLayout } from '../lane/deck-layout.ts';

/** A game's deck as dots, in the colour of the text. */
export function deckDiagram({ pins }: PinGame): TemplateResult {
  const { width, depth, spots } = deckLayout(pins);
  return html`
    <span
      class="icon"
      aria-hidden="true"
      .style=${'font-size: 1.6em; display: var(--diagram, inline-flex)'}
    >
      <svg viewBox="-0.5 -0.5 ${width + 1} ${depth + 1}">
        ${spots.map(({ left, top }) => svg`<circle cx=${left} cy=${top} r="0.36" />`)}
      </svg>
    </span>
  `;
}
