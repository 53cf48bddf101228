import { html, svg, type TemplateResult } from 'lit';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { figure } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { deckDots, deckLayout } from '../../lane/deck-layout.ts';

/** A share as a whole percentage. */
export function percent(share: number): string {
  return figure(Math.round(share * 100) / 100, { style: 'percent' });
}

/** The deck, each pin shaded and labelled by how often a first ball leaves it. */
export function shadedDeck(
  { pins }: PinGame,
  leftStanding: Record<string, number>,
): TemplateResult {
  const { width, depth, spots } = deckLayout(pins);
  const shareOf = (id: string): number => leftStanding[id] ?? 0;
  const most = Math.max(...pins.map(({ id }) => shareOf(id))) || 1;
  const inWords = pins.map(({ id }) => msg(str`pin ${id} ${percent(shareOf(id))}`)).join(', ');
  return html`
    <svg
      class="shaded"
      viewBox="-0.5 -0.5 ${width + 1} ${depth + 1}"
      role="img"
      aria-label=${msg(str`Left standing: ${inWords}`)}
    >
      ${spots.map(
        ({ pin, left, top }) => svg`
          <g transform="translate(${left} ${top}) scale(0.01)">
            <circle r="45" fill-opacity=${0.55 * (shareOf(pin.id) / most) ** 2} stroke-width=${1 + 6 * (shareOf(pin.id) / most) ** 2} />
            <text y="-13" font-size="18">${pin.id}</text>
            <text y="17" font-size="27" font-weight="700">${percent(shareOf(pin.id))}</text>
          </g>
        `,
      )}
    </svg>
  `;
}

/** A small picture of a leave. */
export function leavePicture({ pins }: PinGame, standing: readonly string[]): TemplateResult {
  const lookOf = (pin: string): string => (standing.includes(pin) ? 'stands' : '');
  return deckDots(pins, { look: 'leave', lookOf, radius: () => 0.38 });
}
