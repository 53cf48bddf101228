import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { repeat } from 'lit/directives/repeat.js';
import { msg } from '../../../../language/say.ts';
import { baseStyles, send } from '../../../host.ts';
import type { Hand, HandTile } from '../rules/hand.ts';
import { RACK_SIZE, standardTiles } from '../rules/tiles.ts';
import { tileFace, tileName, tileStyles } from './tile.ts';

/**
 * A player's rack. Shift and an arrow key move a tile along it.
 *
 * @fires pick - A tile, or the gap that one left, was touched. `detail` is its slot.
 * @fires slide - `detail` has a tile's `id` and the `slot` that it should move to.
 */
@customElement('uwo-words-rack')
export class UwoWordsRack extends LitElement {
  /** Without a hand, the rack shows the backs of tiles. */
  @property({ attribute: false }) hand?: Hand;
  @property({ attribute: false }) tileSet = standardTiles;
  @property({ attribute: false }) selected?: number;
  @property({ attribute: false }) carried?: number;
  /** The slot that the carried tile would drop into. The others make room. */
  @property({ attribute: false }) target?: number;

  @query('.rack') private rack!: HTMLElement;

  static override styles = [
    baseStyles,
    tileStyles,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      .rack {
        display: grid;
        grid-template-columns: repeat(7, 1fr);
        min-height: 1.14em;
        padding: 0.04em 0.06em 0.1em;
        border-radius: var(--words-rack-radius);
        background: var(--words-rack-fill);
        box-shadow: var(--words-rack-shadow);
        font-size: 13.8cqw;
      }
      .slot {
        display: grid;
        place-items: center;
        height: 1em;
        padding: 0;
        border: 0;
        background: none;
        touch-action: none;
      }
      [data-tile] {
        cursor: grab;
      }
      .tile {
        scale: 0.94;
        translate: calc(var(--shift, 0) * 1.02em) 0;
      }
      .making-room .tile {
        transition: translate 0.12s;
      }
      .carried .tile {
        opacity: 0.2;
      }
      [aria-pressed='true'] .tile {
        outline: 0.06em solid var(--words-mark);
        outline-offset: 0.02em;
        translate: 0 -0.14em;
      }
    `,
  ];

  /** The slot under a point, if that is on the rack or near it. */
  slotAt(x: number, y: number): number | undefined {
    const { left, top, width, height } = this.rack.getBoundingClientRect();
    const slot = Math.floor(((x - left) / width) * RACK_SIZE);
    if (Math.abs(y - top - height / 2) > height || slot < -1 || slot > RACK_SIZE) return undefined;
    return Math.max(0, Math.min(slot, (this.hand?.length ?? 1) - 1));
  }

  override render(): TemplateResult {
    const { hand, tileSet } = this;
    if (!hand) {
      const back = html`<span class="slot">${tileFace('', tileSet, 'back')}</span>`;
      return html`
        <div class="rack" role="img" aria-label=${msg('Hidden rack')}>
          ${Array(RACK_SIZE).fill(back)}
        </div>
      `;
    }
    return html`
      <div
        class="rack ${this.carried === undefined ? '' : 'making-room'}"
        role="group"
        aria-label=${msg('Rack')}
        data-repeats
      >
        ${repeat(
          hand,
          ({ id }) => id,
          (tile, slot) => this.tile(tile, slot),
        )}
      </div>
    `;
  }

  private tile({ id, tile, placed, marked }: HandTile, slot: number): TemplateResult {
    return html`
      <button
        class=${classMap({ slot: true, carried: id === this.carried })}
        .style=${`--shift: ${this.shiftOf(slot)}`}
        aria-label=${placed ? msg('Gap') : tileName(tile, this.tileSet)}
        aria-pressed=${placed ? nothing : marked || id === this.selected}
        data-tile=${placed ? nothing : id}
        @click=${() => send(this, 'pick', slot)}
        @keydown=${(event: KeyboardEvent) => this.onKey(event, id, slot)}
      >
        ${placed ? nothing : tileFace(tile, this.tileSet, 'fresh')}
      </button>
    `;
  }

  private shiftOf(slot: number): number {
    const { target } = this;
    const from = this.hand?.findIndex(({ id }) => id === this.carried) ?? -1;
    if (target === undefined || from < 0) return 0;
    if (slot === from) return target - from;
    return Number(slot < from && slot >= target) - Number(slot > from && slot <= target);
  }

  private async onKey(event: KeyboardEvent, id: number, from: number): Promise<void> {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step || !this.hand?.[from + step]) return;
    const slot = from + step;
    if (event.shiftKey) send(this, 'slide', { id, slot });
    // The new order reaches this element through its parent, a frame at most later.
    await new Promise(requestAnimationFrame);
    (this.rack.children[slot] as HTMLElement | undefined)?.focus();
  }
}
