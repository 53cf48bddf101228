import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Wording } from '../../language/phrase.ts';
import { say } from '../../language/say.ts';
import { skinArt } from '../../skins/wear.ts';
import { baseStyles } from '../ui/styles.ts';

/** Words to celebrate. `kind` tells the skin how: a call-out's kind, or `winner`. */
export interface Shout {
  kind: string;
  text: Wording;
  detail?: Wording;
}

/**
 * A celebration in the skin's own way. It fills the box that it is given and takes no touches,
 * so it never delays the next ball. It is hidden from screen readers: say the words elsewhere.
 */
@customElement('uwo-call-out')
export class UwoCallOut extends LitElement {
  @property({ attribute: false }) shout?: Shout;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        container-type: size;
        /* A flourish may spill over its neighbours, but never makes the screen scroll. */
        contain: layout;
        pointer-events: none;
      }
      .call-out {
        position: relative;
        place-self: center;
        max-width: 100cqw;
        font-size: min(100cqw / (var(--letters) * 0.86 + 2), 34cqh);
        line-height: 1;
        text-align: center;
      }
      :where(.plate) {
        position: relative;
        padding: 0.3em 0.5em;
        background: var(--accent);
        color: var(--on-accent);
      }
      :where(.words) {
        display: block;
        font-family: var(--font-display);
        font-variant-ligatures: none;
        overflow-wrap: anywhere;
      }
      :where(.detail) {
        display: block;
        font-size: max(0.32em, 0.9rem);
      }
      .burst {
        position: absolute;
      }
    `,
    skinArt,
  ];

  override render(): unknown {
    return this.shout ? keyed(this.shout, this.draw(this.shout)) : nothing;
  }

  private draw({ kind, text, detail }: Shout): TemplateResult {
    // Past this length the words wrap instead of shrinking.
    const letters = Math.min(Math.max(say(text).length, 6), 16);
    return html`
      <div class="call-out" data-kind=${kind} aria-hidden="true" .style=${`--letters: ${letters}`}>
        <div class="burst"></div>
        <div class="plate">
          <span class="words">${text}</span>
          ${detail ? html`<span class="detail">${detail}</span>` : nothing}
        </div>
      </div>
    `;
  }
}
