import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { deckOf } from '../../bowling/deck.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { joined, str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { skinArt } from '../../skins/wear.ts';
import { baseStyles } from '../ui/styles.ts';
import { deckLayout, type DeckLayout } from './deck-layout.ts';
import { pinPicture, pinPictureStyles } from './pin-picture.ts';

/**
 * The pin deck in its true shape. A pin is `standing`, `falling` (touched, not yet confirmed) or
 * `gone`. It fills the box that it is given.
 *
 * @fires pin-touch - A pin that is not gone was touched. `detail` is its id.
 */
@customElement('uwo-pin-deck')
export class UwoPinDeck extends LitElement {
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) standing: string[] = [];
  /** The standing pins that would fall if the ball were confirmed now. */
  @property({ attribute: false }) falling: string[] = [];
  @property({ attribute: false }) touched: string[] = [];
  @property({ type: Boolean }) touchable = false;

  private layout!: DeckLayout;

  static override styles = [
    baseStyles,
    pinPictureStyles,
    css`
      :host {
        display: block;
        container-type: size;
        contain: strict;
      }
      .lane {
        /* The length of one pin spacing. The figures added are a pin's own width and height. */
        --unit: min(100cqw / (var(--width) + 1.15), 100cqh / (var(--depth) + 1.72), 9rem);
        position: relative;
        height: 100%;
        overflow: hidden;
      }
      .pin {
        position: absolute;
        top: calc(50% + var(--unit) * (var(--top) - var(--depth) / 2 - 0.14));
        left: calc(50% + var(--unit) * (var(--left) - var(--width) / 2 - 0.5));
        z-index: var(--row);
        width: var(--unit);
        height: calc(var(--unit) * 0.86);
        padding: 0;
        border: 0;
        border-radius: 40%;
        outline-offset: -0.1875rem;
        background: none;
        cursor: pointer;
      }
      .pin[aria-disabled='true'] {
        cursor: default;
      }
      .picture {
        position: absolute;
        bottom: 0;
        left: 21%;
        width: 58%;
        pointer-events: none;
        transform-origin: 50% 72%;
        transition:
          rotate 0.14s ease-out,
          scale 0.14s ease-out;
      }
      .body {
        pointer-events: fill;
      }
      .falling .picture {
        rotate: 68deg;
        scale: 0.74;
      }
      .gone .picture {
        visibility: hidden;
        transition: none;
      }
      .gone .body {
        pointer-events: none;
      }
      .gone::before {
        content: '';
        position: absolute;
        inset: auto 30% 2%;
        height: 20%;
        border: 0.125rem solid var(--spot, var(--line));
        border-radius: 50%;
      }
      :where(.falling .body) {
        stroke-dasharray: 4 4;
      }
    `,
    skinArt,
  ];

  /** Shows pins being knocked over, for a ball that nobody touched in. */
  topple(pins: readonly string[]): void {
    const pictures = this.renderRoot.querySelectorAll('.picture');
    for (const picture of pictures) picture.getAnimations().forEach((earlier) => earlier.cancel());
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    this.layout.spots.forEach(({ pin, left, top }, index) => {
      if (!pins.includes(pin.id)) return;
      const rotate = `${left < this.layout.width / 2 ? -85 : 85}deg`;
      const keyframes = [
        { visibility: 'visible', rotate: '0deg' },
        { visibility: 'visible', rotate, scale: 0.8, opacity: 1, offset: 0.2 },
        { visibility: 'visible', rotate, scale: 0.8, opacity: 0.6, offset: 0.8 },
        { visibility: 'visible', rotate, scale: 0.8, opacity: 0 },
      ];
      const timing = { duration: 1100, delay: (this.layout.depth - top) * 50 };
      pictures[index]?.animate(keyframes, { ...timing, fill: 'backwards' });
    });
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (changed.has('rules')) this.layout = deckLayout(this.rules.pins);
  }

  override render(): TemplateResult {
    const { width, depth, spots } = this.layout;
    return html`
      <div
        class="lane"
        role="group"
        aria-label=${msg('Pins')}
        .style=${`--width: ${width}; --depth: ${depth}`}
      >
        ${spots.map((spot) => this.pin(spot))}
      </div>
    `;
  }

  private pin({ pin, left, top }: DeckLayout['spots'][number]): TemplateResult {
    const { rules } = this;
    const stands = this.standing.includes(pin.id);
    const look = stands ? (this.falling.includes(pin.id) ? 'falling' : 'standing') : 'gone';
    const touchable = this.touchable && stands;
    // Where pins differ in value, the value is what a bowler wants to read on them.
    const byValue = deckOf(rules).pinValue === undefined;
    const name = joined(
      [
        byValue ? msg(str`Pin ${pin.id}, worth ${pin.value}`) : msg(str`Pin ${pin.id}`),
        !stands && msg('down', { id: 'pin-down', desc: 'Of a pin that has fallen' }),
      ],
      ', ',
    );
    return html`
      <button
        class="pin ${look}"
        data-steady
        aria-label=${name}
        aria-pressed=${touchable ? this.touched.includes(pin.id) : nothing}
        aria-disabled=${!touchable}
        tabindex=${touchable ? 0 : -1}
        .style=${`--left: ${left}; --top: ${top}; --row: ${Math.round(top * 10)}`}
        @click=${() => touchable && this.dispatchEvent(new CustomEvent('pin-touch', { detail: pin.id }))}
      >
        ${guard([rules], () => pinPicture(rules.pinShape, byValue ? String(pin.value) : pin.id))}
      </button>
    `;
  }
}
